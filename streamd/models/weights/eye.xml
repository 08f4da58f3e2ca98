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
    <maxWeakCount>5</maxWeakCount>
    <stageThreshold>-1.5291293859481812</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>0 -1 0 -0.03271772339940071</internalNodes>
      <leafValues>1.0038437843322754 -1.0038437843322754</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1 0.01581287756562233</internalNodes>
      <leafValues>-0.6455793380737305 0.6455793380737305</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 2 -0.019049890339374542</internalNodes>
      <leafValues>0.4334583282470703 -0.4334583282470703</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 3 -0.0026557426899671555</internalNodes>
      <leafValues>0.40390491485595703 -0.40390491485595703</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 4 -0.0017474988708272576</internalNodes>
      <leafValues>0.3334016501903534 -0.3334016501903534</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>23</maxWeakCount>
    <stageThreshold>-1.29228675365448</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>0 -1 5 -0.024117890745401382</internalNodes>
      <leafValues>0.7004181742668152 -0.7004181742668152</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 6 0.1136128380894661</internalNodes>
      <leafValues>-0.5113336443901062 0.5113336443901062</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 7 -0.01910685934126377</internalNodes>
      <leafValues>0.38249871134757996 -0.38249871134757996</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 8 -0.006454672664403915</internalNodes>
      <leafValues>0.32234328985214233 -0.32234328985214233</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 9 -0.02489704266190529</internalNodes>
      <leafValues>0.24313373863697052 -0.24313373863697052</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 10 -0.0033871824853122234</internalNodes>
      <leafValues>0.23878957331180573 -0.23878957331180573</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 11 0.006077569909393787</internalNodes>
      <leafValues>0.2500675320625305 -0.2500675320625305</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 12 -0.4724433124065399</internalNodes>
      <leafValues>0.23879395425319672 -0.23879395425319672</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 13 0.013461863622069359</internalNodes>
      <leafValues>-0.23746049404144287 0.23746049404144287</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 14 -0.0015186716336756945</internalNodes>
      <leafValues>0.24863044917583466 -0.24863044917583466</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 15 0.0728425532579422</internalNodes>
      <leafValues>-0.19923833012580872 0.19923833012580872</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 16 -0.00900999829173088</internalNodes>
      <leafValues>-0.20757687091827393 0.20757687091827393</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 17 -0.004439797718077898</internalNodes>
      <leafValues>0.22103767096996307 -0.22103767096996307</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 18 0.029444608837366104</internalNodes>
      <leafValues>-0.19344289600849152 0.19344289600849152</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 19 0.0028079445473849773</internalNodes>
      <leafValues>0.1753564029932022 -0.1753564029932022</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 20 0.04177894443273544</internalNodes>
      <leafValues>-0.18304874002933502 0.18304874002933502</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 21 0.002435905858874321</internalNodes>
      <leafValues>0.2029803842306137 -0.2029803842306137</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 22 -0.2982448935508728</internalNodes>
      <leafValues>0.21350112557411194 -0.21350112557411194</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 23 -0.013807283714413643</internalNodes>
      <leafValues>0.19397301971912384 -0.19397301971912384</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 24 -0.00400872528553009</internalNodes>
      <leafValues>0.19469694793224335 -0.19469694793224335</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 25 -0.023444686084985733</internalNodes>
      <leafValues>-0.18093132972717285 0.18093132972717285</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 26 0.006543219089508057</internalNodes>
      <leafValues>-0.19530858099460602 0.19530858099460602</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 27 -0.009037691168487072</internalNodes>
      <leafValues>0.20148448646068573 -0.20148448646068573</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>74</maxWeakCount>
    <stageThreshold>-1.5903444290161133</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>0 -1 28 0.1035003513097763</internalNodes>
      <leafValues>-0.5142220258712769 0.5142220258712769</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 29 -0.005815473850816488</internalNodes>
      <leafValues>0.3873416781425476 -0.3873416781425476</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 30 -0.0013437350280582905</internalNodes>
      <leafValues>0.3334396779537201 -0.3334396779537201</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 31 -0.001966567710042</internalNodes>
      <leafValues>0.29826581478118896 -0.29826581478118896</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 32 0.00011809908028226346</internalNodes>
      <leafValues>-0.3150288760662079 0.3150288760662079</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 33 -0.025958038866519928</internalNodes>
      <leafValues>0.2945062816143036 -0.2945062816143036</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 34 0.005082244984805584</internalNodes>
      <leafValues>-0.2351551502943039 0.2351551502943039</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 35 -0.023532487452030182</internalNodes>
      <leafValues>0.2483992576599121 -0.2483992576599121</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 36 0.43548673391342163</internalNodes>
      <leafValues>-0.18088558316230774 0.18088558316230774</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 37 -0.013522949069738388</internalNodes>
      <leafValues>-0.23834119737148285 0.23834119737148285</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 38 -0.16255620121955872</internalNodes>
      <leafValues>0.1897083818912506 -0.1897083818912506</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 39 0.010918083600699902</internalNodes>
      <leafValues>0.22499467432498932 -0.22499467432498932</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 40 0.00905710831284523</internalNodes>
      <leafValues>-0.19825033843517303 0.19825033843517303</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 41 0.004206940531730652</internalNodes>
      <leafValues>-0.18449090421199799 0.18449090421199799</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 42 0.005208034999668598</internalNodes>
      <leafValues>0.19968582689762115 -0.19968582689762115</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 43 0.0038939437363296747</internalNodes>
      <leafValues>-0.1964258998632431 0.1964258998632431</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 44 0.02626451477408409</internalNodes>
      <leafValues>0.16864141821861267 -0.16864141821861267</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 45 -0.003803613130003214</internalNodes>
      <leafValues>0.18916082382202148 -0.18916082382202148</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 46 0.007349725812673569</internalNodes>
      <leafValues>-0.185127854347229 0.185127854347229</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 47 0.47975561022758484</internalNodes>
      <leafValues>-0.17054703831672668 0.17054703831672668</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 48 -0.008109478279948235</internalNodes>
      <leafValues>-0.18972907960414886 0.18972907960414886</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 49 -0.69085693359375</internalNodes>
      <leafValues>0.16679911315441132 -0.16679911315441132</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 50 -0.002595575526356697</internalNodes>
      <leafValues>-0.18562178313732147 0.18562178313732147</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 51 0.03747916221618652</internalNodes>
      <leafValues>-0.15935710072517395 0.15935710072517395</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 52 0.004242497496306896</internalNodes>
      <leafValues>0.16828086972236633 -0.16828086972236633</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 53 -0.020760569721460342</internalNodes>
      <leafValues>0.18017716705799103 -0.18017716705799103</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 54 0.004016343038529158</internalNodes>
      <leafValues>0.15887276828289032 -0.15887276828289032</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 55 0.006469872780144215</internalNodes>
      <leafValues>-0.17720621824264526 0.17720621824264526</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 56 0.000728447106666863</internalNodes>
      <leafValues>0.1557580679655075 -0.1557580679655075</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 57 -0.005947405472397804</internalNodes>
      <leafValues>0.17920315265655518 -0.17920315265655518</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 58 -0.06019711121916771</internalNodes>
      <leafValues>0.15701745450496674 -0.15701745450496674</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 59 -0.004152693320065737</internalNodes>
      <leafValues>0.17297472059726715 -0.17297472059726715</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 60 -0.001767634996213019</internalNodes>
      <leafValues>0.15770979225635529 -0.15770979225635529</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 61 -0.022721417248249054</internalNodes>
      <leafValues>-0.15810640156269073 0.15810640156269073</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 62 -0.04296642541885376</internalNodes>
      <leafValues>0.1826791614294052 -0.1826791614294052</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 63 -0.0012656254693865776</internalNodes>
      <leafValues>-0.15621523559093475 0.15621523559093475</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 64 0.039483822882175446</internalNodes>
      <leafValues>-0.15746907889842987 0.15746907889842987</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 65 0.0034749701153486967</internalNodes>
      <leafValues>0.16499100625514984 -0.16499100625514984</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 66 -0.002735335612669587</internalNodes>
      <leafValues>0.1522454470396042 -0.1522454470396042</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 67 -0.009335415437817574</internalNodes>
      <leafValues>0.1401730477809906 -0.1401730477809906</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 68 0.10257120430469513</internalNodes>
      <leafValues>0.12493589520454407 -0.12493589520454407</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 69 -0.002081488724797964</internalNodes>
      <leafValues>0.1365150660276413 -0.1365150660276413</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 70 -0.0007199911633506417</internalNodes>
      <leafValues>-0.13906823098659515 0.13906823098659515</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 71 0.004860168322920799</internalNodes>
      <leafValues>-0.13693292438983917 0.13693292438983917</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 72 0.0007473009754903615</internalNodes>
      <leafValues>0.14688631892204285 -0.14688631892204285</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 73 -0.5442860126495361</internalNodes>
      <leafValues>0.1326933354139328 -0.1326933354139328</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 74 0.0009262349340133369</internalNodes>
      <leafValues>0.15446901321411133 -0.15446901321411133</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 75 -0.001672268146649003</internalNodes>
      <leafValues>0.14395231008529663 -0.14395231008529663</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 76 0.0038794279098510742</internalNodes>
      <leafValues>-0.12618720531463623 0.12618720531463623</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 77 -0.059964895248413086</internalNodes>
      <leafValues>0.1491318792104721 -0.1491318792104721</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 78 -0.0036694658920168877</internalNodes>
      <leafValues>0.14353227615356445 -0.14353227615356445</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 79 0.00202206801623106</internalNodes>
      <leafValues>0.16047698259353638 -0.16047698259353638</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 80 -0.008884654380381107</internalNodes>
      <leafValues>0.13646931946277618 -0.13646931946277618</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 81 0.0016411823453381658</internalNodes>
      <leafValues>0.15018025040626526 -0.15018025040626526</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 82 -0.011832067742943764</internalNodes>
      <leafValues>0.13118384778499603 -0.13118384778499603</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 83 0.2170276641845703</internalNodes>
      <leafValues>-0.11907816678285599 0.11907816678285599</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 84 -0.0020937160588800907</internalNodes>
      <leafValues>-0.15518714487552643 0.15518714487552643</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 85 -0.0015192918945103884</internalNodes>
      <leafValues>0.13857555389404297 -0.13857555389404297</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 86 -0.0018285021651536226</internalNodes>
      <leafValues>0.13109762966632843 -0.13109762966632843</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 87 0.0006547999801114202</internalNodes>
      <leafValues>0.13683903217315674 -0.13683903217315674</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 88 -0.23989641666412354</internalNodes>
      <leafValues>0.14705197513103485 -0.14705197513103485</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 89 0.01271192915737629</internalNodes>
      <leafValues>0.1519787609577179 -0.1519787609577179</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 90 0.34085696935653687</internalNodes>
      <leafValues>-0.14281317591667175 0.14281317591667175</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 91 0.0009490451775491238</internalNodes>
      <leafValues>0.1444055289030075 -0.1444055289030075</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 92 -0.0024784253910183907</internalNodes>
      <leafValues>0.1295592188835144 -0.1295592188835144</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 93 0.022177215665578842</internalNodes>
      <leafValues>-0.13591299951076508 0.13591299951076508</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 94 -0.015090050175786018</internalNodes>
      <leafValues>0.1381884515285492 -0.1381884515285492</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 95 -0.0005567545304074883</internalNodes>
      <leafValues>-0.12486030161380768 0.12486030161380768</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 96 -0.017827197909355164</internalNodes>
      <leafValues>0.12910521030426025 -0.12910521030426025</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 97 -0.001178549020551145</internalNodes>
      <leafValues>-0.1259916126728058 0.1259916126728058</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 98 -0.014454059302806854</internalNodes>
      <leafValues>0.1387327015399933 -0.1387327015399933</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 99 0.0017949184402823448</internalNodes>
      <leafValues>-0.12811943888664246 0.12811943888664246</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 100 0.015584043227136135</internalNodes>
      <leafValues>0.1258183717727661 -0.1258183717727661</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 101 0.0051925512962043285</internalNodes>
      <leafValues>-0.13435238599777222 0.13435238599777222</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>100</maxWeakCount>
    <stageThreshold>-1.5696073770523071</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>0 -1 102 -0.08318157494068146</internalNodes>
      <leafValues>0.3891597390174866 -0.3891597390174866</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 103 0.07324105501174927</internalNodes>
      <leafValues>-0.3087819516658783 0.3087819516658783</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 104 -0.010641230270266533</internalNodes>
      <leafValues>0.23052436113357544 -0.23052436113357544</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 105 -0.008538694120943546</internalNodes>
      <leafValues>0.23707839846611023 -0.23707839846611023</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 106 -0.003988167271018028</internalNodes>
      <leafValues>-0.1988716572523117 0.1988716572523117</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 107 -0.001487493747845292</internalNodes>
      <leafValues>0.2099248319864273 -0.2099248319864273</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 108 -0.0004402637714520097</internalNodes>
      <leafValues>-0.17472296953201294 0.17472296953201294</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 109 -0.001431231270544231</internalNodes>
      <leafValues>0.19362135231494904 -0.19362135231494904</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 110 -0.004526690114289522</internalNodes>
      <leafValues>0.16698381304740906 -0.16698381304740906</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 111 -0.033171508461236954</internalNodes>
      <leafValues>0.19385114312171936 -0.19385114312171936</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 112 0.18152879178524017</internalNodes>
      <leafValues>-0.17186279594898224 0.17186279594898224</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 113 -0.021281395107507706</internalNodes>
      <leafValues>-0.19473522901535034 0.19473522901535034</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 114 -0.4533807039260864</internalNodes>
      <leafValues>0.20005273818969727 -0.20005273818969727</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 115 0.007563237100839615</internalNodes>
      <leafValues>0.19625677168369293 -0.19625677168369293</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 116 -0.009220690466463566</internalNodes>
      <leafValues>0.16967728734016418 -0.16967728734016418</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 117 -0.0018180302577093244</internalNodes>
      <leafValues>-0.17630116641521454 0.17630116641521454</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 118 -0.007461432833224535</internalNodes>
      <leafValues>0.1951303482055664 -0.1951303482055664</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 119 -0.00045398861402645707</internalNodes>
      <leafValues>-0.17229948937892914 0.17229948937892914</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 120 -0.0076760184019804</internalNodes>
      <leafValues>0.17101170122623444 -0.17101170122623444</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 121 -0.03418833762407303</internalNodes>
      <leafValues>-0.1607351452112198 0.1607351452112198</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 122 0.010273363441228867</internalNodes>
      <leafValues>-0.15452063083648682 0.15452063083648682</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 123 -0.004183528944849968</internalNodes>
      <leafValues>-0.1636020541191101 0.1636020541191101</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 124 -0.004719817545264959</internalNodes>
      <leafValues>0.15940099954605103 -0.15940099954605103</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 125 0.44942671060562134</internalNodes>
      <leafValues>-0.15102896094322205 0.15102896094322205</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 126 0.0029525889549404383</internalNodes>
      <leafValues>0.19603700935840607 -0.19603700935840607</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 127 -0.13177454471588135</internalNodes>
      <leafValues>0.14686988294124603 -0.14686988294124603</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 128 0.0029860360082238913</internalNodes>
      <leafValues>0.1523064821958542 -0.1523064821958542</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 129 -0.025271421298384666</internalNodes>
      <leafValues>0.16032931208610535 -0.16032931208610535</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 130 0.003684211988002062</internalNodes>
      <leafValues>0.15075814723968506 -0.15075814723968506</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 131 0.024484027177095413</internalNodes>
      <leafValues>-0.15102148056030273 0.15102148056030273</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 132 0.0007778784492984414</internalNodes>
      <leafValues>0.14585211873054504 -0.14585211873054504</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 133 0.04344560578465462</internalNodes>
      <leafValues>-0.14179730415344238 0.14179730415344238</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 134 -0.004761483520269394</internalNodes>
      <leafValues>-0.14286553859710693 0.14286553859710693</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 135 -0.023137131705880165</internalNodes>
      <leafValues>0.1434388905763626 -0.1434388905763626</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 136 -0.0030621029436588287</internalNodes>
      <leafValues>0.13492617011070251 -0.13492617011070251</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 137 0.0030399758834391832</internalNodes>
      <leafValues>-0.13850386440753937 0.13850386440753937</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 138 -0.0020167080219835043</internalNodes>
      <leafValues>0.12761269509792328 -0.12761269509792328</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 139 -0.002420018892735243</internalNodes>
      <leafValues>0.12944026291370392 -0.12944026291370392</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 140 -0.08363159000873566</internalNodes>
      <leafValues>-0.13986709713935852 0.13986709713935852</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 141 -0.008240612223744392</internalNodes>
      <leafValues>0.11880052834749222 -0.11880052834749222</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 142 -0.010315097868442535</internalNodes>
      <leafValues>0.13703718781471252 -0.13703718781471252</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 143 -0.0024573146365582943</internalNodes>
      <leafValues>0.12275499105453491 -0.12275499105453491</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 144 -0.0023295562714338303</internalNodes>
      <leafValues>-0.12894411385059357 0.12894411385059357</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 145 -0.027986429631710052</internalNodes>
      <leafValues>0.12758681178092957 -0.12758681178092957</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 146 0.0015988568775355816</internalNodes>
      <leafValues>0.140229731798172 -0.140229731798172</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 147 -0.007671019993722439</internalNodes>
      <leafValues>0.12535211443901062 -0.12535211443901062</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 148 -0.001697610248811543</internalNodes>
      <leafValues>0.1462964564561844 -0.1462964564561844</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 149 0.0016916996100917459</internalNodes>
      <leafValues>0.11657062917947769 -0.11657062917947769</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 150 0.013117059133946896</internalNodes>
      <leafValues>-0.12253855913877487 0.12253855913877487</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 151 -0.01159297488629818</internalNodes>
      <leafValues>0.1392824798822403 -0.1392824798822403</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 152 -0.007643897086381912</internalNodes>
      <leafValues>0.11774907261133194 -0.11774907261133194</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 153 -0.007524440996348858</internalNodes>
      <leafValues>-0.15052399039268494 0.15052399039268494</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 154 0.008899690583348274</internalNodes>
      <leafValues>-0.1384236067533493 0.1384236067533493</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 155 0.0021427632309496403</internalNodes>
      <leafValues>0.13275928795337677 -0.13275928795337677</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 156 -0.21782223880290985</internalNodes>
      <leafValues>0.11438962817192078 -0.11438962817192078</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 157 0.0015388480387628078</internalNodes>
      <leafValues>0.13613465428352356 -0.13613465428352356</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 158 0.6024658679962158</internalNodes>
      <leafValues>-0.13447584211826324 0.13447584211826324</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 159 0.0020193103700876236</internalNodes>
      <leafValues>-0.14096055924892426 0.14096055924892426</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 160 -0.004432739689946175</internalNodes>
      <leafValues>0.12815549969673157 -0.12815549969673157</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 161 0.0008691401453688741</internalNodes>
      <leafValues>0.11672709137201309 -0.11672709137201309</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 162 -0.01148061640560627</internalNodes>
      <leafValues>0.12142055481672287 -0.12142055481672287</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 163 -0.004643830470740795</internalNodes>
      <leafValues>-0.11734519153833389 0.11734519153833389</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 164 0.013556169345974922</internalNodes>
      <leafValues>-0.13556785881519318 0.13556785881519318</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 165 -0.08338665962219238</internalNodes>
      <leafValues>0.11080444604158401 -0.11080444604158401</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 166 0.004351185634732246</internalNodes>
      <leafValues>0.1317807137966156 -0.1317807137966156</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 167 -0.01339628268033266</internalNodes>
      <leafValues>0.12794269621372223 -0.12794269621372223</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 168 0.007759330328553915</internalNodes>
      <leafValues>0.12144695222377777 -0.12144695222377777</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 169 0.010541832074522972</internalNodes>
      <leafValues>-0.12579891085624695 0.12579891085624695</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 170 0.20020702481269836</internalNodes>
      <leafValues>-0.12504024803638458 0.12504024803638458</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 171 -0.002698528114706278</internalNodes>
      <leafValues>0.10581441223621368 -0.10581441223621368</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 172 0.004741242621093988</internalNodes>
      <leafValues>0.11715640127658844 -0.11715640127658844</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 173 -0.6694008111953735</internalNodes>
      <leafValues>0.11603519320487976 -0.11603519320487976</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 174 -0.11255396902561188</internalNodes>
      <leafValues>-0.12935909628868103 0.12935909628868103</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 175 0.004717215429991484</internalNodes>
      <leafValues>-0.11572977900505066 0.11572977900505066</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 176 0.0014906348660588264</internalNodes>
      <leafValues>0.12905530631542206 -0.12905530631542206</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 177 0.08672906458377838</internalNodes>
      <leafValues>-0.11327420920133591 0.11327420920133591</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 178 -0.0007642079144716263</internalNodes>
      <leafValues>0.10600964725017548 -0.10600964725017548</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 179 -0.0004279722925275564</internalNodes>
      <leafValues>-0.10978828370571136 0.10978828370571136</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 180 0.005030994303524494</internalNodes>
      <leafValues>-0.1163993775844574 0.1163993775844574</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 181 0.0020013200119137764</internalNodes>
      <leafValues>0.11345190554857254 -0.11345190554857254</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 182 -0.004412360489368439</internalNodes>
      <leafValues>0.1009400263428688 -0.1009400263428688</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 183 0.002170692663639784</internalNodes>
      <leafValues>0.11888159811496735 -0.11888159811496735</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 184 -0.01769809052348137</internalNodes>
      <leafValues>0.10405652970075607 -0.10405652970075607</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 185 -0.0024405433796346188</internalNodes>
      <leafValues>-0.10540870577096939 0.10540870577096939</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 186 0.02403949573636055</internalNodes>
      <leafValues>-0.09603191167116165 0.09603191167116165</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 187 0.00503779761493206</internalNodes>
      <leafValues>0.11177495121955872 -0.11177495121955872</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 188 0.29008257389068604</internalNodes>
      <leafValues>-0.10730831325054169 0.10730831325054169</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 189 0.00029323488706722856</internalNodes>
      <leafValues>0.11441445350646973 -0.11441445350646973</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 190 0.001647663302719593</internalNodes>
      <leafValues>0.10099942982196808 -0.10099942982196808</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 191 0.004237497691065073</internalNodes>
      <leafValues>-0.10644549876451492 0.10644549876451492</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 192 -0.0009711739839985967</internalNodes>
      <leafValues>0.11150719970464706 -0.11150719970464706</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 193 -0.005907666869461536</internalNodes>
      <leafValues>0.11115455627441406 -0.11115455627441406</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 194 0.2670709490776062</internalNodes>
      <leafValues>-0.10535634309053421 0.10535634309053421</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 195 0.0019982338417321444</internalNodes>
      <leafValues>0.1156470850110054 -0.1156470850110054</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 196 -0.01799977570772171</internalNodes>
      <leafValues>0.1131507083773613 -0.1131507083773613</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 197 0.03685034066438675</internalNodes>
      <leafValues>0.10932917147874832 -0.10932917147874832</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 198 -0.020196054130792618</internalNodes>
      <leafValues>0.10954363644123077 -0.10954363644123077</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 199 -0.012465649284422398</internalNodes>
      <leafValues>0.11092183738946915 -0.11092183738946915</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 200 -0.016525745391845703</internalNodes>
      <leafValues>0.11759013682603836 -0.11759013682603836</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 201 -0.05951039493083954</internalNodes>
      <leafValues>0.10296091437339783 -0.10296091437339783</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>100</maxWeakCount>
    <stageThreshold>-1.2641146183013916</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>0 -1 202 -0.0341806560754776</internalNodes>
      <leafValues>0.33651238679885864 -0.33651238679885864</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 203 -0.4151192605495453</internalNodes>
      <leafValues>0.2767125070095062 -0.2767125070095062</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 204 0.0030002843122929335</internalNodes>
      <leafValues>-0.22268766164779663 0.22268766164779663</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 205 -0.0063982997089624405</internalNodes>
      <leafValues>0.2080562710762024 -0.2080562710762024</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 206 -0.003245995845645666</internalNodes>
      <leafValues>0.1937047392129898 -0.1937047392129898</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 207 -0.0021418831311166286</internalNodes>
      <leafValues>-0.19831325113773346 0.19831325113773346</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 208 -0.0026275489944964647</internalNodes>
      <leafValues>0.21270884573459625 -0.21270884573459625</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 209 0.006812426261603832</internalNodes>
      <leafValues>-0.1784319281578064 0.1784319281578064</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 210 -0.0030369265004992485</internalNodes>
      <leafValues>-0.1763160526752472 0.1763160526752472</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 211 0.10074596107006073</internalNodes>
      <leafValues>-0.16306500136852264 0.16306500136852264</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 212 -0.23350563645362854</internalNodes>
      <leafValues>0.14300090074539185 -0.14300090074539185</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 213 -0.00981585681438446</internalNodes>
      <leafValues>0.20799098908901215 -0.20799098908901215</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 214 -0.0011412989115342498</internalNodes>
      <leafValues>0.15300677716732025 -0.15300677716732025</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 215 -0.0032421941868960857</internalNodes>
      <leafValues>0.14454583823680878 -0.14454583823680878</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 216 0.005059054587036371</internalNodes>
      <leafValues>-0.15000303089618683 0.15000303089618683</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 217 0.014807714149355888</internalNodes>
      <leafValues>0.13885913789272308 -0.13885913789272308</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 218 0.004064363893121481</internalNodes>
      <leafValues>-0.14500735700130463 0.14500735700130463</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 219 -0.0840427577495575</internalNodes>
      <leafValues>0.13556674122810364 -0.13556674122810364</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 220 0.1293426752090454</internalNodes>
      <leafValues>-0.14593324065208435 0.14593324065208435</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 221 -0.004923822823911905</internalNodes>
      <leafValues>-0.16056786477565765 0.16056786477565765</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 222 0.009110966697335243</internalNodes>
      <leafValues>-0.12091157585382462 0.12091157585382462</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 223 0.014825706370174885</internalNodes>
      <leafValues>0.16343393921852112 -0.16343393921852112</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 224 -0.0025521006900817156</internalNodes>
      <leafValues>0.12998399138450623 -0.12998399138450623</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 225 -0.6358289122581482</internalNodes>
      <leafValues>0.12557081878185272 -0.12557081878185272</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 226 -0.006529259495437145</internalNodes>
      <leafValues>-0.15701770782470703 0.15701770782470703</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 227 0.3673854470252991</internalNodes>
      <leafValues>-0.14816081523895264 0.14816081523895264</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 228 0.002664359752088785</internalNodes>
      <leafValues>0.1541513055562973 -0.1541513055562973</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 229 0.0012271814048290253</internalNodes>
      <leafValues>-0.11734480410814285 0.11734480410814285</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 230 0.0032197486143559217</internalNodes>
      <leafValues>0.1354999542236328 -0.1354999542236328</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 231 -0.0070322779938578606</internalNodes>
      <leafValues>0.13689932227134705 -0.13689932227134705</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 232 -0.005241521168500185</internalNodes>
      <leafValues>-0.1405543088912964 0.1405543088912964</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 233 0.006372495554387569</internalNodes>
      <leafValues>-0.1657831072807312 0.1657831072807312</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 234 0.01044071651995182</internalNodes>
      <leafValues>0.13485842943191528 -0.13485842943191528</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 235 -0.06998617947101593</internalNodes>
      <leafValues>0.13918709754943848 -0.13918709754943848</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 236 -0.0017446221318095922</internalNodes>
      <leafValues>-0.14533701539039612 0.14533701539039612</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 237 0.03169398009777069</internalNodes>
      <leafValues>-0.12323323637247086 0.12323323637247086</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 238 -0.011308636516332626</internalNodes>
      <leafValues>-0.13869807124137878 0.13869807124137878</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 239 0.00649382546544075</internalNodes>
      <leafValues>-0.12515851855278015 0.12515851855278015</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 240 -0.0058158403262495995</internalNodes>
      <leafValues>0.11355249583721161 -0.11355249583721161</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 241 -0.0023339504841715097</internalNodes>
      <leafValues>-0.11414654552936554 0.11414654552936554</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 242 -0.12141025066375732</internalNodes>
      <leafValues>0.1332574039697647 -0.1332574039697647</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 243 0.005570763722062111</internalNodes>
      <leafValues>0.13606968522071838 -0.13606968522071838</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 244 0.37580326199531555</internalNodes>
      <leafValues>-0.13199324905872345 0.13199324905872345</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 245 -0.000430971005698666</internalNodes>
      <leafValues>0.11886963248252869 -0.11886963248252869</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 246 0.040486887097358704</internalNodes>
      <leafValues>-0.11355341970920563 0.11355341970920563</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 247 -0.007440968416631222</internalNodes>
      <leafValues>-0.1351424753665924 0.1351424753665924</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 248 0.4009995460510254</internalNodes>
      <leafValues>-0.12323468178510666 0.12323468178510666</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 249 0.0022306402679532766</internalNodes>
      <leafValues>0.15161941945552826 -0.15161941945552826</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 250 -0.03692350164055824</internalNodes>
      <leafValues>0.11443988233804703 -0.11443988233804703</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 251 -0.0018815030343830585</internalNodes>
      <leafValues>-0.15314294397830963 0.15314294397830963</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 252 0.005892492830753326</internalNodes>
      <leafValues>-0.12906910479068756 0.12906910479068756</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 253 -0.007400454021990299</internalNodes>
      <leafValues>-0.12427961826324463 0.12427961826324463</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 254 -0.2217801958322525</internalNodes>
      <leafValues>0.1284489780664444 -0.1284489780664444</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 255 0.017607297748327255</internalNodes>
      <leafValues>0.11304329335689545 -0.11304329335689545</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 256 -0.004316425882279873</internalNodes>
      <leafValues>0.13081692159175873 -0.13081692159175873</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 257 0.0014548107283189893</internalNodes>
      <leafValues>0.11980119347572327 -0.11980119347572327</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 258 -0.0011564228916540742</internalNodes>
      <leafValues>0.12762561440467834 -0.12762561440467834</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 259 0.003799326252192259</internalNodes>
      <leafValues>-0.11140772700309753 0.11140772700309753</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 260 -0.0022222979459911585</internalNodes>
      <leafValues>0.11457863450050354 -0.11457863450050354</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 261 0.3979722857475281</internalNodes>
      <leafValues>-0.10673350840806961 0.10673350840806961</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 262 0.0012712820898741484</internalNodes>
      <leafValues>0.12396703660488129 -0.12396703660488129</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 263 0.13729777932167053</internalNodes>
      <leafValues>-0.1081303134560585 0.1081303134560585</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 264 0.0018428013427183032</internalNodes>
      <leafValues>0.11970417201519012 -0.11970417201519012</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 265 -0.5765051245689392</internalNodes>
      <leafValues>0.1212025135755539 -0.1212025135755539</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 266 -0.0023066187277436256</internalNodes>
      <leafValues>-0.1247306540608406 0.1247306540608406</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 267 -0.006460284814238548</internalNodes>
      <leafValues>0.11835379898548126 -0.11835379898548126</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 268 -0.012839986011385918</internalNodes>
      <leafValues>-0.1126878559589386 0.1126878559589386</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 269 0.00696933176368475</internalNodes>
      <leafValues>-0.12001438438892365 0.12001438438892365</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 270 -0.0005626063793897629</internalNodes>
      <leafValues>-0.12149278819561005 0.12149278819561005</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 271 -0.034487463533878326</internalNodes>
      <leafValues>0.11471620202064514 -0.11471620202064514</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 272 0.0029766857624053955</internalNodes>
      <leafValues>0.11789882183074951 -0.11789882183074951</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 273 -0.007168636657297611</internalNodes>
      <leafValues>0.12242389470338821 -0.12242389470338821</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 274 0.00449238158762455</internalNodes>
      <leafValues>-0.10085756331682205 0.10085756331682205</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 275 0.0008139717974700034</internalNodes>
      <leafValues>0.12336686253547668 -0.12336686253547668</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 276 0.02692592144012451</internalNodes>
      <leafValues>-0.09519804269075394 0.09519804269075394</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 277 -0.010785778984427452</internalNodes>
      <leafValues>-0.1154879629611969 0.1154879629611969</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 278 0.27268218994140625</internalNodes>
      <leafValues>-0.11010351032018661 0.11010351032018661</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 279 0.0026764690410345793</internalNodes>
      <leafValues>0.1140451654791832 -0.1140451654791832</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 280 -0.04980252683162689</internalNodes>
      <leafValues>0.10051081329584122 -0.10051081329584122</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 281 -0.020477738231420517</internalNodes>
      <leafValues>0.11004000157117844 -0.11004000157117844</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 282 0.00269266776740551</internalNodes>
      <leafValues>-0.10619337856769562 0.10619337856769562</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 283 -0.0011538873659446836</internalNodes>
      <leafValues>0.10321388393640518 -0.10321388393640518</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 284 0.0026752601843327284</internalNodes>
      <leafValues>-0.10553021728992462 0.10553021728992462</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 285 0.006739187985658646</internalNodes>
      <leafValues>0.10664613544940948 -0.10664613544940948</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 286 0.006450394634157419</internalNodes>
      <leafValues>-0.10892479121685028 0.10892479121685028</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 287 -0.03401657193899155</internalNodes>
      <leafValues>-0.09708508104085922 0.09708508104085922</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 288 0.0004795711429324001</internalNodes>
      <leafValues>-0.10158242285251617 0.10158242285251617</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 289 -0.0013946127146482468</internalNodes>
      <leafValues>0.1020708754658699 -0.1020708754658699</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 290 -0.0024580853059887886</internalNodes>
      <leafValues>0.10090631991624832 -0.10090631991624832</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 291 -0.0028449315577745438</internalNodes>
      <leafValues>-0.10385271906852722 0.10385271906852722</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 292 0.006277522537857294</internalNodes>
      <leafValues>-0.10318932682275772 0.10318932682275772</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 293 0.006855860352516174</internalNodes>
      <leafValues>0.11786049604415894 -0.11786049604415894</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 294 0.018682867288589478</internalNodes>
      <leafValues>-0.08910267055034637 0.08910267055034637</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 295 0.0035599065013229847</internalNodes>
      <leafValues>0.10972960293292999 -0.10972960293292999</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 296 0.38628095388412476</internalNodes>
      <leafValues>-0.09143408387899399 0.09143408387899399</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 297 0.0020287628285586834</internalNodes>
      <leafValues>0.12125673145055771 -0.12125673145055771</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 298 -0.011506420560181141</internalNodes>
      <leafValues>0.10125969350337982 -0.10125969350337982</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 299 0.0002887313312385231</internalNodes>
      <leafValues>0.10653027147054672 -0.10653027147054672</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 300 -0.021138988435268402</internalNodes>
      <leafValues>0.08918842673301697 -0.08918842673301697</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 301 -0.0035796533338725567</internalNodes>
      <leafValues>0.09320669621229172 -0.09320669621229172</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>100</maxWeakCount>
    <stageThreshold>-1.3278321027755737</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>0 -1 302 0.13616174459457397</internalNodes>
      <leafValues>-0.2988480031490326 0.2988480031490326</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 303 -0.010521997697651386</internalNodes>
      <leafValues>0.23708008229732513 -0.23708008229732513</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 304 -0.006693434901535511</internalNodes>
      <leafValues>0.2061726599931717 -0.2061726599931717</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 305 -0.009938113391399384</internalNodes>
      <leafValues>0.1940593272447586 -0.1940593272447586</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 306 -0.01739182509481907</internalNodes>
      <leafValues>0.1839505285024643 -0.1839505285024643</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 307 0.002284221351146698</internalNodes>
      <leafValues>-0.15647047758102417 0.15647047758102417</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 308 0.030756672844290733</internalNodes>
      <leafValues>-0.1843767762184143 0.1843767762184143</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 309 -0.0017509701428934932</internalNodes>
      <leafValues>-0.14354869723320007 0.14354869723320007</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 310 -0.3937859535217285</internalNodes>
      <leafValues>0.17858566343784332 -0.17858566343784332</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 311 0.12551048398017883</internalNodes>
      <leafValues>-0.16292349994182587 0.16292349994182587</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 312 0.0009801997803151608</internalNodes>
      <leafValues>-0.16515839099884033 0.16515839099884033</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 313 -0.0033837417140603065</internalNodes>
      <leafValues>0.13903245329856873 -0.13903245329856873</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 314 0.1986832618713379</internalNodes>
      <leafValues>-0.15096543729305267 0.15096543729305267</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 315 -0.00188483449164778</internalNodes>
      <leafValues>-0.15402884781360626 0.15402884781360626</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 316 0.010160399600863457</internalNodes>
      <leafValues>-0.1493152678012848 0.1493152678012848</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 317 -0.008981822058558464</internalNodes>
      <leafValues>-0.1414511650800705 0.1414511650800705</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 318 -0.01088295504450798</internalNodes>
      <leafValues>0.1564047932624817 -0.1564047932624817</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 319 -0.02337849698960781</internalNodes>
      <leafValues>-0.1417047083377838 0.1417047083377838</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 320 0.011368632316589355</internalNodes>
      <leafValues>-0.1452048122882843 0.1452048122882843</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 321 -0.12994001805782318</internalNodes>
      <leafValues>0.13380083441734314 -0.13380083441734314</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 322 0.0015754889464005828</internalNodes>
      <leafValues>0.13156931102275848 -0.13156931102275848</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 323 0.42238688468933105</internalNodes>
      <leafValues>-0.1425483077764511 0.1425483077764511</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 324 -0.017574943602085114</internalNodes>
      <leafValues>-0.13592752814292908 0.13592752814292908</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 325 -0.006660565733909607</internalNodes>
      <leafValues>0.14964686334133148 -0.14964686334133148</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 326 0.0044704582542181015</internalNodes>
      <leafValues>-0.13086217641830444 0.13086217641830444</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 327 0.001198377227410674</internalNodes>
      <leafValues>0.14344175159931183 -0.14344175159931183</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 328 -0.0020680350717157125</internalNodes>
      <leafValues>0.1390547752380371 -0.1390547752380371</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 329 -0.002058480167761445</internalNodes>
      <leafValues>0.125100240111351 -0.125100240111351</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 330 -0.01652190461754799</internalNodes>
      <leafValues>0.11786200851202011 -0.11786200851202011</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 331 0.007355240639299154</internalNodes>
      <leafValues>0.12379594892263412 -0.12379594892263412</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 332 -0.009762554429471493</internalNodes>
      <leafValues>0.12737250328063965 -0.12737250328063965</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 333 -0.003790919901803136</internalNodes>
      <leafValues>-0.12179876118898392 0.12179876118898392</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 334 -0.006049923598766327</internalNodes>
      <leafValues>0.11512800306081772 -0.11512800306081772</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 335 0.001584490411914885</internalNodes>
      <leafValues>0.13026398420333862 -0.13026398420333862</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 336 -0.32919058203697205</internalNodes>
      <leafValues>0.10509529709815979 -0.10509529709815979</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 337 0.0002576213446445763</internalNodes>
      <leafValues>-0.14138911664485931 0.14138911664485931</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 338 0.008690860122442245</internalNodes>
      <leafValues>-0.09668312221765518 0.09668312221765518</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 339 0.002677694894373417</internalNodes>
      <leafValues>0.13261088728904724 -0.13261088728904724</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 340 -0.010168859735131264</internalNodes>
      <leafValues>0.10949768871068954 -0.10949768871068954</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 341 0.0023522661067545414</internalNodes>
      <leafValues>0.12795832753181458 -0.12795832753181458</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 342 0.06302572786808014</internalNodes>
      <leafValues>-0.11120151728391647 0.11120151728391647</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 343 -0.0010878685861825943</internalNodes>
      <leafValues>-0.11951034516096115 0.11951034516096115</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 344 -0.035097554326057434</internalNodes>
      <leafValues>0.12880171835422516 -0.12880171835422516</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 345 0.000717209535650909</internalNodes>
      <leafValues>0.1083388477563858 -0.1083388477563858</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 346 0.009927948005497456</internalNodes>
      <leafValues>-0.10752967745065689 0.10752967745065689</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 347 -0.005362753756344318</internalNodes>
      <leafValues>-0.12029857933521271 0.12029857933521271</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 348 0.05045216158032417</internalNodes>
      <leafValues>-0.10470353066921234 0.10470353066921234</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 349 -0.005406836047768593</internalNodes>
      <leafValues>-0.11531174182891846 0.11531174182891846</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 350 0.2952391803264618</internalNodes>
      <leafValues>-0.11193624883890152 0.11193624883890152</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 351 -0.005890138912945986</internalNodes>
      <leafValues>-0.12284599989652634 0.12284599989652634</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 352 0.0016823934856802225</internalNodes>
      <leafValues>-0.11560310423374176 0.11560310423374176</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 353 -0.0022116312757134438</internalNodes>
      <leafValues>0.10026038438081741 -0.10026038438081741</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 354 0.01662500575184822</internalNodes>
      <leafValues>-0.10298711806535721 0.10298711806535721</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 355 0.0010450349655002356</internalNodes>
      <leafValues>0.10875563323497772 -0.10875563323497772</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 356 -0.1732826828956604</internalNodes>
      <leafValues>0.10791642218828201 -0.10791642218828201</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 357 -0.003370960708707571</internalNodes>
      <leafValues>-0.11575581133365631 0.11575581133365631</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 358 0.009234927594661713</internalNodes>
      <leafValues>-0.11361733078956604 0.11361733078956604</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 359 0.0019548237323760986</internalNodes>
      <leafValues>0.1179371103644371 -0.1179371103644371</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 360 0.0007304893806576729</internalNodes>
      <leafValues>-0.1001119464635849 0.1001119464635849</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 361 -0.0013947312254458666</internalNodes>
      <leafValues>-0.11197813600301743 0.11197813600301743</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 362 -0.014623948372900486</internalNodes>
      <leafValues>0.09333988279104233 -0.09333988279104233</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 363 0.005125012248754501</internalNodes>
      <leafValues>-0.11763760447502136 0.11763760447502136</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 364 0.0029560462571680546</internalNodes>
      <leafValues>-0.11254454404115677 0.11254454404115677</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 365 0.000660772668197751</internalNodes>
      <leafValues>0.09968771040439606 -0.09968771040439606</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 366 -0.003287991276010871</internalNodes>
      <leafValues>0.11217738687992096 -0.11217738687992096</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 367 -0.0015058994758874178</internalNodes>
      <leafValues>0.10411263257265091 -0.10411263257265091</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 368 0.02497098222374916</internalNodes>
      <leafValues>0.09587716311216354 -0.09587716311216354</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 369 0.002002287656068802</internalNodes>
      <leafValues>-0.09909985214471817 0.09909985214471817</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 370 0.0011077321832999587</internalNodes>
      <leafValues>0.11437816917896271 -0.11437816917896271</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 371 -0.008344177156686783</internalNodes>
      <leafValues>0.09269637614488602 -0.09269637614488602</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 372 0.0013391046086326241</internalNodes>
      <leafValues>0.09631037712097168 -0.09631037712097168</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 373 -0.004603968001902103</internalNodes>
      <leafValues>0.09905567020177841 -0.09905567020177841</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 374 -0.0012835171073675156</internalNodes>
      <leafValues>-0.09666940569877625 0.09666940569877625</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 375 -0.005596620496362448</internalNodes>
      <leafValues>0.09649641066789627 -0.09649641066789627</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 376 0.0014207481872290373</internalNodes>
      <leafValues>0.11736072599887848 -0.11736072599887848</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 377 -0.5249131917953491</internalNodes>
      <leafValues>0.10393865406513214 -0.10393865406513214</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 378 0.0031167054548859596</internalNodes>
      <leafValues>0.11502432078123093 -0.11502432078123093</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 379 0.07623527199029922</internalNodes>
      <leafValues>-0.09704817831516266 0.09704817831516266</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 380 -0.0012180308112874627</internalNodes>
      <leafValues>0.10616544634103775 -0.10616544634103775</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 381 0.0007270401692949235</internalNodes>
      <leafValues>0.09472494572401047 -0.09472494572401047</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 382 0.004522874020040035</internalNodes>
      <leafValues>-0.09483574330806732 0.09483574330806732</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 383 0.004457990638911724</internalNodes>
      <leafValues>-0.11758117377758026 0.11758117377758026</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 384 -0.27031368017196655</internalNodes>
      <leafValues>0.104401133954525 -0.104401133954525</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 385 0.00920991413295269</internalNodes>
      <leafValues>-0.09378419071435928 0.09378419071435928</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 386 -0.011917512863874435</internalNodes>
      <leafValues>0.10397783666849136 -0.10397783666849136</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 387 -0.20794376730918884</internalNodes>
      <leafValues>0.09644712507724762 -0.09644712507724762</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 388 -0.002679988509044051</internalNodes>
      <leafValues>-0.10562437027692795 0.10562437027692795</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 389 -0.004043215420097113</internalNodes>
      <leafValues>0.10186994820833206 -0.10186994820833206</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 390 0.0011734669096767902</internalNodes>
      <leafValues>-0.08892923593521118 0.08892923593521118</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 391 -0.0019452489214017987</internalNodes>
      <leafValues>0.0853196308016777 -0.0853196308016777</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 392 0.0006134574068710208</internalNodes>
      <leafValues>0.1004563421010971 -0.1004563421010971</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 393 0.2669283151626587</internalNodes>
      <leafValues>-0.09999021887779236 0.09999021887779236</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 394 0.009708341211080551</internalNodes>
      <leafValues>0.10247417539358139 -0.10247417539358139</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 395 0.006369347684085369</internalNodes>
      <leafValues>-0.09431131929159164 0.09431131929159164</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 396 0.05679059401154518</internalNodes>
      <leafValues>0.10868539661169052 -0.10868539661169052</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 397 -0.04212881252169609</internalNodes>
      <leafValues>0.0921873226761818 -0.0921873226761818</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 398 0.002116496441885829</internalNodes>
      <leafValues>0.10093409568071365 -0.10093409568071365</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 399 0.017997179180383682</internalNodes>
      <leafValues>-0.09572602808475494 0.09572602808475494</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 400 0.003055511973798275</internalNodes>
      <leafValues>0.09770410507917404 -0.09770410507917404</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 401 -0.04855753108859062</internalNodes>
      <leafValues>0.09038174152374268 -0.09038174152374268</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>100</maxWeakCount>
    <stageThreshold>-1.2728302478790283</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>0 -1 402 -0.04534340649843216</internalNodes>
      <leafValues>0.2576107382774353 -0.2576107382774353</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 403 0.2369687706232071</internalNodes>
      <leafValues>-0.2289077490568161 0.2289077490568161</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 404 -0.01476545725017786</internalNodes>
      <leafValues>0.19167526066303253 -0.19167526066303253</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 405 -0.002518372843042016</internalNodes>
      <leafValues>0.18521691858768463 -0.18521691858768463</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 406 -6.232708983588964e-05</internalNodes>
      <leafValues>0.18790596723556519 -0.18790596723556519</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 407 -0.003555311355739832</internalNodes>
      <leafValues>0.18669725954532623 -0.18669725954532623</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 408 0.0031423771288245916</internalNodes>
      <leafValues>0.16097021102905273 -0.16097021102905273</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 409 -0.007214055396616459</internalNodes>
      <leafValues>0.15310229361057281 -0.15310229361057281</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 410 -0.01386631652712822</internalNodes>
      <leafValues>0.1603022813796997 -0.1603022813796997</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 411 -0.5077182054519653</internalNodes>
      <leafValues>0.13189275562763214 -0.13189275562763214</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 412 -0.019297923892736435</internalNodes>
      <leafValues>-0.16534177958965302 0.16534177958965302</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 413 0.1948159784078598</internalNodes>
      <leafValues>-0.15018020570278168 0.15018020570278168</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 414 -0.002306752372533083</internalNodes>
      <leafValues>-0.15837156772613525 0.15837156772613525</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 415 -0.025528106838464737</internalNodes>
      <leafValues>0.14919812977313995 -0.14919812977313995</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 416 -0.00692345853894949</internalNodes>
      <leafValues>0.15537068247795105 -0.15537068247795105</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 417 0.011394941247999668</internalNodes>
      <leafValues>-0.12884429097175598 0.12884429097175598</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 418 -0.23383058607578278</internalNodes>
      <leafValues>0.1200375035405159 -0.1200375035405159</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 419 -0.005115986801683903</internalNodes>
      <leafValues>0.1514654904603958 -0.1514654904603958</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 420 0.002917899750173092</internalNodes>
      <leafValues>-0.12915843725204468 0.12915843725204468</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 421 -0.0036053303629159927</internalNodes>
      <leafValues>-0.13119842112064362 0.13119842112064362</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 422 0.5720607042312622</internalNodes>
      <leafValues>-0.11746441572904587 0.11746441572904587</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 423 0.0012324003037065268</internalNodes>
      <leafValues>0.14125770330429077 -0.14125770330429077</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 424 0.00776198785752058</internalNodes>
      <leafValues>-0.12998731434345245 0.12998731434345245</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 425 0.0019848551601171494</internalNodes>
      <leafValues>0.12552335858345032 -0.12552335858345032</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 426 -0.3668561577796936</internalNodes>
      <leafValues>0.12041745334863663 -0.12041745334863663</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 427 0.010492004454135895</internalNodes>
      <leafValues>0.13776133954524994 -0.13776133954524994</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 428 -0.0027125952765345573</internalNodes>
      <leafValues>0.13345567882061005 -0.13345567882061005</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 429 0.0016266584862023592</internalNodes>
      <leafValues>-0.11096173524856567 0.11096173524856567</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 430 -0.001261926256120205</internalNodes>
      <leafValues>-0.12503746151924133 0.12503746151924133</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 431 0.016893716529011726</internalNodes>
      <leafValues>-0.11456182599067688 0.11456182599067688</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 432 -0.023706968873739243</internalNodes>
      <leafValues>-0.12929025292396545 0.12929025292396545</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 433 -0.01760137267410755</internalNodes>
      <leafValues>0.10575693845748901 -0.10575693845748901</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 434 0.0011535580269992352</internalNodes>
      <leafValues>0.12081430852413177 -0.12081430852413177</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 435 0.009972859174013138</internalNodes>
      <leafValues>-0.12133952230215073 0.12133952230215073</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 436 0.0014092668425291777</internalNodes>
      <leafValues>0.11186473071575165 -0.11186473071575165</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 437 0.008536064065992832</internalNodes>
      <leafValues>-0.11933140456676483 0.11933140456676483</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 438 0.0007588651496917009</internalNodes>
      <leafValues>0.12396775186061859 -0.12396775186061859</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 439 0.00667128711938858</internalNodes>
      <leafValues>-0.12913869321346283 0.12913869321346283</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 440 0.001132044242694974</internalNodes>
      <leafValues>0.1105651706457138 -0.1105651706457138</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 441 -0.5681925415992737</internalNodes>
      <leafValues>0.11946693807840347 -0.11946693807840347</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 442 0.001439385931007564</internalNodes>
      <leafValues>0.12529832124710083 -0.12529832124710083</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 443 -0.009894398972392082</internalNodes>
      <leafValues>0.11354446411132812 -0.11354446411132812</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 444 0.0006907748756930232</internalNodes>
      <leafValues>0.11434503644704819 -0.11434503644704819</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 445 0.004596767947077751</internalNodes>
      <leafValues>-0.10650576651096344 0.10650576651096344</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 446 0.005215640179812908</internalNodes>
      <leafValues>-0.1142386719584465 0.1142386719584465</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 447 0.0020079039968550205</internalNodes>
      <leafValues>0.11489574611186981 -0.11489574611186981</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 448 0.34730714559555054</internalNodes>
      <leafValues>-0.1180262640118599 0.1180262640118599</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 449 0.03467196971178055</internalNodes>
      <leafValues>0.11329401284456253 -0.11329401284456253</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 450 0.0034486763179302216</internalNodes>
      <leafValues>-0.10942471027374268 0.10942471027374268</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 451 -0.010378502309322357</internalNodes>
      <leafValues>0.11156003922224045 -0.11156003922224045</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 452 0.07100922614336014</internalNodes>
      <leafValues>-0.10151764005422592 0.10151764005422592</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 453 -0.005957812070846558</internalNodes>
      <leafValues>-0.1304151564836502 0.1304151564836502</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 454 -0.0013580955564975739</internalNodes>
      <leafValues>0.09995713829994202 -0.09995713829994202</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 455 0.002530254889279604</internalNodes>
      <leafValues>-0.09396500885486603 0.09396500885486603</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 456 0.002815179992467165</internalNodes>
      <leafValues>0.10723626613616943 -0.10723626613616943</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 457 -0.014330683276057243</internalNodes>
      <leafValues>0.11383523046970367 -0.11383523046970367</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 458 0.003070009872317314</internalNodes>
      <leafValues>0.10648051649332047 -0.10648051649332047</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 459 -0.14435473084449768</internalNodes>
      <leafValues>0.09571926295757294 -0.09571926295757294</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 460 0.0013242184650152922</internalNodes>
      <leafValues>0.11423523724079132 -0.11423523724079132</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 461 0.1061641052365303</internalNodes>
      <leafValues>-0.11324253678321838 0.11324253678321838</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 462 -0.011907344684004784</internalNodes>
      <leafValues>0.10056917369365692 -0.10056917369365692</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 463 -0.019508637487888336</internalNodes>
      <leafValues>-0.10358458012342453 0.10358458012342453</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 464 0.4598808288574219</internalNodes>
      <leafValues>-0.1076386347413063 0.1076386347413063</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 465 0.006154932547360659</internalNodes>
      <leafValues>0.12165486812591553 -0.12165486812591553</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 466 -0.025139812380075455</internalNodes>
      <leafValues>0.10864411294460297 -0.10864411294460297</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 467 0.0012153878342360258</internalNodes>
      <leafValues>0.10599701851606369 -0.10599701851606369</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 468 0.0035230512730777264</internalNodes>
      <leafValues>-0.10129154473543167 0.10129154473543167</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 469 0.0007921033538877964</internalNodes>
      <leafValues>0.1053113341331482 -0.1053113341331482</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 470 0.006912728771567345</internalNodes>
      <leafValues>-0.10779775679111481 0.10779775679111481</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 471 -0.015846509486436844</internalNodes>
      <leafValues>-0.09288037568330765 0.09288037568330765</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 472 -0.01074206456542015</internalNodes>
      <leafValues>0.10736650228500366 -0.10736650228500366</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 473 0.001703005051240325</internalNodes>
      <leafValues>0.1058124378323555 -0.1058124378323555</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 474 -0.004116646014153957</internalNodes>
      <leafValues>0.10231748223304749 -0.10231748223304749</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 475 0.001551331952214241</internalNodes>
      <leafValues>0.10999056696891785 -0.10999056696891785</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 476 -0.031378377228975296</internalNodes>
      <leafValues>0.10808572918176651 -0.10808572918176651</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 477 0.002963671926409006</internalNodes>
      <leafValues>0.09952320903539658 -0.09952320903539658</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 478 -0.020707765594124794</internalNodes>
      <leafValues>0.10601339489221573 -0.10601339489221573</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 479 -0.01745012030005455</internalNodes>
      <leafValues>0.11160297691822052 -0.11160297691822052</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 480 -0.044362228363752365</internalNodes>
      <leafValues>0.1022617295384407 -0.1022617295384407</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 481 0.03874754160642624</internalNodes>
      <leafValues>-0.10472667217254639 0.10472667217254639</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 482 0.0012292311294004321</internalNodes>
      <leafValues>-0.10666429251432419 0.10666429251432419</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 483 -0.0019215785432606936</internalNodes>
      <leafValues>0.08945765346288681 -0.08945765346288681</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 484 -0.004486504942178726</internalNodes>
      <leafValues>-0.10748640447854996 0.10748640447854996</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 485 -0.02542518824338913</internalNodes>
      <leafValues>0.09580929577350616 -0.09580929577350616</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 486 0.006066862493753433</internalNodes>
      <leafValues>-0.10420485585927963 0.10420485585927963</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 487 0.00354958139359951</internalNodes>
      <leafValues>-0.09808346629142761 0.09808346629142761</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 488 0.000798251130618155</internalNodes>
      <leafValues>0.10234120488166809 -0.10234120488166809</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 489 -0.19521686434745789</internalNodes>
      <leafValues>0.08731845766305923 -0.08731845766305923</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 490 -0.0007187945302575827</internalNodes>
      <leafValues>-0.11408304423093796 0.11408304423093796</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 491 -0.006862690672278404</internalNodes>
      <leafValues>0.09645652770996094 -0.09645652770996094</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 492 -0.00048095363308675587</internalNodes>
      <leafValues>-0.09108530730009079 0.09108530730009079</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 493 8.595599501859397e-05</internalNodes>
      <leafValues>-0.08695822954177856 0.08695822954177856</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 494 -0.0031463387422263622</internalNodes>
      <leafValues>0.09262128174304962 -0.09262128174304962</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 495 -0.0038591865450143814</internalNodes>
      <leafValues>-0.10151544213294983 0.10151544213294983</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 496 0.5132894515991211</internalNodes>
      <leafValues>-0.09779124706983566 0.09779124706983566</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 497 0.006025519222021103</internalNodes>
      <leafValues>0.10755190253257751 -0.10755190253257751</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 498 -0.0042793587781488895</internalNodes>
      <leafValues>0.0940147340297699 -0.0940147340297699</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 499 0.003611015621572733</internalNodes>
      <leafValues>0.09822287410497665 -0.09822287410497665</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 500 7.354936678893864e-05</internalNodes>
      <leafValues>-0.08917549252510071 0.08917549252510071</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 501 0.005961457267403603</internalNodes>
      <leafValues>-0.09002012759447098 0.09002012759447098</leafValues>
     </_>
    </weakClassifiers>
   </_>
  </stages>
  <features>
   <_>
    <rects>
     <_>4 5 7 6 -1.</_>
     <_>4 7 7 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 1 10 -1.</_>
     <_>7 11 1 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 3 6 -1.</_>
     <_>7 3 3 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 3 2 -1.</_>
     <_>8 7 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 3 2 -1.</_>
     <_>7 7 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 2 6 -1.</_>
     <_>7 7 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 5 10 -1.</_>
     <_>6 11 5 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 5 4 -1.</_>
     <_>6 3 5 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 10 3 -1.</_>
     <_>4 7 10 1 3.</_>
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
     <_>3 7 3 3 -1.</_>
     <_>4 7 1 3 3.</_>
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
     <_>0 0 16 11 -1.</_>
     <_>8 0 8 11 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 10 12 -1.</_>
     <_>0 10 10 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 3 1 -1.</_>
     <_>11 8 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 10 14 -1.</_>
     <_>11 2 5 14 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 9 2 6 -1.</_>
     <_>13 12 2 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 3 2 -1.</_>
     <_>7 7 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 8 10 -1.</_>
     <_>8 0 4 5 2.</_>
     <_>12 5 4 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 14 13 2 -1.</_>
     <_>2 15 13 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 16 1 -1.</_>
     <_>8 0 8 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 2 3 -1.</_>
     <_>0 11 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 16 6 -1.</_>
     <_>8 0 8 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 4 12 -1.</_>
     <_>2 6 4 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 3 3 -1.</_>
     <_>8 7 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 2 6 -1.</_>
     <_>7 7 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 6 3 -1.</_>
     <_>5 5 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 5 15 -1.</_>
     <_>9 6 5 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 7 6 -1.</_>
     <_>5 10 7 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 3 3 -1.</_>
     <_>7 7 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 3 1 -1.</_>
     <_>7 8 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 3 1 -1.</_>
     <_>8 8 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 6 6 -1.</_>
     <_>5 13 6 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 5 4 -1.</_>
     <_>5 3 5 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 13 2 -1.</_>
     <_>0 9 13 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 4 4 -1.</_>
     <_>3 6 2 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 16 11 -1.</_>
     <_>8 0 8 11 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 12 4 -1.</_>
     <_>0 11 6 2 2.</_>
     <_>6 13 6 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 16 3 -1.</_>
     <_>8 0 8 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 12 5 4 -1.</_>
     <_>11 14 5 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 7 3 -1.</_>
     <_>5 5 7 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 5 2 4 -1.</_>
     <_>13 5 1 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 2 5 -1.</_>
     <_>8 9 1 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 3 3 -1.</_>
     <_>7 3 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 6 9 -1.</_>
     <_>10 8 6 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 3 3 -1.</_>
     <_>6 3 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 1 8 -1.</_>
     <_>8 9 1 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 14 11 -1.</_>
     <_>7 0 7 11 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 2 10 -1.</_>
     <_>7 3 1 5 2.</_>
     <_>8 8 1 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 16 16 -1.</_>
     <_>8 0 8 16 2.</_>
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
     <_>0 6 6 8 -1.</_>
     <_>2 6 2 8 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 3 6 -1.</_>
     <_>9 0 1 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 6 8 -1.</_>
     <_>2 6 2 8 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 10 4 3 -1.</_>
     <_>12 11 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 3 3 -1.</_>
     <_>7 4 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 2 2 -1.</_>
     <_>4 0 1 1 2.</_>
     <_>5 1 1 1 2.</_>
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
     <_>5 3 11 9 -1.</_>
     <_>5 6 11 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 3 8 -1.</_>
     <_>8 7 1 8 3.</_>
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
     <_>1 10 6 6 -1.</_>
     <_>1 13 6 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 6 8 -1.</_>
     <_>12 7 2 8 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 3 1 -1.</_>
     <_>9 1 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 6 5 -1.</_>
     <_>12 6 2 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 14 6 2 -1.</_>
     <_>0 15 6 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 1 3 -1.</_>
     <_>7 8 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 9 4 -1.</_>
     <_>5 4 3 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 7 6 -1.</_>
     <_>5 10 7 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 4 2 -1.</_>
     <_>3 5 2 1 2.</_>
     <_>5 6 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 2 1 12 -1.</_>
     <_>15 8 1 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 4 2 -1.</_>
     <_>12 2 2 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 11 1 3 -1.</_>
     <_>15 12 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 12 16 -1.</_>
     <_>10 0 6 16 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 1 3 -1.</_>
     <_>2 6 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 6 3 -1.</_>
     <_>0 8 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 3 3 -1.</_>
     <_>6 6 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 14 12 -1.</_>
     <_>0 4 14 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 2 3 -1.</_>
     <_>6 2 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 2 3 -1.</_>
     <_>1 9 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 4 3 -1.</_>
     <_>6 6 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 8 2 3 -1.</_>
     <_>12 9 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 7 4 8 -1.</_>
     <_>11 7 2 4 2.</_>
     <_>13 11 2 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 8 16 -1.</_>
     <_>5 0 4 16 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 2 3 -1.</_>
     <_>1 9 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 3 6 -1.</_>
     <_>7 8 1 6 3.</_>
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
     <_>13 0 2 1 -1.</_>
     <_>14 0 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 16 4 -1.</_>
     <_>8 0 8 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 2 16 -1.</_>
     <_>7 0 1 8 2.</_>
     <_>8 8 1 8 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 8 10 -1.</_>
     <_>4 10 8 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 1 3 -1.</_>
     <_>1 1 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 3 1 -1.</_>
     <_>7 7 1 1 3.</_>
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
     <_>0 13 12 2 -1.</_>
     <_>4 13 4 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 0 3 1 -1.</_>
     <_>14 0 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 11 6 5 -1.</_>
     <_>11 11 2 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 11 1 2 -1.</_>
     <_>15 12 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 6 7 -1.</_>
     <_>2 3 2 7 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 2 12 -1.</_>
     <_>1 1 1 12 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 12 6 -1.</_>
     <_>3 10 6 3 2.</_>
     <_>9 13 6 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 3 3 -1.</_>
     <_>7 6 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 8 6 -1.</_>
     <_>4 7 8 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 2 10 -1.</_>
     <_>7 11 2 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 6 2 -1.</_>
     <_>5 3 6 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 6 2 -1.</_>
     <_>7 7 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 8 6 -1.</_>
     <_>0 10 4 3 2.</_>
     <_>4 13 4 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 3 2 -1.</_>
     <_>11 8 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 3 10 -1.</_>
     <_>6 8 3 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 3 1 -1.</_>
     <_>10 8 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 3 2 -1.</_>
     <_>8 7 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 12 6 -1.</_>
     <_>4 7 12 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 14 4 -1.</_>
     <_>7 0 7 4 2.</_>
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
     <_>0 0 16 10 -1.</_>
     <_>8 0 8 10 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 14 16 2 -1.</_>
     <_>0 15 16 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 3 2 -1.</_>
     <_>6 4 3 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 0 2 2 -1.</_>
     <_>13 1 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 6 3 -1.</_>
     <_>5 3 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 10 1 6 -1.</_>
     <_>9 13 1 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 6 2 -1.</_>
     <_>3 8 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 13 9 -1.</_>
     <_>1 9 13 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 4 3 -1.</_>
     <_>6 3 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 3 4 -1.</_>
     <_>7 2 1 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 2 4 -1.</_>
     <_>4 7 1 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 16 12 -1.</_>
     <_>8 0 8 12 2.</_>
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
     <_>6 0 10 7 -1.</_>
     <_>11 0 5 7 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 3 3 -1.</_>
     <_>9 0 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 5 6 -1.</_>
     <_>5 2 5 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 3 3 -1.</_>
     <_>1 10 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 4 3 -1.</_>
     <_>13 6 2 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 13 1 2 -1.</_>
     <_>14 14 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 6 10 -1.</_>
     <_>11 6 2 10 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 3 7 -1.</_>
     <_>9 0 1 7 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 6 8 -1.</_>
     <_>12 7 2 8 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 3 6 -1.</_>
     <_>7 7 1 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 5 2 -1.</_>
     <_>1 10 5 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 2 14 -1.</_>
     <_>15 0 1 14 2.</_>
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
     <_>4 5 8 6 -1.</_>
     <_>4 7 8 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 6 1 -1.</_>
     <_>8 8 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 6 12 -1.</_>
     <_>9 7 6 4 3.</_>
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
     <_>3 6 12 2 -1.</_>
     <_>3 6 6 1 2.</_>
     <_>9 7 6 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 6 7 -1.</_>
     <_>2 7 2 7 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 12 2 3 -1.</_>
     <_>14 13 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 3 3 -1.</_>
     <_>6 5 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 4 3 -1.</_>
     <_>9 7 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 7 1 6 -1.</_>
     <_>12 9 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 6 5 -1.</_>
     <_>3 10 2 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 6 8 -1.</_>
     <_>9 8 3 4 2.</_>
     <_>12 12 3 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 6 3 -1.</_>
     <_>7 4 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 16 2 -1.</_>
     <_>0 12 8 1 2.</_>
     <_>8 13 8 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 5 3 -1.</_>
     <_>5 4 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 4 2 -1.</_>
     <_>11 1 4 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 16 4 -1.</_>
     <_>8 0 8 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 1 3 -1.</_>
     <_>0 11 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 16 12 -1.</_>
     <_>8 0 8 12 2.</_>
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
     <_>9 0 1 6 -1.</_>
     <_>9 3 1 3 2.</_>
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
     <_>5 14 9 2 -1.</_>
     <_>8 14 3 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 6 1 -1.</_>
     <_>5 0 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 15 9 1 -1.</_>
     <_>7 15 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 6 14 -1.</_>
     <_>4 2 3 14 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 3 3 -1.</_>
     <_>5 0 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 4 3 -1.</_>
     <_>6 6 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 2 6 -1.</_>
     <_>1 8 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 8 1 -1.</_>
     <_>5 5 4 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 16 12 -1.</_>
     <_>0 10 16 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 3 1 -1.</_>
     <_>7 8 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 3 6 -1.</_>
     <_>6 0 1 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 16 12 -1.</_>
     <_>8 0 8 12 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 5 9 -1.</_>
     <_>0 7 5 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 3 2 -1.</_>
     <_>7 7 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 11 3 1 -1.</_>
     <_>6 11 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 6 10 -1.</_>
     <_>12 3 3 10 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 4 2 -1.</_>
     <_>1 3 2 1 2.</_>
     <_>3 4 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 2 1 -1.</_>
     <_>1 1 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 3 4 -1.</_>
     <_>6 4 3 2 2.</_>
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
     <_>1 7 3 3 -1.</_>
     <_>2 7 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 13 3 3 -1.</_>
     <_>0 14 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 6 10 -1.</_>
     <_>12 2 2 10 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 5 2 -1.</_>
     <_>7 1 5 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 6 5 -1.</_>
     <_>12 7 2 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 3 5 -1.</_>
     <_>10 1 1 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 12 9 -1.</_>
     <_>6 0 6 9 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 14 1 2 -1.</_>
     <_>14 15 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 6 3 6 -1.</_>
     <_>12 8 3 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 3 3 -1.</_>
     <_>8 3 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 3 1 -1.</_>
     <_>8 8 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 16 3 -1.</_>
     <_>0 7 16 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 9 12 -1.</_>
     <_>4 8 9 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 9 2 3 -1.</_>
     <_>13 10 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 6 2 -1.</_>
     <_>6 7 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 4 9 -1.</_>
     <_>3 9 4 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 6 10 -1.</_>
     <_>3 4 2 10 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 4 8 -1.</_>
     <_>2 0 2 4 2.</_>
     <_>4 4 2 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 8 6 -1.</_>
     <_>8 8 4 3 2.</_>
     <_>12 11 4 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 16 2 -1.</_>
     <_>8 0 8 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 2 6 -1.</_>
     <_>7 7 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 8 15 -1.</_>
     <_>4 5 8 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 2 6 -1.</_>
     <_>7 13 2 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 5 3 -1.</_>
     <_>5 4 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 3 4 -1.</_>
     <_>7 7 1 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 1 10 -1.</_>
     <_>7 8 1 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 3 1 -1.</_>
     <_>8 8 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 8 3 -1.</_>
     <_>3 5 8 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 4 2 -1.</_>
     <_>0 1 4 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 8 7 -1.</_>
     <_>12 2 4 7 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 16 5 -1.</_>
     <_>8 0 8 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 6 12 -1.</_>
     <_>10 5 6 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 3 1 -1.</_>
     <_>4 8 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 8 2 6 -1.</_>
     <_>11 8 1 3 2.</_>
     <_>12 11 1 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 15 1 -1.</_>
     <_>6 0 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 4 9 -1.</_>
     <_>0 4 4 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 8 2 -1.</_>
     <_>3 4 8 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 8 13 -1.</_>
     <_>4 0 4 13 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 12 14 -1.</_>
     <_>10 0 6 14 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 9 2 -1.</_>
     <_>5 1 9 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 5 3 -1.</_>
     <_>5 3 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 4 6 -1.</_>
     <_>12 3 4 2 3.</_>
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
     <_>0 0 16 14 -1.</_>
     <_>8 0 8 14 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 15 4 -1.</_>
     <_>0 12 15 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 10 16 -1.</_>
     <_>5 0 5 16 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 14 11 2 -1.</_>
     <_>2 15 11 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 3 1 -1.</_>
     <_>9 8 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 3 4 -1.</_>
     <_>9 3 1 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 5 3 -1.</_>
     <_>6 2 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 3 6 -1.</_>
     <_>9 0 1 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 4 3 -1.</_>
     <_>7 2 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 15 2 -1.</_>
     <_>1 1 15 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 4 11 -1.</_>
     <_>2 4 2 11 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 9 4 3 -1.</_>
     <_>11 10 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 6 6 -1.</_>
     <_>2 6 2 6 3.</_>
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
     <_>2 13 4 2 -1.</_>
     <_>4 13 2 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 4 8 -1.</_>
     <_>0 0 2 4 2.</_>
     <_>2 4 2 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 12 5 2 -1.</_>
     <_>11 13 5 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 12 3 -1.</_>
     <_>10 0 6 3 2.</_>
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
     <_>0 3 13 12 -1.</_>
     <_>0 9 13 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 2 2 -1.</_>
     <_>9 7 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 6 6 -1.</_>
     <_>12 4 2 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 2 14 -1.</_>
     <_>7 1 1 7 2.</_>
     <_>8 8 1 7 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 16 9 -1.</_>
     <_>8 1 8 9 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 2 4 -1.</_>
     <_>7 9 1 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 6 6 -1.</_>
     <_>12 7 2 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 3 1 -1.</_>
     <_>7 10 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 2 3 -1.</_>
     <_>7 4 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 14 2 -1.</_>
     <_>2 0 7 1 2.</_>
     <_>9 1 7 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 10 9 -1.</_>
     <_>5 2 5 9 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 5 6 -1.</_>
     <_>0 8 5 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 3 1 -1.</_>
     <_>7 8 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 9 1 3 -1.</_>
     <_>14 10 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 3 1 -1.</_>
     <_>5 8 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 8 2 -1.</_>
     <_>2 8 4 1 2.</_>
     <_>6 9 4 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 3 7 -1.</_>
     <_>8 7 1 7 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 12 10 -1.</_>
     <_>2 10 12 5 2.</_>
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
     <_>0 0 16 3 -1.</_>
     <_>8 0 8 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 3 1 -1.</_>
     <_>6 2 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 12 16 -1.</_>
     <_>10 0 6 16 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 3 3 -1.</_>
     <_>6 1 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 7 3 -1.</_>
     <_>3 3 7 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 14 4 -1.</_>
     <_>0 10 7 2 2.</_>
     <_>7 12 7 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 3 3 -1.</_>
     <_>7 3 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 2 2 -1.</_>
     <_>1 11 1 1 2.</_>
     <_>2 12 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 13 12 3 -1.</_>
     <_>4 13 4 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 2 4 -1.</_>
     <_>7 10 1 2 2.</_>
     <_>8 12 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 15 9 1 -1.</_>
     <_>10 15 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 8 3 8 -1.</_>
     <_>13 8 1 8 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 3 1 -1.</_>
     <_>9 11 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 14 9 2 -1.</_>
     <_>8 14 3 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 14 7 2 -1.</_>
     <_>8 15 7 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 12 12 -1.</_>
     <_>4 6 12 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 1 4 -1.</_>
     <_>1 14 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 6 9 -1.</_>
     <_>2 6 2 9 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 6 15 -1.</_>
     <_>0 5 6 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 2 9 -1.</_>
     <_>1 3 1 9 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 3 9 -1.</_>
     <_>7 0 1 9 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 4 2 -1.</_>
     <_>9 5 2 1 2.</_>
     <_>11 6 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 4 6 -1.</_>
     <_>11 8 4 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 4 3 -1.</_>
     <_>6 6 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 2 6 -1.</_>
     <_>7 7 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 2 2 -1.</_>
     <_>8 6 1 1 2.</_>
     <_>9 7 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 1 3 -1.</_>
     <_>9 7 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 2 2 -1.</_>
     <_>3 5 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 6 1 -1.</_>
     <_>11 0 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 3 2 -1.</_>
     <_>8 7 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 13 16 2 -1.</_>
     <_>0 13 8 1 2.</_>
     <_>8 14 8 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 6 3 -1.</_>
     <_>3 6 2 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 2 12 -1.</_>
     <_>6 0 1 6 2.</_>
     <_>7 6 1 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 14 9 -1.</_>
     <_>7 6 7 9 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 3 1 -1.</_>
     <_>6 10 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 5 3 -1.</_>
     <_>6 6 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 2 2 -1.</_>
     <_>5 0 1 1 2.</_>
     <_>6 1 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 6 9 -1.</_>
     <_>11 6 2 9 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 2 6 -1.</_>
     <_>2 7 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 8 6 -1.</_>
     <_>4 10 8 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 6 2 -1.</_>
     <_>7 7 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 3 2 -1.</_>
     <_>7 3 3 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 4 3 -1.</_>
     <_>5 7 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 6 8 -1.</_>
     <_>10 7 3 4 2.</_>
     <_>13 11 3 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 3 1 -1.</_>
     <_>6 8 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 8 8 -1.</_>
     <_>0 8 4 4 2.</_>
     <_>4 12 4 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 4 2 -1.</_>
     <_>0 12 4 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 16 9 -1.</_>
     <_>8 0 8 9 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 10 12 -1.</_>
     <_>11 1 5 12 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 15 1 -1.</_>
     <_>5 0 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 6 6 -1.</_>
     <_>10 7 6 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 16 3 -1.</_>
     <_>8 0 8 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 3 1 -1.</_>
     <_>8 10 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 5 3 -1.</_>
     <_>6 3 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 10 8 6 -1.</_>
     <_>8 13 8 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 3 6 -1.</_>
     <_>7 2 3 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 15 6 -1.</_>
     <_>1 9 15 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 15 9 1 -1.</_>
     <_>7 15 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 10 11 -1.</_>
     <_>5 3 5 11 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 3 2 -1.</_>
     <_>9 1 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 16 10 -1.</_>
     <_>8 0 8 10 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 16 2 -1.</_>
     <_>0 7 8 1 2.</_>
     <_>8 8 8 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 3 2 -1.</_>
     <_>8 7 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 6 3 -1.</_>
     <_>4 2 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 0 1 3 -1.</_>
     <_>13 1 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 3 2 -1.</_>
     <_>10 7 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 1 3 -1.</_>
     <_>7 8 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 4 5 -1.</_>
     <_>3 5 2 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 2 12 -1.</_>
     <_>7 2 1 6 2.</_>
     <_>8 8 1 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 4 3 -1.</_>
     <_>6 6 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 2 10 -1.</_>
     <_>8 3 1 5 2.</_>
     <_>9 8 1 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 3 2 -1.</_>
     <_>7 7 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 2 3 -1.</_>
     <_>1 5 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 10 15 -1.</_>
     <_>11 0 5 15 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 6 2 -1.</_>
     <_>0 11 6 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 4 4 -1.</_>
     <_>6 4 4 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 3 6 -1.</_>
     <_>8 1 1 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 5 3 -1.</_>
     <_>5 4 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 5 2 3 -1.</_>
     <_>14 6 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 6 10 -1.</_>
     <_>2 6 2 10 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 1 3 -1.</_>
     <_>0 10 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 6 8 -1.</_>
     <_>2 8 2 8 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 1 1 2 -1.</_>
     <_>13 2 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 3 3 -1.</_>
     <_>5 4 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 2 4 -1.</_>
     <_>0 13 2 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 4 11 -1.</_>
     <_>13 5 2 11 2.</_>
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
     <_>4 6 8 8 -1.</_>
     <_>4 10 8 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 10 2 -1.</_>
     <_>4 0 5 1 2.</_>
     <_>9 1 5 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 1 3 -1.</_>
     <_>8 6 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 10 4 -1.</_>
     <_>6 6 5 2 2.</_>
     <_>11 8 5 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 10 6 6 -1.</_>
     <_>11 10 2 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 12 1 3 -1.</_>
     <_>13 13 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 16 3 -1.</_>
     <_>8 0 8 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 2 3 -1.</_>
     <_>8 11 1 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 6 2 5 -1.</_>
     <_>15 6 1 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 12 2 4 -1.</_>
     <_>13 14 2 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 15 2 1 -1.</_>
     <_>3 15 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 12 6 2 -1.</_>
     <_>10 13 6 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 4 3 -1.</_>
     <_>4 12 2 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 1 10 -1.</_>
     <_>6 9 1 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 1 3 -1.</_>
     <_>8 5 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 1 3 -1.</_>
     <_>0 13 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 2 3 -1.</_>
     <_>8 5 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 3 2 -1.</_>
     <_>8 7 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 2 9 -1.</_>
     <_>7 9 2 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 3 2 -1.</_>
     <_>8 7 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 10 3 1 -1.</_>
     <_>9 10 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 14 9 2 -1.</_>
     <_>10 14 3 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 6 2 -1.</_>
     <_>3 0 3 1 2.</_>
     <_>6 1 3 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 6 2 -1.</_>
     <_>3 4 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 5 2 -1.</_>
     <_>6 1 5 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 3 3 -1.</_>
     <_>7 2 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 1 3 -1.</_>
     <_>0 10 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 7 15 -1.</_>
     <_>5 5 7 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 3 4 -1.</_>
     <_>6 2 1 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 8 8 -1.</_>
     <_>4 0 4 8 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 3 5 -1.</_>
     <_>7 8 1 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 12 1 3 -1.</_>
     <_>15 13 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 3 2 -1.</_>
     <_>7 7 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 1 8 -1.</_>
     <_>8 9 1 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 16 9 -1.</_>
     <_>8 0 8 9 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 12 1 -1.</_>
     <_>6 0 6 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 5 6 -1.</_>
     <_>2 7 5 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 12 14 -1.</_>
     <_>7 2 4 14 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 3 2 -1.</_>
     <_>7 10 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 5 2 8 -1.</_>
     <_>14 5 1 8 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 0 3 8 -1.</_>
     <_>14 0 1 8 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 3 2 -1.</_>
     <_>11 8 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 10 2 2 -1.</_>
     <_>14 10 1 1 2.</_>
     <_>15 11 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 8 12 -1.</_>
     <_>4 8 8 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 6 4 -1.</_>
     <_>0 2 6 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 3 3 -1.</_>
     <_>4 3 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 5 9 -1.</_>
     <_>2 9 5 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 6 11 -1.</_>
     <_>12 5 2 11 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 14 10 2 -1.</_>
     <_>1 15 10 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 6 4 -1.</_>
     <_>8 4 3 2 2.</_>
     <_>11 6 3 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 13 5 3 -1.</_>
     <_>0 14 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 4 10 -1.</_>
     <_>5 6 2 10 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 2 6 -1.</_>
     <_>7 7 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 8 12 -1.</_>
     <_>4 10 8 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 2 6 -1.</_>
     <_>8 3 2 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 3 1 -1.</_>
     <_>7 8 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 1 2 -1.</_>
     <_>11 7 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 3 5 -1.</_>
     <_>8 7 1 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 1 4 -1.</_>
     <_>0 11 1 2 2.</_>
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
     <_>0 3 7 12 -1.</_>
     <_>0 7 7 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 16 10 -1.</_>
     <_>8 0 8 10 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 14 4 -1.</_>
     <_>0 12 7 2 2.</_>
     <_>7 14 7 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 16 4 -1.</_>
     <_>8 0 8 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 2 2 -1.</_>
     <_>8 11 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 9 2 -1.</_>
     <_>3 4 9 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 10 3 -1.</_>
     <_>0 7 10 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 4 8 -1.</_>
     <_>11 0 2 4 2.</_>
     <_>13 4 2 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 14 11 -1.</_>
     <_>7 0 7 11 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 10 6 -1.</_>
     <_>6 10 5 3 2.</_>
     <_>11 13 5 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 4 2 -1.</_>
     <_>7 4 4 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 1 4 -1.</_>
     <_>0 6 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 16 11 -1.</_>
     <_>8 0 8 11 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 10 1 3 -1.</_>
     <_>15 11 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 3 6 -1.</_>
     <_>1 6 1 6 3.</_>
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
     <_>4 0 12 12 -1.</_>
     <_>10 0 6 12 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 2 14 -1.</_>
     <_>7 1 1 7 2.</_>
     <_>8 8 1 7 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 3 2 -1.</_>
     <_>5 8 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 8 2 1 -1.</_>
     <_>12 8 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 10 4 2 -1.</_>
     <_>12 11 4 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 5 2 10 -1.</_>
     <_>14 5 1 10 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 9 9 -1.</_>
     <_>7 9 9 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 6 4 -1.</_>
     <_>2 12 2 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 11 1 3 -1.</_>
     <_>15 12 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 3 10 -1.</_>
     <_>2 6 1 10 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 3 2 -1.</_>
     <_>8 11 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 4 3 -1.</_>
     <_>6 2 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 2 2 -1.</_>
     <_>5 0 1 1 2.</_>
     <_>6 1 1 1 2.</_>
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
     <_>8 2 3 1 -1.</_>
     <_>9 2 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 12 16 -1.</_>
     <_>10 0 6 16 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 1 3 -1.</_>
     <_>1 2 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 2 6 -1.</_>
     <_>1 6 1 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 14 2 2 -1.</_>
     <_>1 14 1 1 2.</_>
     <_>2 15 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 3 3 -1.</_>
     <_>6 3 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 3 3 -1.</_>
     <_>6 5 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 2 3 -1.</_>
     <_>1 9 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 9 12 -1.</_>
     <_>4 9 9 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 8 6 -1.</_>
     <_>7 9 8 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 2 3 -1.</_>
     <_>7 9 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 6 5 -1.</_>
     <_>7 4 2 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 12 2 -1.</_>
     <_>6 0 6 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 9 1 -1.</_>
     <_>3 0 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 3 10 -1.</_>
     <_>4 0 1 10 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 2 3 -1.</_>
     <_>6 6 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 5 3 -1.</_>
     <_>0 8 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 5 3 -1.</_>
     <_>5 6 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 5 2 -1.</_>
     <_>0 1 5 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 14 3 -1.</_>
     <_>9 0 7 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 4 1 3 -1.</_>
     <_>14 5 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 8 7 -1.</_>
     <_>11 3 4 7 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 6 9 -1.</_>
     <_>11 3 2 9 3.</_>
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
     <_>0 0 12 14 -1.</_>
     <_>6 0 6 14 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 3 7 -1.</_>
     <_>6 0 1 7 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 14 6 2 -1.</_>
     <_>13 14 3 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 3 3 -1.</_>
     <_>7 10 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 2 3 -1.</_>
     <_>5 2 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 2 2 -1.</_>
     <_>4 0 1 1 2.</_>
     <_>5 1 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 1 10 -1.</_>
     <_>3 5 1 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 4 6 -1.</_>
     <_>0 13 4 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 5 3 -1.</_>
     <_>6 2 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 2 3 -1.</_>
     <_>0 6 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 3 1 -1.</_>
     <_>8 8 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 10 3 1 -1.</_>
     <_>9 10 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 9 5 -1.</_>
     <_>3 11 3 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 11 3 3 -1.</_>
     <_>6 11 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 8 3 -1.</_>
     <_>3 5 8 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 8 6 -1.</_>
     <_>8 7 8 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 6 4 -1.</_>
     <_>5 7 3 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 13 12 3 -1.</_>
     <_>6 13 4 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 8 6 -1.</_>
     <_>8 0 4 3 2.</_>
     <_>12 3 4 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 3 2 -1.</_>
     <_>10 8 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 11 2 4 -1.</_>
     <_>14 13 2 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 6 5 -1.</_>
     <_>2 6 2 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 7 2 -1.</_>
     <_>0 10 7 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 14 -1.</_>
     <_>1 0 1 14 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 3 1 -1.</_>
     <_>9 0 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 14 4 -1.</_>
     <_>9 8 7 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 3 1 -1.</_>
     <_>9 0 1 1 3.</_>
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
     <_>13 5 3 6 -1.</_>
     <_>13 8 3 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 14 3 2 -1.</_>
     <_>6 14 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 14 4 2 -1.</_>
     <_>5 14 2 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 2 3 -1.</_>
     <_>7 10 1 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 14 12 -1.</_>
     <_>7 1 7 12 2.</_>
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
     <_>8 7 3 2 -1.</_>
     <_>9 7 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 4 9 -1.</_>
     <_>11 8 4 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 2 2 -1.</_>
     <_>8 6 1 1 2.</_>
     <_>9 7 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 5 3 -1.</_>
     <_>7 2 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
  </features>
 </cascade>
</opencv_storage>
