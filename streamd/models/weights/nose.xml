<?xml version="1.0"?>
<opencv_storage>
 <cascade type_id="opencv-cascade-classifier">
  <stageType>BOOST</stageType>
  <featureType>HAAR</featureType>
  <height>16</height>
  <width>16</width>
  <stageParams>
   <maxWeakCount>100</maxWeakCount>
  </stageParams>
  <featureParams>
   <maxCatCount>0</maxCatCount>
  </featureParams>
  <stageNum>7</stageNum>
  <stages>
   <_>
    <maxWeakCount>17</maxWeakCount>
    <stageThreshold>-1.5361502170562744</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>0 -1 0 0.019147738814353943</internalNodes>
      <leafValues>-0.8477064371109009 0.8477064371109009</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1 -0.004960905760526657</internalNodes>
      <leafValues>0.5067519545555115 -0.5067519545555115</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 2 0.05007851868867874</internalNodes>
      <leafValues>-0.45251935720443726 0.45251935720443726</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 3 -0.0039093513041734695</internalNodes>
      <leafValues>-0.37593451142311096 0.37593451142311096</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 4 -0.026281826198101044</internalNodes>
      <leafValues>0.296548992395401 -0.296548992395401</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 5 -0.0030417954549193382</internalNodes>
      <leafValues>0.28596484661102295 -0.28596484661102295</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 6 0.01917516440153122</internalNodes>
      <leafValues>0.22182494401931763 -0.22182494401931763</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 7 0.010042384266853333</internalNodes>
      <leafValues>-0.25855183601379395 0.25855183601379395</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 8 0.0032778060995042324</internalNodes>
      <leafValues>-0.22045853734016418 0.22045853734016418</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 9 -0.01296327542513609</internalNodes>
      <leafValues>0.20978549122810364 -0.20978549122810364</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 10 0.0030527389608323574</internalNodes>
      <leafValues>0.21064330637454987 -0.21064330637454987</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 11 -0.018155332654714584</internalNodes>
      <leafValues>0.22058096528053284 -0.22058096528053284</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 12 0.001735905185341835</internalNodes>
      <leafValues>0.21817387640476227 -0.21817387640476227</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 13 0.01917516440153122</internalNodes>
      <leafValues>0.17888697981834412 -0.17888697981834412</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 14 0.010061126202344894</internalNodes>
      <leafValues>-0.19932188093662262 0.19932188093662262</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 15 -0.00033932016231119633</internalNodes>
      <leafValues>-0.20406800508499146 0.20406800508499146</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 16 -0.003197775222361088</internalNodes>
      <leafValues>0.1992039978504181 -0.1992039978504181</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>70</maxWeakCount>
    <stageThreshold>-1.495914101600647</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>0 -1 17 -0.007930777966976166</internalNodes>
      <leafValues>0.5730675458908081 -0.5730675458908081</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 18 0.023662853986024857</internalNodes>
      <leafValues>-0.42146411538124084 0.42146411538124084</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 19 0.017449408769607544</internalNodes>
      <leafValues>-0.38206246495246887 0.38206246495246887</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 20 0.001937425578944385</internalNodes>
      <leafValues>-0.2763347327709198 0.2763347327709198</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 21 -0.009670944884419441</internalNodes>
      <leafValues>0.23973433673381805 -0.23973433673381805</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 22 -0.0014183565508574247</internalNodes>
      <leafValues>0.21793581545352936 -0.21793581545352936</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 23 -0.007967841811478138</internalNodes>
      <leafValues>-0.19830329716205597 0.19830329716205597</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 24 0.029414702206850052</internalNodes>
      <leafValues>-0.21922293305397034 0.21922293305397034</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 25 0.0022888118401169777</internalNodes>
      <leafValues>-0.217000812292099 0.217000812292099</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 26 -0.010482242330908775</internalNodes>
      <leafValues>0.19530507922172546 -0.19530507922172546</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 27 -0.005821069702506065</internalNodes>
      <leafValues>0.21350820362567902 -0.21350820362567902</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 28 0.08196085691452026</internalNodes>
      <leafValues>0.19670340418815613 -0.19670340418815613</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 29 -0.002173301763832569</internalNodes>
      <leafValues>0.21181157231330872 -0.21181157231330872</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 30 0.027336198836565018</internalNodes>
      <leafValues>-0.19324690103530884 0.19324690103530884</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 31 -0.0002068585017696023</internalNodes>
      <leafValues>-0.19623473286628723 0.19623473286628723</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 32 0.011346977204084396</internalNodes>
      <leafValues>0.18605057895183563 -0.18605057895183563</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 33 -0.04710569977760315</internalNodes>
      <leafValues>0.19802550971508026 -0.19802550971508026</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 34 -0.005959509406238794</internalNodes>
      <leafValues>-0.20465657114982605 0.20465657114982605</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 35 -0.07643899321556091</internalNodes>
      <leafValues>0.17608819901943207 -0.17608819901943207</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 36 0.009332198649644852</internalNodes>
      <leafValues>-0.16239340603351593 0.16239340603351593</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 37 -0.030166804790496826</internalNodes>
      <leafValues>0.14466792345046997 -0.14466792345046997</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 38 0.0029326481744647026</internalNodes>
      <leafValues>0.17617499828338623 -0.17617499828338623</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 39 -0.005273350048810244</internalNodes>
      <leafValues>0.15887625515460968 -0.15887625515460968</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 40 -0.0038588503375649452</internalNodes>
      <leafValues>-0.16618718206882477 0.16618718206882477</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 41 -0.012721311300992966</internalNodes>
      <leafValues>0.18248742818832397 -0.18248742818832397</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 42 0.00992671400308609</internalNodes>
      <leafValues>0.17705167829990387 -0.17705167829990387</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 43 0.027719080448150635</internalNodes>
      <leafValues>-0.1613694131374359 0.1613694131374359</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 44 0.0019213854102417827</internalNodes>
      <leafValues>0.1720561981201172 -0.1720561981201172</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 45 -0.00874166376888752</internalNodes>
      <leafValues>0.1512102335691452 -0.1512102335691452</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 46 0.00046716630458831787</internalNodes>
      <leafValues>-0.17084647715091705 0.17084647715091705</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 47 0.002953510731458664</internalNodes>
      <leafValues>0.14360706508159637 -0.14360706508159637</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 48 0.011888055130839348</internalNodes>
      <leafValues>-0.16233721375465393 0.16233721375465393</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 49 -0.002844460541382432</internalNodes>
      <leafValues>-0.1446526199579239 0.1446526199579239</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 50 0.008737701922655106</internalNodes>
      <leafValues>-0.13807037472724915 0.13807037472724915</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 51 -0.004236245062202215</internalNodes>
      <leafValues>-0.16506807506084442 0.16506807506084442</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 52 -0.39012226462364197</internalNodes>
      <leafValues>0.15544810891151428 -0.15544810891151428</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 53 -2.4520822989870794e-05</internalNodes>
      <leafValues>-0.14722979068756104 0.14722979068756104</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 54 0.00441932026296854</internalNodes>
      <leafValues>-0.1460040658712387 0.1460040658712387</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 55 0.0016524469247087836</internalNodes>
      <leafValues>0.14423233270645142 -0.14423233270645142</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 56 0.0684080570936203</internalNodes>
      <leafValues>-0.15354149043560028 0.15354149043560028</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 57 -0.001847546547651291</internalNodes>
      <leafValues>-0.15373554825782776 0.15373554825782776</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 58 0.008919395506381989</internalNodes>
      <leafValues>-0.14082562923431396 0.14082562923431396</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 59 -0.0013430482940748334</internalNodes>
      <leafValues>0.14371345937252045 -0.14371345937252045</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 60 -0.000945442239753902</internalNodes>
      <leafValues>0.12858498096466064 -0.12858498096466064</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 61 0.005549152847379446</internalNodes>
      <leafValues>0.15269224345684052 -0.15269224345684052</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 62 0.005638129077851772</internalNodes>
      <leafValues>-0.14736992120742798 0.14736992120742798</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 63 -0.0017444199183955789</internalNodes>
      <leafValues>0.1374947428703308 -0.1374947428703308</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 64 0.022734643891453743</internalNodes>
      <leafValues>-0.13949942588806152 0.13949942588806152</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 65 -0.0017040304373949766</internalNodes>
      <leafValues>-0.15637345612049103 0.15637345612049103</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 66 -0.008934501558542252</internalNodes>
      <leafValues>0.1677030324935913 -0.1677030324935913</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 67 -0.14830923080444336</internalNodes>
      <leafValues>0.14357052743434906 -0.14357052743434906</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 68 -0.00834694691002369</internalNodes>
      <leafValues>-0.10660756379365921 0.10660756379365921</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 69 0.004046457353979349</internalNodes>
      <leafValues>-0.12007509171962738 0.12007509171962738</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 70 0.0031918345484882593</internalNodes>
      <leafValues>0.12831266224384308 -0.12831266224384308</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 71 -0.04784808307886124</internalNodes>
      <leafValues>0.15166671574115753 -0.15166671574115753</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 72 -0.0008297268650494516</internalNodes>
      <leafValues>-0.1391948163509369 0.1391948163509369</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 73 0.004101400263607502</internalNodes>
      <leafValues>-0.14065943658351898 0.14065943658351898</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 74 0.00313939293846488</internalNodes>
      <leafValues>-0.13203421235084534 0.13203421235084534</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 75 -0.0030545908957719803</internalNodes>
      <leafValues>0.1415008157491684 -0.1415008157491684</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 76 0.034595489501953125</internalNodes>
      <leafValues>0.12292160093784332 -0.12292160093784332</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 77 0.15679168701171875</internalNodes>
      <leafValues>-0.13993540406227112 0.13993540406227112</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 78 0.003988980781286955</internalNodes>
      <leafValues>0.1344953328371048 -0.1344953328371048</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 79 -0.04609805345535278</internalNodes>
      <leafValues>0.12151733785867691 -0.12151733785867691</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 80 0.0007010786212049425</internalNodes>
      <leafValues>0.14328259229660034 -0.14328259229660034</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 81 0.045485056936740875</internalNodes>
      <leafValues>-0.11530499905347824 0.11530499905347824</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 82 0.002347982721403241</internalNodes>
      <leafValues>0.13204644620418549 -0.13204644620418549</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 83 -0.01205076277256012</internalNodes>
      <leafValues>0.13328683376312256 -0.13328683376312256</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 84 -0.0077225686982274055</internalNodes>
      <leafValues>0.11655813455581665 -0.11655813455581665</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 85 -0.00026221986627206206</internalNodes>
      <leafValues>-0.13111744821071625 0.13111744821071625</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 86 0.0038495687767863274</internalNodes>
      <leafValues>-0.12209928780794144 0.12209928780794144</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>100</maxWeakCount>
    <stageThreshold>-1.5953739881515503</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>0 -1 87 -0.011181401088833809</internalNodes>
      <leafValues>0.45170965790748596 -0.45170965790748596</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 88 0.014607317745685577</internalNodes>
      <leafValues>-0.32602643966674805 0.32602643966674805</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 89 0.005561081692576408</internalNodes>
      <leafValues>-0.2891151010990143 0.2891151010990143</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 90 0.0027171121910214424</internalNodes>
      <leafValues>-0.2582816183567047 0.2582816183567047</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 91 -0.00769219221547246</internalNodes>
      <leafValues>0.22918067872524261 -0.22918067872524261</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 92 0.015668917447328568</internalNodes>
      <leafValues>-0.19804717600345612 0.19804717600345612</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 93 0.09491289407014847</internalNodes>
      <leafValues>-0.19718970358371735 0.19718970358371735</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 94 -0.0018860218115150928</internalNodes>
      <leafValues>0.22608059644699097 -0.22608059644699097</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 95 -0.0031388720963150263</internalNodes>
      <leafValues>0.17363260686397552 -0.17363260686397552</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 96 0.010251062922179699</internalNodes>
      <leafValues>0.16993357241153717 -0.16993357241153717</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 97 -0.009161816909909248</internalNodes>
      <leafValues>0.16437308490276337 -0.16437308490276337</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 98 0.0007258927216753364</internalNodes>
      <leafValues>0.16076219081878662 -0.16076219081878662</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 99 -0.0008062347187660635</internalNodes>
      <leafValues>-0.15775831043720245 0.15775831043720245</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 100 0.021463772282004356</internalNodes>
      <leafValues>-0.16277764737606049 0.16277764737606049</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 101 0.005363482981920242</internalNodes>
      <leafValues>0.17444230616092682 -0.17444230616092682</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 102 0.04483861103653908</internalNodes>
      <leafValues>-0.16377590596675873 0.16377590596675873</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 103 -0.09073468297719955</internalNodes>
      <leafValues>0.16388452053070068 -0.16388452053070068</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 104 -0.037319377064704895</internalNodes>
      <leafValues>0.14604105055332184 -0.14604105055332184</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 105 0.0030388711020350456</internalNodes>
      <leafValues>0.16486856341362 -0.16486856341362</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 106 0.026745140552520752</internalNodes>
      <leafValues>-0.14621232450008392 0.14621232450008392</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 107 -0.0024933326058089733</internalNodes>
      <leafValues>-0.15867824852466583 0.15867824852466583</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 108 -0.0014385527465492487</internalNodes>
      <leafValues>0.1508314609527588 -0.1508314609527588</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 109 -0.005672574043273926</internalNodes>
      <leafValues>0.13349796831607819 -0.13349796831607819</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 110 -0.011371325701475143</internalNodes>
      <leafValues>-0.1432086080312729 0.1432086080312729</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 111 -0.0029356987215578556</internalNodes>
      <leafValues>0.1619134098291397 -0.1619134098291397</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 112 0.0247279554605484</internalNodes>
      <leafValues>-0.1414196789264679 0.1414196789264679</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 113 0.001499768579378724</internalNodes>
      <leafValues>0.13797011971473694 -0.13797011971473694</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 114 -0.011189999058842659</internalNodes>
      <leafValues>0.14713728427886963 -0.14713728427886963</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 115 0.001841569785028696</internalNodes>
      <leafValues>0.13578090071678162 -0.13578090071678162</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 116 -0.0026819854974746704</internalNodes>
      <leafValues>0.12229368835687637 -0.12229368835687637</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 117 -0.0009281077655032277</internalNodes>
      <leafValues>-0.1476244032382965 0.1476244032382965</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 118 -0.007460641674697399</internalNodes>
      <leafValues>0.14129945635795593 -0.14129945635795593</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 119 0.003973750863224268</internalNodes>
      <leafValues>0.15222826600074768 -0.15222826600074768</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 120 0.0028587221167981625</internalNodes>
      <leafValues>-0.13277073204517365 0.13277073204517365</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 121 0.001177211757749319</internalNodes>
      <leafValues>0.1392512321472168 -0.1392512321472168</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 122 -0.05289418250322342</internalNodes>
      <leafValues>0.13565213978290558 -0.13565213978290558</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 123 -8.062043343670666e-05</internalNodes>
      <leafValues>-0.1399027705192566 0.1399027705192566</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 124 -0.008790009655058384</internalNodes>
      <leafValues>0.12450572103261948 -0.12450572103261948</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 125 -8.33783415146172e-05</internalNodes>
      <leafValues>-0.13171136379241943 0.13171136379241943</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 126 0.002482290845364332</internalNodes>
      <leafValues>-0.12230326980352402 0.12230326980352402</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 127 0.015150953084230423</internalNodes>
      <leafValues>0.13761551678180695 -0.13761551678180695</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 128 -0.0025997806806117296</internalNodes>
      <leafValues>0.12068400532007217 -0.12068400532007217</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 129 -0.0012917721178382635</internalNodes>
      <leafValues>0.11297190934419632 -0.11297190934419632</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 130 -0.004426185507327318</internalNodes>
      <leafValues>-0.12506848573684692 0.12506848573684692</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 131 -0.005468171089887619</internalNodes>
      <leafValues>0.1355578750371933 -0.1355578750371933</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 132 0.0007127056014724076</internalNodes>
      <leafValues>0.12827825546264648 -0.12827825546264648</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 133 -0.008769062347710133</internalNodes>
      <leafValues>0.13116854429244995 -0.13116854429244995</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 134 0.08053642511367798</internalNodes>
      <leafValues>0.1275354027748108 -0.1275354027748108</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 135 0.6815247535705566</internalNodes>
      <leafValues>-0.119535893201828 0.119535893201828</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 136 0.0008689356618560851</internalNodes>
      <leafValues>-0.13394446671009064 0.13394446671009064</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 137 -0.0018198481993749738</internalNodes>
      <leafValues>0.1211770698428154 -0.1211770698428154</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 138 0.0038504956755787134</internalNodes>
      <leafValues>-0.11480984836816788 0.11480984836816788</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 139 0.001568105537444353</internalNodes>
      <leafValues>0.13800473511219025 -0.13800473511219025</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 140 -0.011301882565021515</internalNodes>
      <leafValues>0.12091968953609467 -0.12091968953609467</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 141 0.005636933725327253</internalNodes>
      <leafValues>0.1201019138097763 -0.1201019138097763</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 142 -0.04462070018053055</internalNodes>
      <leafValues>0.11499658226966858 -0.11499658226966858</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 143 0.002156325615942478</internalNodes>
      <leafValues>0.1290639042854309 -0.1290639042854309</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 144 0.010256612673401833</internalNodes>
      <leafValues>-0.12056570500135422 0.12056570500135422</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 145 0.0012003262527287006</internalNodes>
      <leafValues>-0.12298832833766937 0.12298832833766937</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 146 0.007467265240848064</internalNodes>
      <leafValues>-0.12479406595230103 0.12479406595230103</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 147 -0.020918037742376328</internalNodes>
      <leafValues>0.10846315324306488 -0.10846315324306488</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 148 -0.0007004322251304984</internalNodes>
      <leafValues>-0.1272415816783905 0.1272415816783905</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 149 -0.0025865049101412296</internalNodes>
      <leafValues>0.1192193254828453 -0.1192193254828453</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 150 -0.0009848014451563358</internalNodes>
      <leafValues>-0.10601222515106201 0.10601222515106201</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 151 0.027204282581806183</internalNodes>
      <leafValues>-0.12309670448303223 0.12309670448303223</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 152 -0.008178796619176865</internalNodes>
      <leafValues>-0.11919490247964859 0.11919490247964859</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 153 0.011806514114141464</internalNodes>
      <leafValues>-0.10591695457696915 0.10591695457696915</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 154 0.1482166051864624</internalNodes>
      <leafValues>0.12582078576087952 -0.12582078576087952</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 155 -0.010805169120430946</internalNodes>
      <leafValues>0.11559407413005829 -0.11559407413005829</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 156 0.0009533445117995143</internalNodes>
      <leafValues>0.10459072887897491 -0.10459072887897491</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 157 0.00895753689110279</internalNodes>
      <leafValues>-0.10630368441343307 0.10630368441343307</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 158 0.09910222887992859</internalNodes>
      <leafValues>-0.09675010293722153 0.09675010293722153</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 159 0.007324033882468939</internalNodes>
      <leafValues>-0.12224335968494415 0.12224335968494415</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 160 -0.009246735833585262</internalNodes>
      <leafValues>0.11443974822759628 -0.11443974822759628</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 161 -0.0008570578647777438</internalNodes>
      <leafValues>0.10762706398963928 -0.10762706398963928</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 162 -0.0017353214789181948</internalNodes>
      <leafValues>-0.10126426070928574 0.10126426070928574</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 163 0.11522620916366577</internalNodes>
      <leafValues>-0.0961182489991188 0.0961182489991188</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 164 0.00022309957421384752</internalNodes>
      <leafValues>0.12285015732049942 -0.12285015732049942</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 165 -0.0004240291309542954</internalNodes>
      <leafValues>-0.10680893808603287 0.10680893808603287</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 166 -0.031159529462456703</internalNodes>
      <leafValues>0.1159970611333847 -0.1159970611333847</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 167 0.0019302836153656244</internalNodes>
      <leafValues>-0.10810709744691849 0.10810709744691849</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 168 0.0014219386503100395</internalNodes>
      <leafValues>0.11480604857206345 -0.11480604857206345</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 169 -0.06615358591079712</internalNodes>
      <leafValues>0.1057714894413948 -0.1057714894413948</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 170 0.00017042458057403564</internalNodes>
      <leafValues>0.11610843241214752 -0.11610843241214752</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 171 0.009190735407173634</internalNodes>
      <leafValues>-0.10799480229616165 0.10799480229616165</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 172 0.00011732676648534834</internalNodes>
      <leafValues>0.1079907938838005 -0.1079907938838005</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 173 4.1644947486929595e-05</internalNodes>
      <leafValues>0.09878399968147278 -0.09878399968147278</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 174 -0.0008272975101135671</internalNodes>
      <leafValues>-0.10270358622074127 0.10270358622074127</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 175 -0.010255744680762291</internalNodes>
      <leafValues>0.12672962248325348 -0.12672962248325348</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 176 0.005926240235567093</internalNodes>
      <leafValues>0.10524080693721771 -0.10524080693721771</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 177 0.00612958800047636</internalNodes>
      <leafValues>-0.10637842118740082 0.10637842118740082</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 178 -0.006056264508515596</internalNodes>
      <leafValues>0.11602255702018738 -0.11602255702018738</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 179 -0.0014309209072962403</internalNodes>
      <leafValues>-0.1287495195865631 0.1287495195865631</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 180 -0.0027358299121260643</internalNodes>
      <leafValues>0.11619305610656738 -0.11619305610656738</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 181 -9.746465366333723e-05</internalNodes>
      <leafValues>0.0961134061217308 -0.0961134061217308</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 182 -0.0004601681721396744</internalNodes>
      <leafValues>-0.09651590883731842 0.09651590883731842</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 183 -0.0059483665972948074</internalNodes>
      <leafValues>0.10536450147628784 -0.10536450147628784</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 184 -0.03804449364542961</internalNodes>
      <leafValues>-0.11551821231842041 0.11551821231842041</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 185 0.0036711012944579124</internalNodes>
      <leafValues>-0.11465322971343994 0.11465322971343994</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 186 -0.0025486527010798454</internalNodes>
      <leafValues>0.08873970806598663 -0.08873970806598663</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>100</maxWeakCount>
    <stageThreshold>-1.3762582540512085</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>0 -1 187 -0.005452736280858517</internalNodes>
      <leafValues>0.3560846447944641 -0.3560846447944641</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 188 0.05701140686869621</internalNodes>
      <leafValues>-0.2842678427696228 0.2842678427696228</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 189 -0.035631876438856125</internalNodes>
      <leafValues>0.27527642250061035 -0.27527642250061035</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 190 0.0029494164045900106</internalNodes>
      <leafValues>-0.2598881721496582 0.2598881721496582</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 191 -0.015786470845341682</internalNodes>
      <leafValues>0.22398152947425842 -0.22398152947425842</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 192 0.0021902471780776978</internalNodes>
      <leafValues>-0.21551306545734406 0.21551306545734406</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 193 -0.009228171780705452</internalNodes>
      <leafValues>0.17425371706485748 -0.17425371706485748</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 194 0.004839135333895683</internalNodes>
      <leafValues>-0.20936182141304016 0.20936182141304016</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 195 -0.0021748121362179518</internalNodes>
      <leafValues>0.19599315524101257 -0.19599315524101257</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 196 -0.0017245872877538204</internalNodes>
      <leafValues>0.1683870255947113 -0.1683870255947113</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 197 -0.010876314714550972</internalNodes>
      <leafValues>0.13943374156951904 -0.13943374156951904</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 198 -0.0012704511173069477</internalNodes>
      <leafValues>-0.16298826038837433 0.16298826038837433</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 199 -0.007961233146488667</internalNodes>
      <leafValues>0.1474703848361969 -0.1474703848361969</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 200 0.09176169335842133</internalNodes>
      <leafValues>-0.13972648978233337 0.13972648978233337</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 201 0.003118226770311594</internalNodes>
      <leafValues>0.16239985823631287 -0.16239985823631287</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 202 0.025543760508298874</internalNodes>
      <leafValues>-0.13444004952907562 0.13444004952907562</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 203 0.006954856216907501</internalNodes>
      <leafValues>0.14653721451759338 -0.14653721451759338</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 204 0.04047142341732979</internalNodes>
      <leafValues>-0.12737290561199188 0.12737290561199188</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 205 0.002274357946589589</internalNodes>
      <leafValues>-0.13360345363616943 0.13360345363616943</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 206 -0.006319849751889706</internalNodes>
      <leafValues>0.11882678419351578 -0.11882678419351578</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 207 -0.02306481823325157</internalNodes>
      <leafValues>-0.13172893226146698 0.13172893226146698</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 208 -0.2656860947608948</internalNodes>
      <leafValues>0.12023750692605972 -0.12023750692605972</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 209 -0.000604988366831094</internalNodes>
      <leafValues>0.14102528989315033 -0.14102528989315033</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 210 0.07199609279632568</internalNodes>
      <leafValues>-0.1315477192401886 0.1315477192401886</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 211 0.0035589006729424</internalNodes>
      <leafValues>0.12812085449695587 -0.12812085449695587</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 212 -0.01210002601146698</internalNodes>
      <leafValues>0.11611301451921463 -0.11611301451921463</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 213 0.0012427172623574734</internalNodes>
      <leafValues>0.13138073682785034 -0.13138073682785034</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 214 0.015327544882893562</internalNodes>
      <leafValues>-0.1231771782040596 0.1231771782040596</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 215 -0.0010590102756395936</internalNodes>
      <leafValues>-0.1314995139837265 0.1314995139837265</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 216 -0.006511383689939976</internalNodes>
      <leafValues>0.12505406141281128 -0.12505406141281128</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 217 -0.00372134568169713</internalNodes>
      <leafValues>0.10924910753965378 -0.10924910753965378</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 218 -0.0035248701460659504</internalNodes>
      <leafValues>0.1116342842578888 -0.1116342842578888</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 219 0.002154847141355276</internalNodes>
      <leafValues>-0.11679723858833313 0.11679723858833313</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 220 -0.0027969512157142162</internalNodes>
      <leafValues>-0.11573668569326401 0.11573668569326401</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 221 0.056589946150779724</internalNodes>
      <leafValues>-0.12436677515506744 0.12436677515506744</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 222 0.0034856139682233334</internalNodes>
      <leafValues>0.1317213475704193 -0.1317213475704193</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 223 -0.0056387996301054955</internalNodes>
      <leafValues>0.10960137844085693 -0.10960137844085693</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 224 0.005463815294206142</internalNodes>
      <leafValues>0.13470442593097687 -0.13470442593097687</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 225 -0.0036462689749896526</internalNodes>
      <leafValues>0.11208942532539368 -0.11208942532539368</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 226 0.0035574370995163918</internalNodes>
      <leafValues>-0.13959068059921265 0.13959068059921265</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 227 0.021885592490434647</internalNodes>
      <leafValues>-0.10257536172866821 0.10257536172866821</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 228 -0.6235572099685669</internalNodes>
      <leafValues>0.09979302436113358 -0.09979302436113358</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 229 -0.008640293031930923</internalNodes>
      <leafValues>-0.14128778874874115 0.14128778874874115</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 230 -0.04069499671459198</internalNodes>
      <leafValues>0.10885624587535858 -0.10885624587535858</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 231 0.0009454513201490045</internalNodes>
      <leafValues>-0.11185876280069351 0.11185876280069351</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 232 -0.005474822595715523</internalNodes>
      <leafValues>-0.11792141199111938 0.11792141199111938</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 233 -0.01259700022637844</internalNodes>
      <leafValues>0.11271597445011139 -0.11271597445011139</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 234 -0.003076067427173257</internalNodes>
      <leafValues>0.1237635388970375 -0.1237635388970375</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 235 -0.01053011603653431</internalNodes>
      <leafValues>0.12240646779537201 -0.12240646779537201</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 236 -0.0006223696982488036</internalNodes>
      <leafValues>-0.10853064805269241 0.10853064805269241</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 237 0.03736880421638489</internalNodes>
      <leafValues>-0.11478301137685776 0.11478301137685776</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 238 0.002205236814916134</internalNodes>
      <leafValues>0.115439273416996 -0.115439273416996</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 239 0.006292286328971386</internalNodes>
      <leafValues>-0.11593984067440033 0.11593984067440033</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 240 -0.03024199977517128</internalNodes>
      <leafValues>0.10875721275806427 -0.10875721275806427</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 241 0.0016732297372072935</internalNodes>
      <leafValues>0.11954066902399063 -0.11954066902399063</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 242 0.16013464331626892</internalNodes>
      <leafValues>-0.12487877160310745 0.12487877160310745</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 243 0.007438499014824629</internalNodes>
      <leafValues>-0.10257186740636826 0.10257186740636826</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 244 0.02953651174902916</internalNodes>
      <leafValues>-0.11504105478525162 0.11504105478525162</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 245 -0.009050346910953522</internalNodes>
      <leafValues>0.0988260805606842 -0.0988260805606842</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 246 -0.011401835829019547</internalNodes>
      <leafValues>-0.1313919872045517 0.1313919872045517</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 247 -0.00439443439245224</internalNodes>
      <leafValues>0.09965208172798157 -0.09965208172798157</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 248 0.09598667919635773</internalNodes>
      <leafValues>-0.08935627341270447 0.08935627341270447</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 249 -0.01003984920680523</internalNodes>
      <leafValues>0.09117215871810913 -0.09117215871810913</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 250 -0.003945857286453247</internalNodes>
      <leafValues>0.1071329116821289 -0.1071329116821289</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 251 -0.02509215474128723</internalNodes>
      <leafValues>-0.09400252252817154 0.09400252252817154</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 252 0.11609135568141937</internalNodes>
      <leafValues>-0.106681227684021 0.106681227684021</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 253 0.01120675541460514</internalNodes>
      <leafValues>0.10329970717430115 -0.10329970717430115</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 254 -0.22600412368774414</internalNodes>
      <leafValues>0.09693057090044022 -0.09693057090044022</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 255 -0.0026557506062090397</internalNodes>
      <leafValues>0.08767548948526382 -0.08767548948526382</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 256 -0.07242152094841003</internalNodes>
      <leafValues>-0.0998605340719223 0.0998605340719223</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 257 0.010625669732689857</internalNodes>
      <leafValues>-0.09496372938156128 0.09496372938156128</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 258 0.0017688616644591093</internalNodes>
      <leafValues>0.1056576743721962 -0.1056576743721962</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 259 -0.054505690932273865</internalNodes>
      <leafValues>0.10674110054969788 -0.10674110054969788</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 260 -0.001139588188380003</internalNodes>
      <leafValues>-0.11213503032922745 0.11213503032922745</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 261 -0.008754435926675797</internalNodes>
      <leafValues>0.10785640776157379 -0.10785640776157379</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 262 0.005211513955146074</internalNodes>
      <leafValues>-0.09597574174404144 0.09597574174404144</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 263 -0.0019334845710545778</internalNodes>
      <leafValues>0.09652800858020782 -0.09652800858020782</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 264 -0.00023534904175903648</internalNodes>
      <leafValues>-0.09829097241163254 0.09829097241163254</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 265 -0.007321245037019253</internalNodes>
      <leafValues>0.08541715145111084 -0.08541715145111084</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 266 0.00524973776191473</internalNodes>
      <leafValues>0.11646440625190735 -0.11646440625190735</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 267 0.008750731125473976</internalNodes>
      <leafValues>-0.11133268475532532 0.11133268475532532</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 268 0.0019654943607747555</internalNodes>
      <leafValues>0.10007081925868988 -0.10007081925868988</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 269 0.00131877395324409</internalNodes>
      <leafValues>-0.10236582905054092 0.10236582905054092</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 270 -0.000517355278134346</internalNodes>
      <leafValues>0.09277275204658508 -0.09277275204658508</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 271 0.005903431214392185</internalNodes>
      <leafValues>-0.08457662910223007 0.08457662910223007</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 272 0.0009842875879257917</internalNodes>
      <leafValues>0.11269719898700714 -0.11269719898700714</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 273 0.004193088039755821</internalNodes>
      <leafValues>-0.08999769389629364 0.08999769389629364</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 274 -0.0030046936590224504</internalNodes>
      <leafValues>-0.10572919994592667 0.10572919994592667</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 275 0.006349369417876005</internalNodes>
      <leafValues>-0.09415165334939957 0.09415165334939957</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 276 -0.05556432902812958</internalNodes>
      <leafValues>-0.09254077076911926 0.09254077076911926</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 277 -0.018073074519634247</internalNodes>
      <leafValues>0.0897485688328743 -0.0897485688328743</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 278 0.09598975628614426</internalNodes>
      <leafValues>0.10648699104785919 -0.10648699104785919</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 279 -0.08853600919246674</internalNodes>
      <leafValues>0.09555249661207199 -0.09555249661207199</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 280 0.00011365507816663012</internalNodes>
      <leafValues>0.09062124043703079 -0.09062124043703079</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 281 0.006276892498135567</internalNodes>
      <leafValues>-0.08947616070508957 0.08947616070508957</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 282 0.0018106279894709587</internalNodes>
      <leafValues>0.0928509384393692 -0.0928509384393692</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 283 0.0015820050612092018</internalNodes>
      <leafValues>-0.09534657001495361 0.09534657001495361</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 284 0.0006210310384631157</internalNodes>
      <leafValues>-0.09157039225101471 0.09157039225101471</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 285 -0.006546687334775925</internalNodes>
      <leafValues>-0.09587763249874115 0.09587763249874115</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 286 -0.0027048406191170216</internalNodes>
      <leafValues>0.09673959761857986 -0.09673959761857986</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>100</maxWeakCount>
    <stageThreshold>-1.3477668762207031</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>0 -1 287 -0.00791692454367876</internalNodes>
      <leafValues>0.3355294167995453 -0.3355294167995453</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 288 0.07809043675661087</internalNodes>
      <leafValues>-0.29057106375694275 0.29057106375694275</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 289 0.005587452556937933</internalNodes>
      <leafValues>-0.23153570294380188 0.23153570294380188</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 290 0.006210393272340298</internalNodes>
      <leafValues>-0.21120914816856384 0.21120914816856384</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 291 0.004578056745231152</internalNodes>
      <leafValues>-0.19036969542503357 0.19036969542503357</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 292 0.004341287538409233</internalNodes>
      <leafValues>-0.18930935859680176 0.18930935859680176</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 293 -0.006223131902515888</internalNodes>
      <leafValues>0.15963637828826904 -0.15963637828826904</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 294 -0.009030187502503395</internalNodes>
      <leafValues>0.1603798121213913 -0.1603798121213913</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 295 -0.004415962845087051</internalNodes>
      <leafValues>0.1309884935617447 -0.1309884935617447</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 296 0.0038821217603981495</internalNodes>
      <leafValues>0.16894972324371338 -0.16894972324371338</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 297 0.0062078190967440605</internalNodes>
      <leafValues>-0.15084171295166016 0.15084171295166016</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 298 0.021565649658441544</internalNodes>
      <leafValues>-0.14345531165599823 0.14345531165599823</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 299 0.0018683455418795347</internalNodes>
      <leafValues>-0.16406266391277313 0.16406266391277313</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 300 0.004353512078523636</internalNodes>
      <leafValues>-0.15222525596618652 0.15222525596618652</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 301 -0.008309749886393547</internalNodes>
      <leafValues>-0.10609737038612366 0.10609737038612366</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 302 -0.0016106727998703718</internalNodes>
      <leafValues>0.14675232768058777 -0.14675232768058777</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 303 -0.00513922143727541</internalNodes>
      <leafValues>0.11831977963447571 -0.11831977963447571</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 304 0.010471859946846962</internalNodes>
      <leafValues>0.1381608098745346 -0.1381608098745346</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 305 0.03505426645278931</internalNodes>
      <leafValues>-0.13883621990680695 0.13883621990680695</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 306 0.002403995953500271</internalNodes>
      <leafValues>0.12292516231536865 -0.12292516231536865</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 307 0.6581193208694458</internalNodes>
      <leafValues>-0.12588618695735931 0.12588618695735931</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 308 -0.002254778053611517</internalNodes>
      <leafValues>0.14337153732776642 -0.14337153732776642</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 309 0.0017830985598266125</internalNodes>
      <leafValues>0.12685251235961914 -0.12685251235961914</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 310 -0.01816508173942566</internalNodes>
      <leafValues>0.12944896519184113 -0.12944896519184113</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 311 -0.002146385610103607</internalNodes>
      <leafValues>0.12020498514175415 -0.12020498514175415</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 312 0.00780402310192585</internalNodes>
      <leafValues>0.14155568182468414 -0.14155568182468414</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 313 -0.003420921741053462</internalNodes>
      <leafValues>0.12209366261959076 -0.12209366261959076</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 314 -0.0009729107841849327</internalNodes>
      <leafValues>0.12033459544181824 -0.12033459544181824</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 315 -0.008335508406162262</internalNodes>
      <leafValues>0.11738435924053192 -0.11738435924053192</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 316 -0.003270958550274372</internalNodes>
      <leafValues>-0.12069878727197647 0.12069878727197647</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 317 -0.053111784160137177</internalNodes>
      <leafValues>0.12496644258499146 -0.12496644258499146</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 318 0.001052092295140028</internalNodes>
      <leafValues>0.12098928540945053 -0.12098928540945053</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 319 -0.0026002023369073868</internalNodes>
      <leafValues>0.11897063255310059 -0.11897063255310059</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 320 -0.0017712449189275503</internalNodes>
      <leafValues>-0.10806100070476532 0.10806100070476532</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 321 -0.002122890669852495</internalNodes>
      <leafValues>0.11287891119718552 -0.11287891119718552</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 322 0.09591040015220642</internalNodes>
      <leafValues>-0.08914277702569962 0.08914277702569962</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 323 -0.0014976151287555695</internalNodes>
      <leafValues>0.12465972453355789 -0.12465972453355789</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 324 0.00735490582883358</internalNodes>
      <leafValues>-0.10479665547609329 0.10479665547609329</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 325 -0.008433227427303791</internalNodes>
      <leafValues>-0.11820342391729355 0.11820342391729355</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 326 -0.0906333178281784</internalNodes>
      <leafValues>0.12355382740497589 -0.12355382740497589</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 327 -0.03455614298582077</internalNodes>
      <leafValues>-0.11154074221849442 0.11154074221849442</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 328 -0.004339262843132019</internalNodes>
      <leafValues>0.11510230600833893 -0.11510230600833893</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 329 0.001091589918360114</internalNodes>
      <leafValues>0.13010230660438538 -0.13010230660438538</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 330 -0.016490671783685684</internalNodes>
      <leafValues>0.11309858411550522 -0.11309858411550522</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 331 0.0022131954319775105</internalNodes>
      <leafValues>0.13071851432323456 -0.13071851432323456</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 332 0.2354634404182434</internalNodes>
      <leafValues>-0.10135933011770248 0.10135933011770248</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 333 0.003773789620026946</internalNodes>
      <leafValues>0.12358447164297104 -0.12358447164297104</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 334 0.014185554347932339</internalNodes>
      <leafValues>-0.11674980074167252 0.11674980074167252</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 335 0.0002491729101166129</internalNodes>
      <leafValues>-0.10104754567146301 0.10104754567146301</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 336 0.0020365631207823753</internalNodes>
      <leafValues>-0.10578200221061707 0.10578200221061707</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 337 -0.0002388872962910682</internalNodes>
      <leafValues>-0.10996361821889877 0.10996361821889877</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 338 0.04777359589934349</internalNodes>
      <leafValues>-0.1056828573346138 0.1056828573346138</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 339 -0.020218372344970703</internalNodes>
      <leafValues>-0.11052252352237701 0.11052252352237701</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 340 0.030193641781806946</internalNodes>
      <leafValues>-0.10496777296066284 0.10496777296066284</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 341 0.0012398373801261187</internalNodes>
      <leafValues>0.10741640627384186 -0.10741640627384186</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 342 -0.005075256805866957</internalNodes>
      <leafValues>0.11281571537256241 -0.11281571537256241</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 343 0.0005909684696234763</internalNodes>
      <leafValues>0.0936029776930809 -0.0936029776930809</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 344 0.01598592847585678</internalNodes>
      <leafValues>-0.10292495787143707 0.10292495787143707</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 345 0.0015702282544225454</internalNodes>
      <leafValues>0.11177242547273636 -0.11177242547273636</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 346 -0.03359276056289673</internalNodes>
      <leafValues>0.11036038398742676 -0.11036038398742676</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 347 -0.003602983895689249</internalNodes>
      <leafValues>-0.106373131275177 0.106373131275177</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 348 0.07360324263572693</internalNodes>
      <leafValues>-0.08999377489089966 0.08999377489089966</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 349 0.004717888776212931</internalNodes>
      <leafValues>0.11132536828517914 -0.11132536828517914</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 350 -0.005054090172052383</internalNodes>
      <leafValues>0.10592483729124069 -0.10592483729124069</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 351 0.017894187942147255</internalNodes>
      <leafValues>-0.09930398315191269 0.09930398315191269</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 352 0.01334535051137209</internalNodes>
      <leafValues>-0.11010757833719254 0.11010757833719254</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 353 -0.007038582116365433</internalNodes>
      <leafValues>0.09555240720510483 -0.09555240720510483</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 354 0.02212284505367279</internalNodes>
      <leafValues>0.10076246410608292 -0.10076246410608292</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 355 0.025127097964286804</internalNodes>
      <leafValues>-0.10518547147512436 0.10518547147512436</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 356 0.0546189546585083</internalNodes>
      <leafValues>0.10902281850576401 -0.10902281850576401</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 357 -0.0020092036575078964</internalNodes>
      <leafValues>0.09673523902893066 -0.09673523902893066</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 358 -0.0002017690276261419</internalNodes>
      <leafValues>-0.0937289223074913 0.0937289223074913</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 359 0.001488586887717247</internalNodes>
      <leafValues>0.0937921553850174 -0.0937921553850174</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 360 -0.08679667115211487</internalNodes>
      <leafValues>0.09354513883590698 -0.09354513883590698</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 361 -0.0007674272637814283</internalNodes>
      <leafValues>-0.1040436401963234 0.1040436401963234</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 362 0.0014606693293899298</internalNodes>
      <leafValues>-0.0892421081662178 0.0892421081662178</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 363 0.002916770288720727</internalNodes>
      <leafValues>0.09932639449834824 -0.09932639449834824</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 364 0.02193727158010006</internalNodes>
      <leafValues>-0.09398403018712997 0.09398403018712997</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 365 0.0012359636602923274</internalNodes>
      <leafValues>0.10055623948574066 -0.10055623948574066</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 366 -0.0006329345051199198</internalNodes>
      <leafValues>0.09574196487665176 -0.09574196487665176</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 367 -0.24619388580322266</internalNodes>
      <leafValues>0.08349797129631042 -0.08349797129631042</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 368 0.0005231190589256585</internalNodes>
      <leafValues>0.08715066313743591 -0.08715066313743591</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 369 0.0031900755129754543</internalNodes>
      <leafValues>0.09958529472351074 -0.09958529472351074</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 370 0.26568108797073364</internalNodes>
      <leafValues>-0.09769336879253387 0.09769336879253387</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 371 -0.002684599021449685</internalNodes>
      <leafValues>-0.10106039047241211 0.10106039047241211</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 372 -0.010221563279628754</internalNodes>
      <leafValues>0.09307093173265457 -0.09307093173265457</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 373 -0.003056798130273819</internalNodes>
      <leafValues>0.08173922449350357 -0.08173922449350357</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 374 0.0022058808244764805</internalNodes>
      <leafValues>0.09027034789323807 -0.09027034789323807</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 375 -0.008647358044981956</internalNodes>
      <leafValues>0.09569115191698074 -0.09569115191698074</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 376 0.0030129854567348957</internalNodes>
      <leafValues>-0.09770490229129791 0.09770490229129791</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 377 -0.014105301350355148</internalNodes>
      <leafValues>0.0974084660410881 -0.0974084660410881</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 378 -0.011034553870558739</internalNodes>
      <leafValues>-0.08099494874477386 0.08099494874477386</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 379 -0.0034796581603586674</internalNodes>
      <leafValues>0.08743593841791153 -0.08743593841791153</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 380 -0.002291218377649784</internalNodes>
      <leafValues>-0.10256002843379974 0.10256002843379974</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 381 -0.028591305017471313</internalNodes>
      <leafValues>0.08078815042972565 -0.08078815042972565</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 382 -0.00044553482439368963</internalNodes>
      <leafValues>0.10599687695503235 -0.10599687695503235</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 383 0.0036774345207959414</internalNodes>
      <leafValues>-0.09309350699186325 0.09309350699186325</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 384 6.979062163736671e-05</internalNodes>
      <leafValues>-0.08781374990940094 0.08781374990940094</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 385 -8.724861254449934e-05</internalNodes>
      <leafValues>-0.09147612005472183 0.09147612005472183</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 386 0.0076793585903942585</internalNodes>
      <leafValues>-0.09121856093406677 0.09121856093406677</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>100</maxWeakCount>
    <stageThreshold>-1.335785984992981</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>0 -1 387 0.039280373603105545</internalNodes>
      <leafValues>-0.3130970001220703 0.3130970001220703</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 388 0.0403863862156868</internalNodes>
      <leafValues>-0.22793415188789368 0.22793415188789368</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 389 0.052952077239751816</internalNodes>
      <leafValues>-0.22504551708698273 0.22504551708698273</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 390 -0.0011187749914824963</internalNodes>
      <leafValues>0.22098657488822937 -0.22098657488822937</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 391 0.0009235235629603267</internalNodes>
      <leafValues>-0.193827286362648 0.193827286362648</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 392 0.015389034524559975</internalNodes>
      <leafValues>-0.17441321909427643 0.17441321909427643</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 393 0.05321558564901352</internalNodes>
      <leafValues>-0.1413993090391159 0.1413993090391159</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 394 0.0005865803686901927</internalNodes>
      <leafValues>-0.16746315360069275 0.16746315360069275</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 395 -0.006549300625920296</internalNodes>
      <leafValues>0.14352519810199738 -0.14352519810199738</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 396 -0.011358790099620819</internalNodes>
      <leafValues>0.1397203654050827 -0.1397203654050827</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 397 0.043809935450553894</internalNodes>
      <leafValues>0.16556885838508606 -0.16556885838508606</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 398 -0.02009093016386032</internalNodes>
      <leafValues>0.12244564294815063 -0.12244564294815063</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 399 0.03277573734521866</internalNodes>
      <leafValues>0.1428772360086441 -0.1428772360086441</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 400 0.007069495506584644</internalNodes>
      <leafValues>-0.1480509340763092 0.1480509340763092</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 401 -0.0005521925631910563</internalNodes>
      <leafValues>0.1454685628414154 -0.1454685628414154</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 402 0.005049402825534344</internalNodes>
      <leafValues>-0.1300375610589981 0.1300375610589981</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 403 -0.0005681007751263678</internalNodes>
      <leafValues>0.11833372712135315 -0.11833372712135315</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 404 0.02401834726333618</internalNodes>
      <leafValues>-0.115854412317276 0.115854412317276</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 405 -0.0026921783573925495</internalNodes>
      <leafValues>-0.14131714403629303 0.14131714403629303</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 406 0.029141481965780258</internalNodes>
      <leafValues>-0.13977597653865814 0.13977597653865814</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 407 0.004378949292004108</internalNodes>
      <leafValues>0.1452450305223465 -0.1452450305223465</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 408 -0.00529177812859416</internalNodes>
      <leafValues>0.12176553159952164 -0.12176553159952164</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 409 0.006524528376758099</internalNodes>
      <leafValues>-0.10692702978849411 0.10692702978849411</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 410 -0.0037457188591361046</internalNodes>
      <leafValues>-0.1278328001499176 0.1278328001499176</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 411 -0.009296925738453865</internalNodes>
      <leafValues>0.12258484959602356 -0.12258484959602356</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 412 0.0017605344764888287</internalNodes>
      <leafValues>0.13466067612171173 -0.13466067612171173</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 413 -0.11984218657016754</internalNodes>
      <leafValues>0.12732471525669098 -0.12732471525669098</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 414 0.01095352228730917</internalNodes>
      <leafValues>-0.12473686784505844 0.12473686784505844</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 415 0.03899427503347397</internalNodes>
      <leafValues>0.10998399555683136 -0.10998399555683136</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 416 0.007255182601511478</internalNodes>
      <leafValues>-0.11544643342494965 0.11544643342494965</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 417 0.001419098349288106</internalNodes>
      <leafValues>-0.12358752638101578 0.12358752638101578</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 418 -0.005475018173456192</internalNodes>
      <leafValues>0.11135701090097427 -0.11135701090097427</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 419 -7.850614201743156e-05</internalNodes>
      <leafValues>0.10941416025161743 -0.10941416025161743</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 420 -0.03292946517467499</internalNodes>
      <leafValues>0.10863610357046127 -0.10863610357046127</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 421 -0.0027650981210172176</internalNodes>
      <leafValues>-0.13457003235816956 0.13457003235816956</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 422 0.5003548860549927</internalNodes>
      <leafValues>-0.10766775161027908 0.10766775161027908</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 423 0.0002807402634061873</internalNodes>
      <leafValues>0.10705748945474625 -0.10705748945474625</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 424 -0.0005066341254860163</internalNodes>
      <leafValues>0.11076908558607101 -0.11076908558607101</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 425 -0.003977658227086067</internalNodes>
      <leafValues>0.10292122513055801 -0.10292122513055801</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 426 -0.0017365834210067987</internalNodes>
      <leafValues>0.10791924595832825 -0.10791924595832825</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 427 -0.004345886409282684</internalNodes>
      <leafValues>0.09278269857168198 -0.09278269857168198</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 428 -0.0009320225799456239</internalNodes>
      <leafValues>-0.11095345765352249 0.11095345765352249</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 429 -0.013014866039156914</internalNodes>
      <leafValues>0.10274413973093033 -0.10274413973093033</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 430 0.0002998427953571081</internalNodes>
      <leafValues>-0.10441770404577255 0.10441770404577255</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 431 0.0018873935332521796</internalNodes>
      <leafValues>-0.09838386625051498 0.09838386625051498</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 432 0.0014728183159604669</internalNodes>
      <leafValues>0.10058452188968658 -0.10058452188968658</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 433 -0.025954488664865494</internalNodes>
      <leafValues>0.11416146159172058 -0.11416146159172058</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 434 -0.0012645010137930512</internalNodes>
      <leafValues>-0.10627573728561401 0.10627573728561401</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 435 0.0015694608446210623</internalNodes>
      <leafValues>-0.10817302763462067 0.10817302763462067</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 436 -0.0008347476832568645</internalNodes>
      <leafValues>-0.09470426291227341 0.09470426291227341</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 437 -0.1544409990310669</internalNodes>
      <leafValues>0.08969821035861969 -0.08969821035861969</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 438 0.0018561503384262323</internalNodes>
      <leafValues>0.125911146402359 -0.125911146402359</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 439 0.024442331865429878</internalNodes>
      <leafValues>-0.10910258442163467 0.10910258442163467</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 440 -0.0016442257910966873</internalNodes>
      <leafValues>0.10495205223560333 -0.10495205223560333</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 441 0.039416827261447906</internalNodes>
      <leafValues>0.08679705113172531 -0.08679705113172531</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 442 -0.012434963136911392</internalNodes>
      <leafValues>0.09348418563604355 -0.09348418563604355</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 443 -0.0010971147567033768</internalNodes>
      <leafValues>0.1071857362985611 -0.1071857362985611</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 444 0.0036068609915673733</internalNodes>
      <leafValues>-0.09250831604003906 0.09250831604003906</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 445 0.00115526607260108</internalNodes>
      <leafValues>0.10341813415288925 -0.10341813415288925</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 446 -0.028644312173128128</internalNodes>
      <leafValues>0.08854282647371292 -0.08854282647371292</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 447 0.0020239611621946096</internalNodes>
      <leafValues>0.10918740183115005 -0.10918740183115005</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 448 0.03337842598557472</internalNodes>
      <leafValues>-0.11007095873355865 0.11007095873355865</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 449 0.001511627109721303</internalNodes>
      <leafValues>-0.09785756468772888 0.09785756468772888</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 450 -0.0020974846556782722</internalNodes>
      <leafValues>0.08934575319290161 -0.08934575319290161</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 451 0.002680789679288864</internalNodes>
      <leafValues>0.09594791382551193 -0.09594791382551193</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 452 0.019446196034550667</internalNodes>
      <leafValues>-0.09880035370588303 0.09880035370588303</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 453 0.004750629886984825</internalNodes>
      <leafValues>-0.11376231163740158 0.11376231163740158</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 454 0.002634503412991762</internalNodes>
      <leafValues>0.09954093396663666 -0.09954093396663666</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 455 -0.015888534486293793</internalNodes>
      <leafValues>0.08629915863275528 -0.08629915863275528</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 456 -0.002621202962473035</internalNodes>
      <leafValues>-0.10754523426294327 0.10754523426294327</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 457 -0.0021255002357065678</internalNodes>
      <leafValues>0.09874611347913742 -0.09874611347913742</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 458 0.009020473808050156</internalNodes>
      <leafValues>-0.09309696406126022 0.09309696406126022</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 459 -0.011250974610447884</internalNodes>
      <leafValues>0.08784796297550201 -0.08784796297550201</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 460 0.009013839066028595</internalNodes>
      <leafValues>0.10480398684740067 -0.10480398684740067</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 461 -0.021766509860754013</internalNodes>
      <leafValues>0.1068817749619484 -0.1068817749619484</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 462 -0.04544243961572647</internalNodes>
      <leafValues>-0.09754613041877747 0.09754613041877747</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 463 0.02943400852382183</internalNodes>
      <leafValues>-0.09186560660600662 0.09186560660600662</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 464 0.007530477829277515</internalNodes>
      <leafValues>0.10467976331710815 -0.10467976331710815</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 465 0.006705440580844879</internalNodes>
      <leafValues>-0.09404116123914719 0.09404116123914719</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 466 0.002795722335577011</internalNodes>
      <leafValues>0.09210111945867538 -0.09210111945867538</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 467 -0.001960545312613249</internalNodes>
      <leafValues>0.09909916669130325 -0.09909916669130325</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 468 0.027678977698087692</internalNodes>
      <leafValues>-0.09229636937379837 0.09229636937379837</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 469 0.0008010858437046409</internalNodes>
      <leafValues>0.0905037596821785 -0.0905037596821785</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 470 -0.005616167094558477</internalNodes>
      <leafValues>0.09850432723760605 -0.09850432723760605</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 471 0.0014373029116541147</internalNodes>
      <leafValues>0.09188496321439743 -0.09188496321439743</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 472 -0.0033445204608142376</internalNodes>
      <leafValues>0.09936509281396866 -0.09936509281396866</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 473 -0.17537866532802582</internalNodes>
      <leafValues>0.08967921882867813 -0.08967921882867813</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 474 0.021432913839817047</internalNodes>
      <leafValues>-0.09198436141014099 0.09198436141014099</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 475 -0.000413115369156003</internalNodes>
      <leafValues>-0.0959344133734703 0.0959344133734703</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 476 -0.42286455631256104</internalNodes>
      <leafValues>0.09218209236860275 -0.09218209236860275</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 477 -0.0008401135564781725</internalNodes>
      <leafValues>-0.09876926988363266 0.09876926988363266</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 478 0.020526159554719925</internalNodes>
      <leafValues>-0.09354763478040695 0.09354763478040695</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 479 -0.000594726181589067</internalNodes>
      <leafValues>0.09833090752363205 -0.09833090752363205</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 480 -0.001834195340052247</internalNodes>
      <leafValues>-0.10448449850082397 0.10448449850082397</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 481 0.0070351483300328255</internalNodes>
      <leafValues>-0.10215038806200027 0.10215038806200027</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 482 -0.07231128215789795</internalNodes>
      <leafValues>-0.10664476454257965 0.10664476454257965</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 483 0.0052579548209905624</internalNodes>
      <leafValues>-0.09919454902410507 0.09919454902410507</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 484 0.006209032144397497</internalNodes>
      <leafValues>-0.09135463088750839 0.09135463088750839</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 485 0.0036345773842185736</internalNodes>
      <leafValues>-0.0993148535490036 0.0993148535490036</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 486 -0.004857802297919989</internalNodes>
      <leafValues>0.08471611142158508 -0.08471611142158508</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>100</maxWeakCount>
    <stageThreshold>-1.109959363937378</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>0 -1 487 -0.0066162459552288055</internalNodes>
      <leafValues>0.2826851010322571 -0.2826851010322571</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 488 0.010021751746535301</internalNodes>
      <leafValues>-0.23151853680610657 0.23151853680610657</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 489 0.001937883673235774</internalNodes>
      <leafValues>-0.2114594727754593 0.2114594727754593</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 490 -0.05222388356924057</internalNodes>
      <leafValues>0.19248507916927338 -0.19248507916927338</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 491 0.0021312148310244083</internalNodes>
      <leafValues>-0.16261103749275208 0.16261103749275208</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 492 0.000867819064296782</internalNodes>
      <leafValues>0.14963942766189575 -0.14963942766189575</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 493 0.0033823077101260424</internalNodes>
      <leafValues>-0.14236849546432495 0.14236849546432495</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 494 0.041658394038677216</internalNodes>
      <leafValues>-0.12736567854881287 0.12736567854881287</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 495 -0.0038022638764232397</internalNodes>
      <leafValues>0.1661275327205658 -0.1661275327205658</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 496 -0.033582549542188644</internalNodes>
      <leafValues>0.1413276046514511 -0.1413276046514511</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 497 0.041577938944101334</internalNodes>
      <leafValues>0.14552836120128632 -0.14552836120128632</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 498 0.06602638959884644</internalNodes>
      <leafValues>-0.123249351978302 0.123249351978302</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 499 -0.003120006527751684</internalNodes>
      <leafValues>-0.13801710307598114 0.13801710307598114</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 500 -0.017992116510868073</internalNodes>
      <leafValues>0.12768587470054626 -0.12768587470054626</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 501 -0.0013123173266649246</internalNodes>
      <leafValues>0.1363370716571808 -0.1363370716571808</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 502 0.003732978133484721</internalNodes>
      <leafValues>-0.12241370230913162 0.12241370230913162</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 503 0.5576953887939453</internalNodes>
      <leafValues>-0.13560838997364044 0.13560838997364044</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 504 0.0030680294148623943</internalNodes>
      <leafValues>0.13271492719650269 -0.13271492719650269</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 505 0.003102819435298443</internalNodes>
      <leafValues>-0.11758805811405182 0.11758805811405182</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 506 0.003369696903973818</internalNodes>
      <leafValues>0.12388129532337189 -0.12388129532337189</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 507 -0.021715790033340454</internalNodes>
      <leafValues>0.12133214622735977 -0.12133214622735977</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 508 4.669910777010955e-05</internalNodes>
      <leafValues>-0.12041857093572617 0.12041857093572617</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 509 0.022396795451641083</internalNodes>
      <leafValues>-0.12344112247228622 0.12344112247228622</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 510 -0.0016239023534581065</internalNodes>
      <leafValues>-0.14036177098751068 0.14036177098751068</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 511 -0.03183925151824951</internalNodes>
      <leafValues>0.12560851871967316 -0.12560851871967316</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 512 0.009467145428061485</internalNodes>
      <leafValues>0.1215316653251648 -0.1215316653251648</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 513 -0.00832230132073164</internalNodes>
      <leafValues>0.10866860300302505 -0.10866860300302505</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 514 0.004486808553338051</internalNodes>
      <leafValues>-0.10942833125591278 0.10942833125591278</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 515 0.033582065254449844</internalNodes>
      <leafValues>-0.10399100929498672 0.10399100929498672</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 516 0.016744837164878845</internalNodes>
      <leafValues>-0.11590539664030075 0.11590539664030075</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 517 0.027385324239730835</internalNodes>
      <leafValues>-0.1302923858165741 0.1302923858165741</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 518 -0.0014455062337219715</internalNodes>
      <leafValues>-0.10814174264669418 0.10814174264669418</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 519 0.014688404276967049</internalNodes>
      <leafValues>-0.1149207279086113 0.1149207279086113</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 520 -0.0005991039797663689</internalNodes>
      <leafValues>0.10365750640630722 -0.10365750640630722</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 521 0.000892766984179616</internalNodes>
      <leafValues>0.10991747677326202 -0.10991747677326202</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 522 0.10133901983499527</internalNodes>
      <leafValues>-0.09682650119066238 0.09682650119066238</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 523 0.0012373167555779219</internalNodes>
      <leafValues>0.11883997172117233 -0.11883997172117233</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 524 0.008604196831583977</internalNodes>
      <leafValues>-0.09981979429721832 0.09981979429721832</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 525 0.0025817211717367172</internalNodes>
      <leafValues>-0.11269184947013855 0.11269184947013855</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 526 -0.0012786820298060775</internalNodes>
      <leafValues>0.10673802345991135 -0.10673802345991135</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 527 -0.006579650100320578</internalNodes>
      <leafValues>-0.10837152600288391 0.10837152600288391</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 528 0.012625212781131268</internalNodes>
      <leafValues>-0.10846944898366928 0.10846944898366928</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 529 -0.007169898599386215</internalNodes>
      <leafValues>0.097211554646492 -0.097211554646492</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 530 -0.0018551754765212536</internalNodes>
      <leafValues>-0.1173662319779396 0.1173662319779396</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 531 -0.6669363379478455</internalNodes>
      <leafValues>0.10190010815858841 -0.10190010815858841</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 532 -0.0015398082323372364</internalNodes>
      <leafValues>0.11952462047338486 -0.11952462047338486</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 533 -0.0014484724961221218</internalNodes>
      <leafValues>0.10170184820890427 -0.10170184820890427</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 534 -0.04824079945683479</internalNodes>
      <leafValues>0.09076354652643204 -0.09076354652643204</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 535 0.024635475128889084</internalNodes>
      <leafValues>0.11399561911821365 -0.11399561911821365</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 536 0.09717489033937454</internalNodes>
      <leafValues>-0.09390769153833389 0.09390769153833389</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 537 -0.001756442477926612</internalNodes>
      <leafValues>0.09801959246397018 -0.09801959246397018</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 538 -0.0011231767712160945</internalNodes>
      <leafValues>-0.11077875643968582 0.11077875643968582</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 539 -0.028391653671860695</internalNodes>
      <leafValues>0.1000017300248146 -0.1000017300248146</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 540 0.005419522523880005</internalNodes>
      <leafValues>0.10492396354675293 -0.10492396354675293</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 541 0.009117639623582363</internalNodes>
      <leafValues>-0.10823589563369751 0.10823589563369751</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 542 -0.0025074928998947144</internalNodes>
      <leafValues>-0.09733666479587555 0.09733666479587555</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 543 -0.007220741827040911</internalNodes>
      <leafValues>0.0918278619647026 -0.0918278619647026</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 544 0.000607442983891815</internalNodes>
      <leafValues>0.09021876752376556 -0.09021876752376556</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 545 -0.003753955941647291</internalNodes>
      <leafValues>0.09460288286209106 -0.09460288286209106</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 546 -0.0024340078234672546</internalNodes>
      <leafValues>-0.10180623829364777 0.10180623829364777</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 547 0.05895470827817917</internalNodes>
      <leafValues>-0.1001926138997078 0.1001926138997078</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 548 0.0016719356644898653</internalNodes>
      <leafValues>0.10848674178123474 -0.10848674178123474</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 549 0.008211912587285042</internalNodes>
      <leafValues>-0.09444507211446762 0.09444507211446762</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 550 0.00011779959459090605</internalNodes>
      <leafValues>0.0867045596241951 -0.0867045596241951</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 551 -0.001255342736840248</internalNodes>
      <leafValues>-0.09449600428342819 0.09449600428342819</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 552 0.013770497404038906</internalNodes>
      <leafValues>-0.09040636569261551 0.09040636569261551</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 553 -0.00345693901181221</internalNodes>
      <leafValues>0.09929614514112473 -0.09929614514112473</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 554 0.00025896099396049976</internalNodes>
      <leafValues>0.09281936287879944 -0.09281936287879944</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 555 -0.00417115306481719</internalNodes>
      <leafValues>0.08875325322151184 -0.08875325322151184</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 556 0.005127171985805035</internalNodes>
      <leafValues>-0.09403140097856522 0.09403140097856522</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 557 -0.0012383369030430913</internalNodes>
      <leafValues>-0.10208321362733841 0.10208321362733841</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 558 -0.012616623193025589</internalNodes>
      <leafValues>0.09443657100200653 -0.09443657100200653</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 559 0.00415183138102293</internalNodes>
      <leafValues>-0.09270349144935608 0.09270349144935608</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 560 0.0009999910835176706</internalNodes>
      <leafValues>0.09403466433286667 -0.09403466433286667</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 561 -0.025819066911935806</internalNodes>
      <leafValues>0.09699571132659912 -0.09699571132659912</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 562 -0.00251628365367651</internalNodes>
      <leafValues>-0.10134285688400269 0.10134285688400269</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 563 -0.011820368468761444</internalNodes>
      <leafValues>0.09508278220891953 -0.09508278220891953</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 564 -0.0015933902468532324</internalNodes>
      <leafValues>0.09136813133955002 -0.09136813133955002</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 565 0.0003571229171939194</internalNodes>
      <leafValues>0.09024067968130112 -0.09024067968130112</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 566 -0.0032398549374192953</internalNodes>
      <leafValues>-0.1030101329088211 0.1030101329088211</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 567 0.012535598129034042</internalNodes>
      <leafValues>-0.09406586736440659 0.09406586736440659</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 568 0.0027236074674874544</internalNodes>
      <leafValues>0.10159411281347275 -0.10159411281347275</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 569 0.03415750339627266</internalNodes>
      <leafValues>-0.09318479150533676 0.09318479150533676</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 570 0.0015673483721911907</internalNodes>
      <leafValues>0.10163906216621399 -0.10163906216621399</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 571 -0.3723689913749695</internalNodes>
      <leafValues>0.0901922658085823 -0.0901922658085823</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 572 0.0017252586549147964</internalNodes>
      <leafValues>0.09874945133924484 -0.09874945133924484</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 573 0.09374906122684479</internalNodes>
      <leafValues>-0.08708290010690689 0.08708290010690689</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 574 0.015436520799994469</internalNodes>
      <leafValues>0.0987318828701973 -0.0987318828701973</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 575 -0.0016422730404883623</internalNodes>
      <leafValues>0.10355760157108307 -0.10355760157108307</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 576 0.030381202697753906</internalNodes>
      <leafValues>-0.08562154322862625 0.08562154322862625</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 577 0.0007925013778731227</internalNodes>
      <leafValues>-0.09111339598894119 0.09111339598894119</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 578 -0.0016587458085268736</internalNodes>
      <leafValues>0.08679700642824173 -0.08679700642824173</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 579 -0.0027963523752987385</internalNodes>
      <leafValues>-0.10377621650695801 0.10377621650695801</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 580 -0.01156575046479702</internalNodes>
      <leafValues>0.08825179934501648 -0.08825179934501648</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 581 -0.0016844919882714748</internalNodes>
      <leafValues>0.09431518614292145 -0.09431518614292145</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 582 -0.0017419003415852785</internalNodes>
      <leafValues>0.09152227640151978 -0.09152227640151978</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 583 0.0034899981692433357</internalNodes>
      <leafValues>-0.08965622633695602 0.08965622633695602</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 584 -0.012825150042772293</internalNodes>
      <leafValues>-0.0934201255440712 0.0934201255440712</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 585 -0.00302652595564723</internalNodes>
      <leafValues>0.09820451587438583 -0.09820451587438583</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 586 0.0013091579312458634</internalNodes>
      <leafValues>0.08523311465978622 -0.08523311465978622</leafValues>
     </_>
    </weakClassifiers>
   </_>
  </stages>
  <features>
   <_>
    <rects>
     <_>6 4 4 6 -1.</_>
     <_>6 6 4 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 7 3 -1.</_>
     <_>5 9 7 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 6 9 -1.</_>
     <_>7 0 2 9 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 16 4 -1.</_>
     <_>0 2 16 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 15 6 -1.</_>
     <_>1 13 15 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 3 3 -1.</_>
     <_>7 10 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 4 6 -1.</_>
     <_>6 6 4 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 6 3 -1.</_>
     <_>7 6 2 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 8 3 -1.</_>
     <_>3 7 8 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 6 3 -1.</_>
     <_>7 0 2 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 2 3 -1.</_>
     <_>7 3 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 2 9 -1.</_>
     <_>8 0 1 9 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 1 12 -1.</_>
     <_>8 10 1 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 4 6 -1.</_>
     <_>6 6 4 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 11 3 -1.</_>
     <_>1 11 11 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 1 4 -1.</_>
     <_>0 2 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 1 4 -1.</_>
     <_>8 9 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 5 3 -1.</_>
     <_>6 9 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 6 4 -1.</_>
     <_>7 5 2 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 6 6 -1.</_>
     <_>5 6 6 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 0 1 4 -1.</_>
     <_>15 2 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 13 9 2 -1.</_>
     <_>1 14 9 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 1 2 -1.</_>
     <_>7 9 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 5 3 -1.</_>
     <_>6 9 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 6 5 -1.</_>
     <_>7 0 2 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 14 2 -1.</_>
     <_>0 1 14 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 6 4 -1.</_>
     <_>7 0 2 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 5 2 -1.</_>
     <_>6 8 5 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 16 8 -1.</_>
     <_>0 12 16 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 3 4 -1.</_>
     <_>10 6 1 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 4 6 -1.</_>
     <_>8 3 2 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 5 2 -1.</_>
     <_>5 11 5 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 3 4 -1.</_>
     <_>7 3 3 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 4 8 -1.</_>
     <_>8 0 2 8 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 11 4 -1.</_>
     <_>0 3 11 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 9 7 -1.</_>
     <_>3 4 3 7 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 10 8 -1.</_>
     <_>6 6 5 4 2.</_>
     <_>11 10 5 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 8 3 -1.</_>
     <_>11 0 4 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 3 3 -1.</_>
     <_>4 5 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 3 6 -1.</_>
     <_>7 0 1 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 6 2 -1.</_>
     <_>5 5 3 1 2.</_>
     <_>8 6 3 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 12 7 3 -1.</_>
     <_>3 13 7 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 8 1 8 -1.</_>
     <_>15 12 1 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 13 11 3 -1.</_>
     <_>3 14 11 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 2 3 -1.</_>
     <_>7 1 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 13 8 3 -1.</_>
     <_>4 14 8 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 1 3 -1.</_>
     <_>8 7 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 2 10 -1.</_>
     <_>1 3 1 10 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 13 15 3 -1.</_>
     <_>0 14 15 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 5 2 11 -1.</_>
     <_>15 5 1 11 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 6 1 -1.</_>
     <_>5 0 3 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 8 2 -1.</_>
     <_>5 4 8 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 16 8 -1.</_>
     <_>8 8 8 8 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 15 3 -1.</_>
     <_>0 2 15 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 11 11 3 -1.</_>
     <_>2 12 11 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 1 3 -1.</_>
     <_>7 2 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 6 8 -1.</_>
     <_>10 4 2 8 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 2 10 -1.</_>
     <_>8 6 1 5 2.</_>
     <_>9 11 1 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 10 6 3 -1.</_>
     <_>11 10 3 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 4 6 -1.</_>
     <_>0 0 2 3 2.</_>
     <_>2 3 2 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 14 4 2 -1.</_>
     <_>6 14 2 1 2.</_>
     <_>8 15 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 5 3 -1.</_>
     <_>6 4 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 14 6 2 -1.</_>
     <_>6 14 3 1 2.</_>
     <_>9 15 3 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 7 3 -1.</_>
     <_>5 9 7 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 6 5 -1.</_>
     <_>8 0 2 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 2 3 -1.</_>
     <_>1 10 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 6 3 -1.</_>
     <_>8 0 2 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 14 12 -1.</_>
     <_>1 9 14 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 5 3 -1.</_>
     <_>6 9 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 14 6 2 -1.</_>
     <_>4 14 3 1 2.</_>
     <_>7 15 3 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 2 3 -1.</_>
     <_>7 3 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 6 9 -1.</_>
     <_>6 0 2 9 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 2 2 -1.</_>
     <_>7 7 1 1 2.</_>
     <_>8 8 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 3 4 -1.</_>
     <_>7 1 1 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 8 3 -1.</_>
     <_>4 7 8 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 14 3 2 -1.</_>
     <_>8 15 3 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 1 15 -1.</_>
     <_>9 6 1 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 9 8 -1.</_>
     <_>3 0 3 8 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 3 3 -1.</_>
     <_>0 7 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 5 4 -1.</_>
     <_>5 7 5 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 6 1 -1.</_>
     <_>11 7 3 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 9 5 -1.</_>
     <_>10 0 3 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 1 3 -1.</_>
     <_>10 2 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 6 6 -1.</_>
     <_>4 7 2 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 2 7 -1.</_>
     <_>8 3 1 7 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 4 9 -1.</_>
     <_>13 4 2 9 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 8 3 -1.</_>
     <_>4 11 8 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 6 3 -1.</_>
     <_>5 9 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 6 3 -1.</_>
     <_>7 5 2 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 5 3 -1.</_>
     <_>6 7 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 2 -1.</_>
     <_>0 1 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 7 6 -1.</_>
     <_>0 13 7 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 13 4 -1.</_>
     <_>3 2 13 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 6 9 -1.</_>
     <_>7 0 2 9 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 1 6 -1.</_>
     <_>8 9 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 13 3 2 -1.</_>
     <_>9 14 3 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 4 6 -1.</_>
     <_>6 2 4 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 6 2 -1.</_>
     <_>6 0 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 2 6 -1.</_>
     <_>6 8 1 3 2.</_>
     <_>7 11 1 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 4 5 -1.</_>
     <_>12 7 2 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 6 3 -1.</_>
     <_>6 0 2 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 6 3 -1.</_>
     <_>4 4 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 6 7 -1.</_>
     <_>9 0 2 7 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 14 12 -1.</_>
     <_>2 9 14 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 4 7 -1.</_>
     <_>8 2 2 7 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 4 2 -1.</_>
     <_>6 6 2 1 2.</_>
     <_>8 7 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 13 13 3 -1.</_>
     <_>0 14 13 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 6 2 -1.</_>
     <_>6 3 6 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 3 3 -1.</_>
     <_>5 7 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 13 4 3 -1.</_>
     <_>5 14 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 6 3 -1.</_>
     <_>5 9 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 8 3 -1.</_>
     <_>4 9 8 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 6 5 -1.</_>
     <_>4 4 2 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 1 3 -1.</_>
     <_>9 3 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 12 4 3 -1.</_>
     <_>8 13 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 7 3 -1.</_>
     <_>6 5 7 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 14 2 2 -1.</_>
     <_>6 15 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 2 2 -1.</_>
     <_>7 6 1 1 2.</_>
     <_>8 7 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 5 2 -1.</_>
     <_>6 7 5 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 10 2 -1.</_>
     <_>4 5 5 1 2.</_>
     <_>9 6 5 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 2 2 -1.</_>
     <_>8 6 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 6 6 -1.</_>
     <_>3 7 3 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 9 9 -1.</_>
     <_>10 2 3 9 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 6 1 -1.</_>
     <_>5 7 3 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 6 4 -1.</_>
     <_>7 0 2 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 10 3 -1.</_>
     <_>6 2 10 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 3 2 -1.</_>
     <_>8 0 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 6 6 -1.</_>
     <_>6 10 3 3 2.</_>
     <_>9 13 3 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 4 3 -1.</_>
     <_>6 10 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 2 3 -1.</_>
     <_>8 8 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 15 2 -1.</_>
     <_>1 3 15 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 3 4 -1.</_>
     <_>8 0 1 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 1 3 -1.</_>
     <_>10 4 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 2 5 -1.</_>
     <_>10 0 1 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 16 8 -1.</_>
     <_>0 12 16 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 14 16 -1.</_>
     <_>7 0 7 16 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 8 3 -1.</_>
     <_>7 7 8 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 4 1 -1.</_>
     <_>14 0 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 3 3 -1.</_>
     <_>7 1 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 1 3 -1.</_>
     <_>7 3 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 2 5 -1.</_>
     <_>7 0 1 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 8 2 -1.</_>
     <_>4 5 4 1 2.</_>
     <_>8 6 4 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 2 6 -1.</_>
     <_>6 7 2 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 1 3 -1.</_>
     <_>9 1 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 12 6 3 -1.</_>
     <_>9 13 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 4 3 -1.</_>
     <_>4 11 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 4 12 -1.</_>
     <_>8 4 2 6 2.</_>
     <_>10 10 2 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 15 10 1 -1.</_>
     <_>10 15 5 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 4 2 2 -1.</_>
     <_>14 4 1 1 2.</_>
     <_>15 5 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 4 4 -1.</_>
     <_>0 2 2 2 2.</_>
     <_>2 4 2 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 4 2 1 -1.</_>
     <_>15 4 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 6 4 -1.</_>
     <_>11 4 2 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 5 4 -1.</_>
     <_>6 4 5 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 2 4 -1.</_>
     <_>7 7 2 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 4 15 -1.</_>
     <_>6 6 4 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 10 2 6 -1.</_>
     <_>10 12 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 2 4 -1.</_>
     <_>0 14 2 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 6 6 -1.</_>
     <_>0 3 6 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 12 3 -1.</_>
     <_>6 1 6 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 7 6 -1.</_>
     <_>4 6 7 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 15 6 1 -1.</_>
     <_>5 15 3 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 3 4 -1.</_>
     <_>10 6 1 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 4 4 -1.</_>
     <_>5 5 2 2 2.</_>
     <_>7 7 2 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 12 4 -1.</_>
     <_>8 12 6 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 2 2 -1.</_>
     <_>11 5 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 2 2 -1.</_>
     <_>0 10 1 1 2.</_>
     <_>1 11 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 6 9 -1.</_>
     <_>8 0 2 9 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 3 3 -1.</_>
     <_>8 2 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 2 2 -1.</_>
     <_>7 7 1 1 2.</_>
     <_>8 8 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 10 6 -1.</_>
     <_>1 10 10 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 5 3 -1.</_>
     <_>5 9 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 8 4 -1.</_>
     <_>4 7 8 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 8 4 -1.</_>
     <_>8 6 8 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 2 6 -1.</_>
     <_>7 3 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 2 2 -1.</_>
     <_>7 3 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 10 3 -1.</_>
     <_>3 8 10 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 7 3 -1.</_>
     <_>0 6 7 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 13 6 3 -1.</_>
     <_>2 14 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 13 12 3 -1.</_>
     <_>1 14 12 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 2 2 -1.</_>
     <_>7 7 1 1 2.</_>
     <_>8 8 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 14 4 2 -1.</_>
     <_>9 15 4 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 3 1 -1.</_>
     <_>8 11 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 13 2 2 -1.</_>
     <_>14 13 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 12 5 3 -1.</_>
     <_>4 13 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 3 6 -1.</_>
     <_>7 13 3 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 12 4 3 -1.</_>
     <_>3 13 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 2 2 -1.</_>
     <_>11 0 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 2 2 -1.</_>
     <_>7 9 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 6 9 -1.</_>
     <_>7 0 2 9 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 7 6 -1.</_>
     <_>5 8 7 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 0 1 6 -1.</_>
     <_>15 3 1 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 16 6 -1.</_>
     <_>0 13 16 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 1 4 -1.</_>
     <_>0 2 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 6 4 -1.</_>
     <_>7 0 2 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 7 3 -1.</_>
     <_>4 7 7 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 3 5 -1.</_>
     <_>5 4 1 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 3 3 -1.</_>
     <_>10 7 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 13 10 2 -1.</_>
     <_>3 14 10 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 11 2 -1.</_>
     <_>5 1 11 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 2 5 -1.</_>
     <_>8 2 1 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 8 8 -1.</_>
     <_>7 0 4 8 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 3 3 -1.</_>
     <_>6 4 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 13 11 3 -1.</_>
     <_>3 14 11 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 6 3 -1.</_>
     <_>3 2 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 6 8 -1.</_>
     <_>4 1 2 8 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 5 6 -1.</_>
     <_>1 2 5 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 6 4 -1.</_>
     <_>11 3 2 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 8 15 -1.</_>
     <_>8 5 8 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 16 5 -1.</_>
     <_>8 11 8 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 2 6 -1.</_>
     <_>7 9 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 4 12 -1.</_>
     <_>8 1 2 12 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 4 3 -1.</_>
     <_>5 1 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 12 6 3 -1.</_>
     <_>5 13 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 2 2 -1.</_>
     <_>7 7 1 1 2.</_>
     <_>8 8 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 11 3 -1.</_>
     <_>1 13 11 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 2 2 -1.</_>
     <_>7 7 1 1 2.</_>
     <_>8 8 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 6 2 -1.</_>
     <_>2 6 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 3 3 4 -1.</_>
     <_>13 5 3 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 6 10 -1.</_>
     <_>0 10 6 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 3 2 -1.</_>
     <_>8 6 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 12 2 -1.</_>
     <_>0 11 12 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 6 8 -1.</_>
     <_>10 3 2 8 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 5 3 -1.</_>
     <_>3 5 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 3 2 -1.</_>
     <_>6 7 3 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 8 2 -1.</_>
     <_>4 4 4 1 2.</_>
     <_>8 5 4 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 3 6 -1.</_>
     <_>7 0 1 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 3 8 -1.</_>
     <_>7 2 1 8 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 8 8 -1.</_>
     <_>12 8 4 8 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 14 16 -1.</_>
     <_>9 0 7 16 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 10 2 -1.</_>
     <_>3 5 5 1 2.</_>
     <_>8 6 5 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 13 6 -1.</_>
     <_>2 12 13 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 1 3 -1.</_>
     <_>7 7 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 2 2 -1.</_>
     <_>7 9 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 14 12 2 -1.</_>
     <_>3 15 12 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 7 3 -1.</_>
     <_>5 9 7 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 13 7 3 -1.</_>
     <_>4 14 7 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 3 2 -1.</_>
     <_>7 4 3 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 6 4 -1.</_>
     <_>6 0 2 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 4 2 -1.</_>
     <_>6 5 2 1 2.</_>
     <_>8 6 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 2 4 -1.</_>
     <_>8 5 1 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 8 7 -1.</_>
     <_>4 9 4 7 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 1 3 -1.</_>
     <_>9 4 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 12 5 -1.</_>
     <_>6 11 6 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 13 6 -1.</_>
     <_>3 6 13 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 6 3 -1.</_>
     <_>8 0 2 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 6 3 -1.</_>
     <_>8 0 2 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 7 2 6 -1.</_>
     <_>14 9 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 4 6 -1.</_>
     <_>9 5 4 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 15 10 -1.</_>
     <_>5 0 5 10 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 6 6 -1.</_>
     <_>7 0 2 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 4 8 -1.</_>
     <_>4 6 2 4 2.</_>
     <_>6 10 2 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 2 8 -1.</_>
     <_>7 12 2 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 8 12 -1.</_>
     <_>8 7 8 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 3 4 -1.</_>
     <_>7 3 3 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 12 12 -1.</_>
     <_>1 9 12 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 15 4 1 -1.</_>
     <_>7 15 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 11 15 -1.</_>
     <_>0 6 11 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 13 14 3 -1.</_>
     <_>1 14 14 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 3 1 -1.</_>
     <_>1 4 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 5 4 -1.</_>
     <_>5 7 5 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 2 2 -1.</_>
     <_>7 6 1 1 2.</_>
     <_>8 7 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 6 2 -1.</_>
     <_>5 0 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 12 3 -1.</_>
     <_>1 12 12 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 8 2 -1.</_>
     <_>7 5 4 1 2.</_>
     <_>11 6 4 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 2 1 -1.</_>
     <_>5 4 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 6 2 -1.</_>
     <_>9 0 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 2 6 -1.</_>
     <_>7 4 1 3 2.</_>
     <_>8 7 1 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 6 1 -1.</_>
     <_>9 0 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 2 3 -1.</_>
     <_>0 8 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 3 2 -1.</_>
     <_>2 6 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 8 -1.</_>
     <_>0 0 1 4 2.</_>
     <_>1 4 1 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 14 5 2 -1.</_>
     <_>9 15 5 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 2 2 -1.</_>
     <_>2 3 1 1 2.</_>
     <_>3 4 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 2 2 -1.</_>
     <_>7 7 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 3 4 -1.</_>
     <_>7 3 3 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 4 1 -1.</_>
     <_>5 0 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 8 8 -1.</_>
     <_>2 7 4 4 2.</_>
     <_>6 11 4 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 11 5 3 -1.</_>
     <_>4 12 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 8 8 -1.</_>
     <_>7 12 8 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 10 3 -1.</_>
     <_>9 1 5 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 2 2 -1.</_>
     <_>15 0 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 0 3 6 -1.</_>
     <_>13 2 3 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 2 5 -1.</_>
     <_>1 8 1 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 3 4 -1.</_>
     <_>3 7 1 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 3 2 -1.</_>
     <_>1 7 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 2 2 13 -1.</_>
     <_>15 2 1 13 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 3 4 -1.</_>
     <_>1 6 3 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 5 3 -1.</_>
     <_>5 9 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 6 9 -1.</_>
     <_>7 0 2 9 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 7 3 -1.</_>
     <_>6 7 7 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 0 1 4 -1.</_>
     <_>15 2 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 4 6 -1.</_>
     <_>0 3 4 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 3 5 -1.</_>
     <_>8 5 1 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 13 7 2 -1.</_>
     <_>3 14 7 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 1 6 -1.</_>
     <_>7 9 1 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 3 6 -1.</_>
     <_>8 0 1 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 1 6 -1.</_>
     <_>7 2 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 15 2 -1.</_>
     <_>0 1 15 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 2 10 -1.</_>
     <_>8 0 1 10 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 3 5 -1.</_>
     <_>7 5 1 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 12 3 -1.</_>
     <_>3 11 12 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 5 3 -1.</_>
     <_>5 9 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 1 2 -1.</_>
     <_>7 8 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 6 1 -1.</_>
     <_>7 0 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 16 2 -1.</_>
     <_>0 6 8 1 2.</_>
     <_>8 7 8 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 6 4 -1.</_>
     <_>6 0 2 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 2 3 -1.</_>
     <_>9 2 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 14 15 -1.</_>
     <_>7 0 7 15 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 8 1 -1.</_>
     <_>4 9 4 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 4 3 -1.</_>
     <_>6 4 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 13 15 3 -1.</_>
     <_>0 14 15 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 14 2 2 -1.</_>
     <_>10 15 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 5 2 -1.</_>
     <_>6 5 5 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 3 4 -1.</_>
     <_>7 0 1 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 3 4 -1.</_>
     <_>10 6 1 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 6 6 -1.</_>
     <_>2 2 2 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 7 6 -1.</_>
     <_>0 5 7 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 14 6 -1.</_>
     <_>1 12 14 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 2 2 -1.</_>
     <_>8 7 1 1 2.</_>
     <_>9 8 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 14 4 2 -1.</_>
     <_>3 15 4 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 4 2 11 -1.</_>
     <_>15 4 1 11 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 3 4 -1.</_>
     <_>5 7 1 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 9 8 -1.</_>
     <_>3 0 3 8 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 1 6 -1.</_>
     <_>8 9 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 2 5 -1.</_>
     <_>8 4 1 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 4 4 -1.</_>
     <_>6 5 2 2 2.</_>
     <_>8 7 2 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 14 16 2 -1.</_>
     <_>8 14 8 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 6 8 -1.</_>
     <_>4 8 3 4 2.</_>
     <_>7 12 3 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 2 2 -1.</_>
     <_>7 7 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 1 3 -1.</_>
     <_>6 5 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 12 4 3 -1.</_>
     <_>6 13 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 1 10 -1.</_>
     <_>8 11 1 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 16 12 -1.</_>
     <_>0 7 16 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 3 3 -1.</_>
     <_>5 3 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 6 2 -1.</_>
     <_>8 0 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 10 2 -1.</_>
     <_>0 5 5 1 2.</_>
     <_>5 6 5 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 3 2 -1.</_>
     <_>7 2 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 7 2 -1.</_>
     <_>8 2 7 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 6 9 -1.</_>
     <_>5 0 2 9 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 3 6 -1.</_>
     <_>6 11 3 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 6 7 -1.</_>
     <_>10 9 3 7 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 2 4 -1.</_>
     <_>8 5 1 2 2.</_>
     <_>9 7 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 6 1 -1.</_>
     <_>12 7 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 1 3 -1.</_>
     <_>6 1 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 6 3 -1.</_>
     <_>12 5 2 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 2 2 -1.</_>
     <_>7 7 1 1 2.</_>
     <_>8 8 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 3 4 -1.</_>
     <_>6 7 3 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 4 2 -1.</_>
     <_>6 7 2 1 2.</_>
     <_>8 8 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 4 10 -1.</_>
     <_>3 5 2 10 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 2 6 -1.</_>
     <_>7 4 1 3 2.</_>
     <_>8 7 1 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 2 3 -1.</_>
     <_>8 4 1 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 6 5 -1.</_>
     <_>8 4 2 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 12 6 -1.</_>
     <_>3 6 12 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 13 5 3 -1.</_>
     <_>1 14 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 5 6 -1.</_>
     <_>11 6 5 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 13 16 3 -1.</_>
     <_>0 14 16 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 10 8 -1.</_>
     <_>6 8 5 4 2.</_>
     <_>11 12 5 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 13 2 3 -1.</_>
     <_>7 14 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 4 1 -1.</_>
     <_>2 0 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 2 7 -1.</_>
     <_>2 9 1 7 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 9 12 6 -1.</_>
     <_>2 11 12 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 13 3 1 -1.</_>
     <_>14 13 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 3 2 -1.</_>
     <_>2 7 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 2 2 -1.</_>
     <_>1 2 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 6 3 -1.</_>
     <_>4 8 2 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 13 3 1 -1.</_>
     <_>14 13 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 4 2 -1.</_>
     <_>0 4 2 1 2.</_>
     <_>2 5 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 15 12 -1.</_>
     <_>1 8 15 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 3 3 -1.</_>
     <_>4 6 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 3 3 -1.</_>
     <_>4 4 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 9 12 -1.</_>
     <_>7 7 9 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 6 2 -1.</_>
     <_>4 3 6 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 6 3 -1.</_>
     <_>12 0 2 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 14 5 2 -1.</_>
     <_>6 15 5 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 3 2 -1.</_>
     <_>9 4 3 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 12 9 3 -1.</_>
     <_>4 13 9 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 11 3 -1.</_>
     <_>5 7 11 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 6 3 -1.</_>
     <_>10 0 2 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 4 3 -1.</_>
     <_>6 9 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 6 1 -1.</_>
     <_>8 0 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 10 1 -1.</_>
     <_>5 7 5 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 4 9 -1.</_>
     <_>7 7 2 9 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 3 2 -1.</_>
     <_>5 7 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 11 12 3 -1.</_>
     <_>3 12 12 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 9 1 3 -1.</_>
     <_>10 10 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 4 4 -1.</_>
     <_>11 1 2 2 2.</_>
     <_>13 3 2 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 3 4 10 -1.</_>
     <_>11 3 2 5 2.</_>
     <_>13 8 2 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 4 6 -1.</_>
     <_>6 6 4 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 6 8 -1.</_>
     <_>7 2 2 8 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 8 6 -1.</_>
     <_>4 11 8 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 1 2 -1.</_>
     <_>8 9 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 1 2 -1.</_>
     <_>0 1 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 4 9 -1.</_>
     <_>12 3 4 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 4 9 -1.</_>
     <_>8 0 2 9 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 2 6 -1.</_>
     <_>8 7 1 3 2.</_>
     <_>9 10 1 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 7 6 -1.</_>
     <_>0 13 7 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 2 5 -1.</_>
     <_>8 4 1 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 2 15 -1.</_>
     <_>5 6 2 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 6 6 -1.</_>
     <_>7 0 2 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 9 8 -1.</_>
     <_>7 12 9 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 2 4 -1.</_>
     <_>7 0 1 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 1 3 -1.</_>
     <_>7 9 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 4 6 -1.</_>
     <_>12 0 2 3 2.</_>
     <_>14 3 2 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 4 6 -1.</_>
     <_>1 0 2 3 2.</_>
     <_>3 3 2 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 6 3 -1.</_>
     <_>6 0 2 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 2 4 -1.</_>
     <_>7 4 2 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 13 9 3 -1.</_>
     <_>3 14 9 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 6 2 -1.</_>
     <_>5 4 3 1 2.</_>
     <_>8 5 3 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 3 6 -1.</_>
     <_>7 0 1 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 12 11 3 -1.</_>
     <_>4 13 11 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 6 3 -1.</_>
     <_>5 2 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 13 4 3 -1.</_>
     <_>10 14 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 1 3 -1.</_>
     <_>7 2 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 16 6 -1.</_>
     <_>0 12 16 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 16 6 -1.</_>
     <_>0 6 16 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 4 6 -1.</_>
     <_>6 6 4 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 4 1 -1.</_>
     <_>3 7 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 2 3 -1.</_>
     <_>8 7 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 4 1 -1.</_>
     <_>11 0 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 2 3 -1.</_>
     <_>1 5 1 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 6 8 -1.</_>
     <_>9 1 2 8 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 6 2 -1.</_>
     <_>4 4 3 1 2.</_>
     <_>7 5 3 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 14 15 -1.</_>
     <_>7 1 7 15 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 2 3 -1.</_>
     <_>11 5 1 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 2 2 -1.</_>
     <_>4 8 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 14 6 2 -1.</_>
     <_>9 15 6 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 3 5 -1.</_>
     <_>10 6 1 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 12 7 3 -1.</_>
     <_>4 13 7 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 1 3 -1.</_>
     <_>9 3 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 6 8 -1.</_>
     <_>7 0 2 8 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 2 2 -1.</_>
     <_>7 11 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 3 2 -1.</_>
     <_>7 2 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 2 2 -1.</_>
     <_>7 6 1 1 2.</_>
     <_>8 7 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 3 4 -1.</_>
     <_>6 7 3 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 1 2 -1.</_>
     <_>10 6 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 1 2 -1.</_>
     <_>7 7 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 10 10 -1.</_>
     <_>6 5 5 5 2.</_>
     <_>11 10 5 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 10 7 -1.</_>
     <_>10 9 5 7 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 2 2 -1.</_>
     <_>7 7 1 1 2.</_>
     <_>8 8 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 15 10 1 -1.</_>
     <_>5 15 5 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 1 2 -1.</_>
     <_>7 8 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 4 6 -1.</_>
     <_>6 6 4 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 6 7 -1.</_>
     <_>6 0 2 7 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 2 12 -1.</_>
     <_>5 4 1 6 2.</_>
     <_>6 10 1 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 12 3 3 -1.</_>
     <_>4 13 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 10 1 6 -1.</_>
     <_>15 13 1 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 6 5 -1.</_>
     <_>8 0 2 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 1 3 -1.</_>
     <_>6 2 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 12 1 -1.</_>
     <_>6 2 6 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 2 3 -1.</_>
     <_>5 7 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 3 7 -1.</_>
     <_>11 1 1 7 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 3 2 -1.</_>
     <_>6 3 3 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 6 3 -1.</_>
     <_>11 5 2 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 9 4 -1.</_>
     <_>0 2 9 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 2 6 -1.</_>
     <_>7 2 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 6 2 -1.</_>
     <_>2 7 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 4 2 -1.</_>
     <_>6 6 2 1 2.</_>
     <_>8 7 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 6 1 -1.</_>
     <_>6 0 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 9 6 -1.</_>
     <_>6 2 9 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 13 10 3 -1.</_>
     <_>3 14 10 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 6 3 -1.</_>
     <_>7 1 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 11 13 3 -1.</_>
     <_>2 12 13 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 3 8 -1.</_>
     <_>7 12 3 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 2 6 -1.</_>
     <_>0 5 2 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 5 3 -1.</_>
     <_>7 3 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 4 4 -1.</_>
     <_>11 4 2 2 2.</_>
     <_>13 6 2 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 8 2 -1.</_>
     <_>12 6 4 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 3 5 -1.</_>
     <_>10 0 1 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 8 9 -1.</_>
     <_>12 7 4 9 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 1 3 -1.</_>
     <_>6 5 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 3 4 -1.</_>
     <_>8 0 1 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 2 1 -1.</_>
     <_>1 3 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 14 2 2 -1.</_>
     <_>6 15 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 14 10 -1.</_>
     <_>1 9 14 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 6 7 -1.</_>
     <_>8 3 2 7 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 1 3 -1.</_>
     <_>5 11 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 14 13 -1.</_>
     <_>9 3 7 13 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 2 2 -1.</_>
     <_>6 5 1 1 2.</_>
     <_>7 6 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 6 3 -1.</_>
     <_>4 6 2 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 3 5 -1.</_>
     <_>5 4 1 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 2 4 -1.</_>
     <_>5 5 1 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 6 1 -1.</_>
     <_>2 7 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 6 10 -1.</_>
     <_>4 6 3 5 2.</_>
     <_>7 11 3 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 14 3 2 -1.</_>
     <_>5 15 3 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 5 6 -1.</_>
     <_>8 6 5 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 8 1 6 -1.</_>
     <_>11 10 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 3 10 -1.</_>
     <_>9 0 1 10 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 2 2 -1.</_>
     <_>7 9 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 6 2 -1.</_>
     <_>7 4 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 0 1 4 -1.</_>
     <_>15 2 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 7 6 -1.</_>
     <_>4 8 7 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 1 4 -1.</_>
     <_>1 2 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 3 6 -1.</_>
     <_>7 3 3 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 3 4 -1.</_>
     <_>7 6 1 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 4 8 -1.</_>
     <_>8 0 2 8 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 7 3 -1.</_>
     <_>5 9 7 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 4 6 -1.</_>
     <_>8 3 2 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 16 8 -1.</_>
     <_>0 12 16 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 6 9 -1.</_>
     <_>9 0 2 9 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 2 4 -1.</_>
     <_>7 5 1 2 2.</_>
     <_>8 7 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 13 7 3 -1.</_>
     <_>4 14 7 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 3 3 -1.</_>
     <_>10 7 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 6 3 -1.</_>
     <_>4 7 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 16 13 -1.</_>
     <_>8 2 8 13 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 8 4 -1.</_>
     <_>4 8 4 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 14 8 2 -1.</_>
     <_>8 14 4 1 2.</_>
     <_>12 15 4 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 4 2 -1.</_>
     <_>6 7 2 1 2.</_>
     <_>8 8 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 6 5 -1.</_>
     <_>7 1 2 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 6 3 -1.</_>
     <_>5 5 3 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 6 2 -1.</_>
     <_>7 0 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 1 3 -1.</_>
     <_>6 3 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 15 3 -1.</_>
     <_>0 13 15 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 3 1 9 -1.</_>
     <_>11 6 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 6 3 -1.</_>
     <_>7 0 2 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 16 2 -1.</_>
     <_>0 1 16 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 6 5 -1.</_>
     <_>8 0 2 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 7 6 -1.</_>
     <_>4 6 7 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 6 3 -1.</_>
     <_>6 0 2 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 1 3 -1.</_>
     <_>9 4 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 14 3 -1.</_>
     <_>0 13 14 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 1 6 -1.</_>
     <_>4 4 1 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 1 3 -1.</_>
     <_>5 1 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 9 6 -1.</_>
     <_>3 3 3 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 1 3 -1.</_>
     <_>10 5 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 13 5 3 -1.</_>
     <_>2 14 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 3 6 -1.</_>
     <_>8 5 1 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 2 3 -1.</_>
     <_>7 10 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 2 2 -1.</_>
     <_>7 9 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 9 6 3 -1.</_>
     <_>12 9 3 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 12 7 3 -1.</_>
     <_>5 13 7 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 4 2 -1.</_>
     <_>5 4 4 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 14 16 -1.</_>
     <_>9 0 7 16 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 3 3 -1.</_>
     <_>7 9 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 3 3 -1.</_>
     <_>5 6 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 4 12 -1.</_>
     <_>7 4 2 12 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 5 10 -1.</_>
     <_>0 11 5 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 12 3 -1.</_>
     <_>6 0 6 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 8 -1.</_>
     <_>0 0 1 4 2.</_>
     <_>1 4 1 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 2 2 -1.</_>
     <_>6 6 1 1 2.</_>
     <_>7 7 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 3 4 -1.</_>
     <_>7 7 3 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 6 2 -1.</_>
     <_>5 5 3 1 2.</_>
     <_>8 6 3 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 2 4 -1.</_>
     <_>7 7 2 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 11 2 3 -1.</_>
     <_>15 11 1 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 14 12 2 -1.</_>
     <_>1 14 6 1 2.</_>
     <_>7 15 6 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 10 1 6 -1.</_>
     <_>15 13 1 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 13 2 3 -1.</_>
     <_>7 14 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 4 2 -1.</_>
     <_>6 5 2 1 2.</_>
     <_>8 6 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 6 8 -1.</_>
     <_>10 3 2 8 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 3 1 -1.</_>
     <_>1 3 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 2 2 6 -1.</_>
     <_>14 4 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 1 6 -1.</_>
     <_>12 4 1 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 15 15 -1.</_>
     <_>1 5 15 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 6 2 -1.</_>
     <_>11 6 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 4 4 -1.</_>
     <_>10 3 2 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 1 3 -1.</_>
     <_>6 4 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 6 6 -1.</_>
     <_>7 0 2 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 2 6 -1.</_>
     <_>7 1 1 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 1 3 -1.</_>
     <_>6 4 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 6 4 -1.</_>
     <_>8 5 2 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 14 2 -1.</_>
     <_>1 11 14 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 1 3 -1.</_>
     <_>9 1 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 9 5 6 -1.</_>
     <_>11 11 5 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 4 10 -1.</_>
     <_>8 5 2 5 2.</_>
     <_>10 10 2 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 4 6 -1.</_>
     <_>1 6 4 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 6 1 -1.</_>
     <_>2 0 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 3 3 -1.</_>
     <_>7 5 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 7 6 -1.</_>
     <_>9 5 7 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 5 3 -1.</_>
     <_>2 13 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 2 2 2 -1.</_>
     <_>15 2 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 6 2 -1.</_>
     <_>3 9 3 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 1 3 -1.</_>
     <_>0 9 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 16 7 -1.</_>
     <_>8 9 8 7 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 12 3 1 -1.</_>
     <_>6 12 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 9 8 -1.</_>
     <_>7 6 9 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 10 3 -1.</_>
     <_>3 2 10 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 4 4 2 -1.</_>
     <_>12 5 4 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 4 16 -1.</_>
     <_>10 0 2 8 2.</_>
     <_>12 8 2 8 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 9 4 2 -1.</_>
     <_>3 9 2 1 2.</_>
     <_>5 10 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 3 4 -1.</_>
     <_>9 0 1 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 2 4 -1.</_>
     <_>10 3 1 2 2.</_>
     <_>11 5 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 6 6 -1.</_>
     <_>6 0 2 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 6 2 -1.</_>
     <_>10 1 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 8 12 -1.</_>
     <_>1 4 4 6 2.</_>
     <_>5 10 4 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 13 9 3 -1.</_>
     <_>7 14 9 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 1 1 15 -1.</_>
     <_>15 6 1 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 4 4 -1.</_>
     <_>10 7 2 2 2.</_>
     <_>12 9 2 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 3 3 1 -1.</_>
     <_>14 3 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
  </features>
 </cascade>
</opencv_storage>
