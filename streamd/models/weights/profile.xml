<?xml version="1.0"?>
<opencv_storage>
 <cascade type_id="opencv-cascade-classifier">
  <stageType>BOOST</stageType>
  <featureType>HAAR</featureType>
  <height>20</height>
  <width>20</width>
  <stageParams>
   <maxWeakCount>200</maxWeakCount>
  </stageParams>
  <featureParams>
   <maxCatCount>0</maxCatCount>
  </featureParams>
  <stageNum>14</stageNum>
  <stages>
   <_>
    <maxWeakCount>10</maxWeakCount>
    <stageThreshold>-1.2790766954421997</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>0 -1 0 -0.03166670724749565</internalNodes>
      <leafValues>0.6623917818069458 -0.6623917818069458</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1 0.031646497547626495</internalNodes>
      <leafValues>-0.6178430914878845 0.6178430914878845</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 2 -0.12219728529453278</internalNodes>
      <leafValues>0.6084446907043457 -0.6084446907043457</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 3 -0.022185135632753372</internalNodes>
      <leafValues>0.43650156259536743 -0.43650156259536743</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 4 -0.0010504599194973707</internalNodes>
      <leafValues>0.4481159448623657 -0.4481159448623657</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 5 0.0761907547712326</internalNodes>
      <leafValues>-0.3269699811935425 0.3269699811935425</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 6 0.014274967834353447</internalNodes>
      <leafValues>-0.38595283031463623 0.38595283031463623</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 7 -0.001353045110590756</internalNodes>
      <leafValues>-0.2980439364910126 0.2980439364910126</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 8 -0.3358081579208374</internalNodes>
      <leafValues>0.3501817584037781 -0.3501817584037781</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 9 -0.0030383989214897156</internalNodes>
      <leafValues>0.2949991524219513 -0.2949991524219513</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>20</maxWeakCount>
    <stageThreshold>-1.3039625883102417</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>0 -1 10 -0.03201407566666603</internalNodes>
      <leafValues>0.47563931345939636 -0.47563931345939636</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 11 -0.052638664841651917</internalNodes>
      <leafValues>0.45603933930397034 -0.45603933930397034</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 12 0.012548968195915222</internalNodes>
      <leafValues>-0.4819209575653076 0.4819209575653076</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 13 -0.05449122190475464</internalNodes>
      <leafValues>0.36596742272377014 -0.36596742272377014</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 14 -0.000451964937383309</internalNodes>
      <leafValues>0.3461911678314209 -0.3461911678314209</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 15 0.08780644834041595</internalNodes>
      <leafValues>-0.36397120356559753 0.36397120356559753</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 16 0.01984507031738758</internalNodes>
      <leafValues>-0.32155540585517883 0.32155540585517883</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 17 -0.32505714893341064</internalNodes>
      <leafValues>0.3470028340816498 -0.3470028340816498</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 18 0.008571097627282143</internalNodes>
      <leafValues>-0.2804938852787018 0.2804938852787018</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 19 0.00093316868878901</internalNodes>
      <leafValues>-0.27130767703056335 0.27130767703056335</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 20 -0.00048049743054434657</internalNodes>
      <leafValues>0.2407177984714508 -0.2407177984714508</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 21 0.000933663104660809</internalNodes>
      <leafValues>-0.2728317379951477 0.2728317379951477</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 22 0.09009155631065369</internalNodes>
      <leafValues>0.22279179096221924 -0.22279179096221924</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 23 0.019257336854934692</internalNodes>
      <leafValues>-0.26500946283340454 0.26500946283340454</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 24 -0.010779069736599922</internalNodes>
      <leafValues>0.25065046548843384 -0.25065046548843384</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 25 -0.0004830388934351504</internalNodes>
      <leafValues>-0.2552448809146881 0.2552448809146881</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 26 -0.026679659262299538</internalNodes>
      <leafValues>0.24446463584899902 -0.24446463584899902</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 27 0.0010146650020033121</internalNodes>
      <leafValues>0.21664486825466156 -0.21664486825466156</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 28 0.04610852897167206</internalNodes>
      <leafValues>-0.2734653949737549 0.2734653949737549</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 29 0.0014931438490748405</internalNodes>
      <leafValues>0.21432368457317352 -0.21432368457317352</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>39</maxWeakCount>
    <stageThreshold>-1.356215238571167</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>0 -1 30 0.01984906569123268</internalNodes>
      <leafValues>-0.3679197430610657 0.3679197430610657</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 31 0.029256081208586693</internalNodes>
      <leafValues>-0.3133728802204132 0.3133728802204132</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 32 -0.09920081496238708</internalNodes>
      <leafValues>0.34517157077789307 -0.34517157077789307</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 33 -0.09507744759321213</internalNodes>
      <leafValues>0.3804009258747101 -0.3804009258747101</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 34 0.0024993172846734524</internalNodes>
      <leafValues>-0.27990490198135376 0.27990490198135376</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 35 -0.00023958910605870187</internalNodes>
      <leafValues>0.27353107929229736 -0.27353107929229736</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 36 -0.056468091905117035</internalNodes>
      <leafValues>0.31327518820762634 -0.31327518820762634</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 37 0.1589040756225586</internalNodes>
      <leafValues>-0.2874913215637207 0.2874913215637207</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 38 -0.0006631486467085779</internalNodes>
      <leafValues>0.3293144702911377 -0.3293144702911377</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 39 0.007577699143439531</internalNodes>
      <leafValues>-0.27273687720298767 0.27273687720298767</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 40 -0.32982224225997925</internalNodes>
      <leafValues>0.26447793841362 -0.26447793841362</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 41 0.005452019162476063</internalNodes>
      <leafValues>-0.24137453734874725 0.24137453734874725</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 42 0.01858856901526451</internalNodes>
      <leafValues>-0.2458222210407257 0.2458222210407257</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 43 0.00055574846919626</internalNodes>
      <leafValues>0.24874508380889893 -0.24874508380889893</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 44 0.010727982968091965</internalNodes>
      <leafValues>-0.24975614249706268 0.24975614249706268</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 45 -0.006204178556799889</internalNodes>
      <leafValues>0.20710892975330353 -0.20710892975330353</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 46 0.0024254946038126945</internalNodes>
      <leafValues>-0.21473674476146698 0.21473674476146698</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 47 0.0011269208043813705</internalNodes>
      <leafValues>0.23278111219406128 -0.23278111219406128</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 48 -0.029857367277145386</internalNodes>
      <leafValues>0.24298924207687378 -0.24298924207687378</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 49 -0.01810441166162491</internalNodes>
      <leafValues>0.21837979555130005 -0.21837979555130005</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 50 0.0007408009842038155</internalNodes>
      <leafValues>0.22186250984668732 -0.22186250984668732</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 51 0.2110671103000641</internalNodes>
      <leafValues>-0.24552272260189056 0.24552272260189056</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 52 -0.0013010138645768166</internalNodes>
      <leafValues>-0.22542528808116913 0.22542528808116913</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 53 0.0032615172676742077</internalNodes>
      <leafValues>-0.21657419204711914 0.21657419204711914</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 54 -5.035165304434486e-05</internalNodes>
      <leafValues>0.19594673812389374 -0.19594673812389374</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 55 -0.0016881190240383148</internalNodes>
      <leafValues>0.1936863213777542 -0.1936863213777542</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 56 -0.0006164559163153172</internalNodes>
      <leafValues>-0.1973334699869156 0.1973334699869156</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 57 -0.35857585072517395</internalNodes>
      <leafValues>0.21037150919437408 -0.21037150919437408</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 58 0.007538161240518093</internalNodes>
      <leafValues>-0.1966838240623474 0.1966838240623474</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 59 0.009545756503939629</internalNodes>
      <leafValues>-0.19603228569030762 0.19603228569030762</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 60 0.008863266557455063</internalNodes>
      <leafValues>-0.20476390421390533 0.20476390421390533</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 61 0.17171917855739594</internalNodes>
      <leafValues>0.19502751529216766 -0.19502751529216766</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 62 0.006652430631220341</internalNodes>
      <leafValues>-0.1819264143705368 0.1819264143705368</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 63 0.011760136112570763</internalNodes>
      <leafValues>-0.171499565243721 0.171499565243721</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 64 -0.0022945788223296404</internalNodes>
      <leafValues>-0.17858237028121948 0.17858237028121948</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 65 0.0014876371715217829</internalNodes>
      <leafValues>-0.21418936550617218 0.21418936550617218</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 66 0.01560826227068901</internalNodes>
      <leafValues>-0.1624402403831482 0.1624402403831482</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 67 0.012510530650615692</internalNodes>
      <leafValues>-0.15673750638961792 0.15673750638961792</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 68 0.0016584608238190413</internalNodes>
      <leafValues>0.20199798047542572 -0.20199798047542572</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>64</maxWeakCount>
    <stageThreshold>-1.603813886642456</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>0 -1 69 -0.0033131905365735292</internalNodes>
      <leafValues>0.3223898112773895 -0.3223898112773895</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 70 0.015601650811731815</internalNodes>
      <leafValues>-0.3020023703575134 0.3020023703575134</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 71 -0.17270231246948242</internalNodes>
      <leafValues>0.3087487518787384 -0.3087487518787384</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 72 -0.0033457560930401087</internalNodes>
      <leafValues>0.3195929229259491 -0.3195929229259491</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 73 0.06112934276461601</internalNodes>
      <leafValues>-0.2544999420642853 0.2544999420642853</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 74 -0.00012739651720039546</internalNodes>
      <leafValues>0.29398113489151 -0.29398113489151</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 75 -0.08166341483592987</internalNodes>
      <leafValues>0.27040740847587585 -0.27040740847587585</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 76 0.0029447730630636215</internalNodes>
      <leafValues>-0.2961045801639557 0.2961045801639557</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 77 0.0548238679766655</internalNodes>
      <leafValues>-0.21661458909511566 0.21661458909511566</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 78 -0.003922213334590197</internalNodes>
      <leafValues>0.2481841742992401 -0.2481841742992401</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 79 -0.013099702075123787</internalNodes>
      <leafValues>0.22353795170783997 -0.22353795170783997</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 80 0.0004414832219481468</internalNodes>
      <leafValues>-0.21850945055484772 0.21850945055484772</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 81 0.01783106103539467</internalNodes>
      <leafValues>-0.21710306406021118 0.21710306406021118</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 82 0.0005113863153383136</internalNodes>
      <leafValues>0.2252189815044403 -0.2252189815044403</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 83 -0.03042871318757534</internalNodes>
      <leafValues>0.22247692942619324 -0.22247692942619324</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 84 -0.001991551835089922</internalNodes>
      <leafValues>-0.1987537145614624 0.1987537145614624</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 85 -0.13457182049751282</internalNodes>
      <leafValues>0.21602950990200043 -0.21602950990200043</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 86 0.009814105927944183</internalNodes>
      <leafValues>-0.20197468996047974 0.20197468996047974</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 87 0.0008651030948385596</internalNodes>
      <leafValues>-0.2043687105178833 0.2043687105178833</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 88 0.042803265154361725</internalNodes>
      <leafValues>-0.18448501825332642 0.18448501825332642</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 89 0.0017174575477838516</internalNodes>
      <leafValues>0.22954009473323822 -0.22954009473323822</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 90 0.0021968623623251915</internalNodes>
      <leafValues>-0.21704724431037903 0.21704724431037903</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 91 -0.000770624668803066</internalNodes>
      <leafValues>0.19135478138923645 -0.19135478138923645</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 92 -0.001201850944198668</internalNodes>
      <leafValues>0.18080277740955353 -0.18080277740955353</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 93 0.008314510807394981</internalNodes>
      <leafValues>-0.172033429145813 0.172033429145813</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 94 -0.008374441415071487</internalNodes>
      <leafValues>0.1593596339225769 -0.1593596339225769</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 95 0.0008151778019964695</internalNodes>
      <leafValues>0.19329768419265747 -0.19329768419265747</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 96 0.0030281865037977695</internalNodes>
      <leafValues>-0.2198885679244995 0.2198885679244995</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 97 0.0019164320547133684</internalNodes>
      <leafValues>-0.1812773495912552 0.1812773495912552</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 98 -0.004384706728160381</internalNodes>
      <leafValues>-0.20304684340953827 0.20304684340953827</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 99 0.003257469739764929</internalNodes>
      <leafValues>-0.20847485959529877 0.20847485959529877</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 100 0.00044561803224496543</internalNodes>
      <leafValues>0.18341746926307678 -0.18341746926307678</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 101 0.0017541900742799044</internalNodes>
      <leafValues>-0.18744094669818878 0.18744094669818878</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 102 0.0009292176691815257</internalNodes>
      <leafValues>-0.1554260104894638 0.1554260104894638</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 103 -0.0015055853873491287</internalNodes>
      <leafValues>-0.18608231842517853 0.18608231842517853</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 104 0.13432921469211578</internalNodes>
      <leafValues>-0.22546276450157166 0.22546276450157166</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 105 0.0039541032165288925</internalNodes>
      <leafValues>0.175698384642601 -0.175698384642601</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 106 -0.4275323748588562</internalNodes>
      <leafValues>0.18896186351776123 -0.18896186351776123</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 107 -0.0007751807570457458</internalNodes>
      <leafValues>0.17131835222244263 -0.17131835222244263</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 108 0.00852947123348713</internalNodes>
      <leafValues>-0.16247639060020447 0.16247639060020447</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 109 -0.001653297571465373</internalNodes>
      <leafValues>-0.17491210997104645 0.17491210997104645</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 110 -0.004814247600734234</internalNodes>
      <leafValues>0.18063217401504517 -0.18063217401504517</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 111 -0.004060540348291397</internalNodes>
      <leafValues>0.15864504873752594 -0.15864504873752594</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 112 -0.0005474836798384786</internalNodes>
      <leafValues>-0.16784964501857758 0.16784964501857758</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 113 0.002693913411349058</internalNodes>
      <leafValues>-0.17680251598358154 0.17680251598358154</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 114 -0.009665833786129951</internalNodes>
      <leafValues>0.16240555047988892 -0.16240555047988892</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 115 0.0025483949575573206</internalNodes>
      <leafValues>0.1737765520811081 -0.1737765520811081</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 116 0.0024685454554855824</internalNodes>
      <leafValues>-0.16495078802108765 0.16495078802108765</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 117 0.06481590121984482</internalNodes>
      <leafValues>-0.15382274985313416 0.15382274985313416</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 118 -0.00926971435546875</internalNodes>
      <leafValues>0.1610451340675354 -0.1610451340675354</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 119 -0.00137335027102381</internalNodes>
      <leafValues>-0.17345386743545532 0.17345386743545532</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 120 -0.3263298273086548</internalNodes>
      <leafValues>0.18191750347614288 -0.18191750347614288</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 121 0.002166314981877804</internalNodes>
      <leafValues>-0.16131706535816193 0.16131706535816193</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 122 0.0031409827060997486</internalNodes>
      <leafValues>0.17347101867198944 -0.17347101867198944</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 123 -0.004168975166976452</internalNodes>
      <leafValues>0.19366079568862915 -0.19366079568862915</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 124 -0.004801554139703512</internalNodes>
      <leafValues>0.16752775013446808 -0.16752775013446808</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 125 -0.0009062270983122289</internalNodes>
      <leafValues>-0.1599286049604416 0.1599286049604416</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 126 -0.004004012327641249</internalNodes>
      <leafValues>0.1985781490802765 -0.1985781490802765</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 127 0.00023510164464823902</internalNodes>
      <leafValues>0.15744104981422424 -0.15744104981422424</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 128 0.06562113761901855</internalNodes>
      <leafValues>-0.1647493988275528 0.1647493988275528</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 129 -0.001910907682031393</internalNodes>
      <leafValues>0.15153752267360687 -0.15153752267360687</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 130 -0.0009192258585244417</internalNodes>
      <leafValues>-0.15948452055454254 0.15948452055454254</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 131 0.11994561553001404</internalNodes>
      <leafValues>-0.16428086161613464 0.16428086161613464</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 132 -0.0017643212340772152</internalNodes>
      <leafValues>-0.15979748964309692 0.15979748964309692</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>100</maxWeakCount>
    <stageThreshold>-1.5861469507217407</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>0 -1 133 -0.01505192182958126</internalNodes>
      <leafValues>0.2888912558555603 -0.2888912558555603</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 134 -0.005332542583346367</internalNodes>
      <leafValues>0.2741129398345947 -0.2741129398345947</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 135 -0.04106105864048004</internalNodes>
      <leafValues>0.2718881666660309 -0.2718881666660309</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 136 -5.454589700093493e-05</internalNodes>
      <leafValues>0.25306716561317444 -0.25306716561317444</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 137 0.05156324431300163</internalNodes>
      <leafValues>-0.26560086011886597 0.26560086011886597</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 138 0.0407368540763855</internalNodes>
      <leafValues>-0.25581109523773193 0.25581109523773193</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 139 -0.4091366231441498</internalNodes>
      <leafValues>0.2895922362804413 -0.2895922362804413</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 140 -0.13933134078979492</internalNodes>
      <leafValues>0.22688257694244385 -0.22688257694244385</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 141 0.0015088156796991825</internalNodes>
      <leafValues>-0.2334059625864029 0.2334059625864029</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 142 0.001027448452077806</internalNodes>
      <leafValues>0.21391284465789795 -0.21391284465789795</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 143 0.010988781228661537</internalNodes>
      <leafValues>-0.20388001203536987 0.20388001203536987</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 144 -0.0007638096576556563</internalNodes>
      <leafValues>-0.2032225877046585 0.2032225877046585</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 145 -0.09948800504207611</internalNodes>
      <leafValues>0.23749704658985138 -0.23749704658985138</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 146 0.00452245632186532</internalNodes>
      <leafValues>-0.19056430459022522 0.19056430459022522</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 147 0.008905299939215183</internalNodes>
      <leafValues>-0.18896478414535522 0.18896478414535522</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 148 0.0013380622258409858</internalNodes>
      <leafValues>-0.18195274472236633 0.18195274472236633</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 149 -4.052242002217099e-05</internalNodes>
      <leafValues>0.1745012253522873 -0.1745012253522873</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 150 0.13876739144325256</internalNodes>
      <leafValues>-0.18730702996253967 0.18730702996253967</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 151 0.0006960282917134464</internalNodes>
      <leafValues>0.20393472909927368 -0.20393472909927368</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 152 -0.055110856890678406</internalNodes>
      <leafValues>0.22058531641960144 -0.22058531641960144</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 153 0.16631855070590973</internalNodes>
      <leafValues>-0.16431163251399994 0.16431163251399994</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 154 0.00213437806814909</internalNodes>
      <leafValues>0.18279792368412018 -0.18279792368412018</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 155 0.004952087998390198</internalNodes>
      <leafValues>-0.1890023797750473 0.1890023797750473</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 156 -5.395170228439383e-05</internalNodes>
      <leafValues>0.16699229180812836 -0.16699229180812836</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 157 -0.008290131576359272</internalNodes>
      <leafValues>0.1623552292585373 -0.1623552292585373</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 158 -0.000484275515191257</internalNodes>
      <leafValues>-0.17036503553390503 0.17036503553390503</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 159 0.0049517047591507435</internalNodes>
      <leafValues>-0.15755532681941986 0.15755532681941986</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 160 0.010633835569024086</internalNodes>
      <leafValues>0.17250855267047882 -0.17250855267047882</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 161 0.0035073398612439632</internalNodes>
      <leafValues>-0.1834874302148819 0.1834874302148819</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 162 0.0012128916569054127</internalNodes>
      <leafValues>-0.1588854342699051 0.1588854342699051</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 163 0.0014707937370985746</internalNodes>
      <leafValues>-0.16945786774158478 0.16945786774158478</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 164 0.0014453427866101265</internalNodes>
      <leafValues>0.17097057402133942 -0.17097057402133942</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 165 -0.0038550272583961487</internalNodes>
      <leafValues>0.19365406036376953 -0.19365406036376953</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 166 0.0007560868980363011</internalNodes>
      <leafValues>0.15737929940223694 -0.15737929940223694</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 167 0.006340543739497662</internalNodes>
      <leafValues>-0.18712761998176575 0.18712761998176575</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 168 0.013014614582061768</internalNodes>
      <leafValues>-0.15103480219841003 0.15103480219841003</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 169 0.0004428619868122041</internalNodes>
      <leafValues>0.1584237813949585 -0.1584237813949585</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 170 -0.008745514787733555</internalNodes>
      <leafValues>0.14898185431957245 -0.14898185431957245</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 171 0.0008264885982498527</internalNodes>
      <leafValues>0.171155646443367 -0.171155646443367</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 172 -0.030039481818675995</internalNodes>
      <leafValues>0.17050404846668243 -0.17050404846668243</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 173 0.0023313150741159916</internalNodes>
      <leafValues>-0.15639343857765198 0.15639343857765198</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 174 -0.0023950845934450626</internalNodes>
      <leafValues>0.14532116055488586 -0.14532116055488586</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 175 0.006786548998206854</internalNodes>
      <leafValues>-0.15838958323001862 0.15838958323001862</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 176 0.020648237317800522</internalNodes>
      <leafValues>-0.12601244449615479 0.12601244449615479</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 177 -0.0010273735970258713</internalNodes>
      <leafValues>-0.17629040777683258 0.17629040777683258</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 178 -0.015381880104541779</internalNodes>
      <leafValues>0.15120545029640198 -0.15120545029640198</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 179 0.0017658526776358485</internalNodes>
      <leafValues>0.1555689126253128 -0.1555689126253128</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 180 -0.09976435452699661</internalNodes>
      <leafValues>0.15698063373565674 -0.15698063373565674</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 181 0.004987328313291073</internalNodes>
      <leafValues>-0.14604835212230682 0.14604835212230682</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 182 0.0022784429602324963</internalNodes>
      <leafValues>-0.14784526824951172 0.14784526824951172</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 183 -0.002029161434620619</internalNodes>
      <leafValues>0.14625035226345062 -0.14625035226345062</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 184 -0.0706225335597992</internalNodes>
      <leafValues>-0.1613805592060089 0.1613805592060089</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 185 0.04805683344602585</internalNodes>
      <leafValues>-0.1551169753074646 0.1551169753074646</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 186 0.001656531123444438</internalNodes>
      <leafValues>0.15634667873382568 -0.15634667873382568</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 187 -0.005928422324359417</internalNodes>
      <leafValues>0.15055182576179504 -0.15055182576179504</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 188 -0.0016533330781385303</internalNodes>
      <leafValues>0.14109010994434357 -0.14109010994434357</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 189 -0.002844960894435644</internalNodes>
      <leafValues>0.13358575105667114 -0.13358575105667114</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 190 -0.0009500343585386872</internalNodes>
      <leafValues>0.1380465030670166 -0.1380465030670166</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 191 -0.00042867899173870683</internalNodes>
      <leafValues>-0.14635418355464935 0.14635418355464935</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 192 -0.2804425358772278</internalNodes>
      <leafValues>0.15121740102767944 -0.15121740102767944</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 193 0.00025392830139026046</internalNodes>
      <leafValues>-0.13894325494766235 0.13894325494766235</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 194 -0.0008748917607590556</internalNodes>
      <leafValues>-0.14525839686393738 0.14525839686393738</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 195 -0.007297988049685955</internalNodes>
      <leafValues>0.1590702384710312 -0.1590702384710312</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 196 0.003918047063052654</internalNodes>
      <leafValues>-0.13098202645778656 0.13098202645778656</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 197 -5.500602492247708e-05</internalNodes>
      <leafValues>0.12845353782176971 -0.12845353782176971</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 198 0.009030495770275593</internalNodes>
      <leafValues>-0.12728919088840485 0.12728919088840485</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 199 0.012037750333547592</internalNodes>
      <leafValues>-0.1307416558265686 0.1307416558265686</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 200 0.08026760071516037</internalNodes>
      <leafValues>0.1594228297472 -0.1594228297472</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 201 -0.009407401084899902</internalNodes>
      <leafValues>0.15407492220401764 -0.15407492220401764</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 202 0.001704733818769455</internalNodes>
      <leafValues>-0.1394706517457962 0.1394706517457962</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 203 -0.0011925857979804277</internalNodes>
      <leafValues>0.14822836220264435 -0.14822836220264435</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 204 -0.004897257778793573</internalNodes>
      <leafValues>0.13150013983249664 -0.13150013983249664</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 205 0.004908887669444084</internalNodes>
      <leafValues>0.14098244905471802 -0.14098244905471802</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 206 0.09059882909059525</internalNodes>
      <leafValues>-0.1635894775390625 0.1635894775390625</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 207 -0.0005426460411399603</internalNodes>
      <leafValues>-0.14806881546974182 0.14806881546974182</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 208 -0.01987629011273384</internalNodes>
      <leafValues>0.14922228455543518 -0.14922228455543518</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 209 0.0011260900646448135</internalNodes>
      <leafValues>0.14071282744407654 -0.14071282744407654</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 210 -0.001071322476491332</internalNodes>
      <leafValues>0.13376078009605408 -0.13376078009605408</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 211 -0.29542532563209534</internalNodes>
      <leafValues>0.1223515048623085 -0.1223515048623085</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 212 -0.0027962964959442616</internalNodes>
      <leafValues>-0.16168728470802307 0.16168728470802307</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 213 0.003023258876055479</internalNodes>
      <leafValues>-0.15030477941036224 0.15030477941036224</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 214 -0.00013708161714021116</internalNodes>
      <leafValues>-0.1391550898551941 0.1391550898551941</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 215 0.0016726627945899963</internalNodes>
      <leafValues>-0.1401240974664688 0.1401240974664688</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 216 -0.0008376117912121117</internalNodes>
      <leafValues>0.13711178302764893 -0.13711178302764893</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 217 -0.00455914530903101</internalNodes>
      <leafValues>-0.14037957787513733 0.14037957787513733</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 218 0.002231257501989603</internalNodes>
      <leafValues>-0.14703816175460815 0.14703816175460815</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 219 0.00048670507385395467</internalNodes>
      <leafValues>-0.1409820169210434 0.1409820169210434</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 220 0.007236206904053688</internalNodes>
      <leafValues>-0.1255205124616623 0.1255205124616623</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 221 -0.03408840298652649</internalNodes>
      <leafValues>-0.13584493100643158 0.13584493100643158</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 222 0.0016976193292066455</internalNodes>
      <leafValues>-0.14203697443008423 0.14203697443008423</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 223 -0.0024485343601554632</internalNodes>
      <leafValues>0.12213529646396637 -0.12213529646396637</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 224 -0.0020302897319197655</internalNodes>
      <leafValues>0.11099378764629364 -0.11099378764629364</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 225 0.0006286301650106907</internalNodes>
      <leafValues>0.13227994740009308 -0.13227994740009308</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 226 0.04449450224637985</internalNodes>
      <leafValues>-0.14547762274742126 0.14547762274742126</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 227 0.00015424098819494247</internalNodes>
      <leafValues>0.14143288135528564 -0.14143288135528564</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 228 -0.00028196186758577824</internalNodes>
      <leafValues>0.12279971688985825 -0.12279971688985825</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 229 0.001137568149715662</internalNodes>
      <leafValues>-0.12176331877708435 0.12176331877708435</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 230 0.0019745714962482452</internalNodes>
      <leafValues>0.13685421645641327 -0.13685421645641327</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 231 0.002560695167630911</internalNodes>
      <leafValues>-0.13843201100826263 0.13843201100826263</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 232 -0.003365191165357828</internalNodes>
      <leafValues>0.1269553154706955 -0.1269553154706955</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>133</maxWeakCount>
    <stageThreshold>-1.380388855934143</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>0 -1 233 0.003407654818147421</internalNodes>
      <leafValues>-0.26720383763313293 0.26720383763313293</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 234 -0.06816959381103516</internalNodes>
      <leafValues>0.24438384175300598 -0.24438384175300598</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 235 0.008658351376652718</internalNodes>
      <leafValues>-0.25427910685539246 0.25427910685539246</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 236 -0.10560986399650574</internalNodes>
      <leafValues>0.22847992181777954 -0.22847992181777954</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 237 0.2742305397987366</internalNodes>
      <leafValues>-0.18673202395439148 0.18673202395439148</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 238 -5.203506225370802e-05</internalNodes>
      <leafValues>0.25315794348716736 -0.25315794348716736</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 239 -0.11746490001678467</internalNodes>
      <leafValues>0.21987426280975342 -0.21987426280975342</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 240 0.0036626411601901054</internalNodes>
      <leafValues>-0.22895288467407227 0.22895288467407227</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 241 0.03072347864508629</internalNodes>
      <leafValues>-0.18166035413742065 0.18166035413742065</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 242 0.02701183408498764</internalNodes>
      <leafValues>-0.1934286653995514 0.1934286653995514</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 243 -0.5396754145622253</internalNodes>
      <leafValues>0.19336771965026855 -0.19336771965026855</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 244 -5.938090180279687e-05</internalNodes>
      <leafValues>0.1910521388053894 -0.1910521388053894</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 245 -0.017996661365032196</internalNodes>
      <leafValues>0.18141882121562958 -0.18141882121562958</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 246 0.00047401152551174164</internalNodes>
      <leafValues>0.17612850666046143 -0.17612850666046143</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 247 0.002356509445235133</internalNodes>
      <leafValues>-0.19200754165649414 0.19200754165649414</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 248 0.006018073298037052</internalNodes>
      <leafValues>-0.16496078670024872 0.16496078670024872</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 249 -0.0014471816830337048</internalNodes>
      <leafValues>-0.18996365368366241 0.18996365368366241</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 250 0.00360055360943079</internalNodes>
      <leafValues>-0.1701916754245758 0.1701916754245758</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 251 -0.006877305917441845</internalNodes>
      <leafValues>0.16109119355678558 -0.16109119355678558</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 252 0.003585760947316885</internalNodes>
      <leafValues>-0.16023662686347961 0.16023662686347961</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 253 -0.0007034168811514974</internalNodes>
      <leafValues>-0.17910729348659515 0.17910729348659515</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 254 0.09336923807859421</internalNodes>
      <leafValues>-0.1797667294740677 0.1797667294740677</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 255 -0.05184265598654747</internalNodes>
      <leafValues>0.1750662624835968 -0.1750662624835968</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 256 0.0007963614189065993</internalNodes>
      <leafValues>0.18039511144161224 -0.18039511144161224</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 257 0.0045955367386341095</internalNodes>
      <leafValues>-0.1665857434272766 0.1665857434272766</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 258 0.00013683312863577157</internalNodes>
      <leafValues>-0.16250890493392944 0.16250890493392944</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 259 -0.0026646717451512814</internalNodes>
      <leafValues>0.15016211569309235 -0.15016211569309235</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 260 -0.004674877040088177</internalNodes>
      <leafValues>0.15432101488113403 -0.15432101488113403</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 261 -0.13878747820854187</internalNodes>
      <leafValues>0.1572190225124359 -0.1572190225124359</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 262 -5.5063588661141694e-05</internalNodes>
      <leafValues>0.13921044766902924 -0.13921044766902924</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 263 0.04950793832540512</internalNodes>
      <leafValues>-0.13855287432670593 0.13855287432670593</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 264 -0.0014003764372318983</internalNodes>
      <leafValues>-0.1835586428642273 0.1835586428642273</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 265 0.004501002840697765</internalNodes>
      <leafValues>-0.15257799625396729 0.15257799625396729</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 266 -0.0005084512522444129</internalNodes>
      <leafValues>-0.14680448174476624 0.14680448174476624</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 267 -0.023647665977478027</internalNodes>
      <leafValues>0.16253818571567535 -0.16253818571567535</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 268 0.012864829041063786</internalNodes>
      <leafValues>-0.14600783586502075 0.14600783586502075</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 269 -0.005973637569695711</internalNodes>
      <leafValues>0.14259777963161469 -0.14259777963161469</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 270 0.0005112274084240198</internalNodes>
      <leafValues>0.13874037563800812 -0.13874037563800812</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 271 0.0065866331569850445</internalNodes>
      <leafValues>-0.15044309198856354 0.15044309198856354</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 272 0.00112286233343184</internalNodes>
      <leafValues>0.13566885888576508 -0.13566885888576508</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 273 0.009921921417117119</internalNodes>
      <leafValues>-0.13925854861736298 0.13925854861736298</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 274 0.008776241913437843</internalNodes>
      <leafValues>-0.15085075795650482 0.15085075795650482</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 275 -0.0006094685522839427</internalNodes>
      <leafValues>-0.14368054270744324 0.14368054270744324</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 276 0.008489122614264488</internalNodes>
      <leafValues>-0.1323753297328949 0.1323753297328949</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 277 -0.0044783540070056915</internalNodes>
      <leafValues>0.13081909716129303 -0.13081909716129303</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 278 0.0005955807864665985</internalNodes>
      <leafValues>-0.12999986112117767 0.12999986112117767</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 279 -0.0001236435491591692</internalNodes>
      <leafValues>0.12724998593330383 -0.12724998593330383</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 280 0.0013117275666445494</internalNodes>
      <leafValues>-0.13003985583782196 0.13003985583782196</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 281 0.0035614813677966595</internalNodes>
      <leafValues>0.13145524263381958 -0.13145524263381958</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 282 -0.006720436736941338</internalNodes>
      <leafValues>0.12275132536888123 -0.12275132536888123</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 283 -0.0018390283221378922</internalNodes>
      <leafValues>-0.1569315791130066 0.1569315791130066</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 284 -0.005675403866916895</internalNodes>
      <leafValues>0.13958926498889923 -0.13958926498889923</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 285 -0.0035029242280870676</internalNodes>
      <leafValues>-0.13237935304641724 0.13237935304641724</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 286 0.05338985472917557</internalNodes>
      <leafValues>-0.13235582411289215 0.13235582411289215</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 287 0.0004120767116546631</internalNodes>
      <leafValues>0.13025297224521637 -0.13025297224521637</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 288 0.002813147846609354</internalNodes>
      <leafValues>-0.12967360019683838 0.12967360019683838</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 289 -0.0066936868242919445</internalNodes>
      <leafValues>0.11511458456516266 -0.11511458456516266</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 290 -0.0007492124568670988</internalNodes>
      <leafValues>-0.13696737587451935 0.13696737587451935</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 291 0.06321252137422562</internalNodes>
      <leafValues>-0.13702373206615448 0.13702373206615448</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 292 0.0023105512373149395</internalNodes>
      <leafValues>0.1318528950214386 -0.1318528950214386</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 293 0.0031144642271101475</internalNodes>
      <leafValues>-0.13209477066993713 0.13209477066993713</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 294 -0.0010359562002122402</internalNodes>
      <leafValues>0.12419620156288147 -0.12419620156288147</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 295 0.0005171307711862028</internalNodes>
      <leafValues>-0.12464147806167603 0.12464147806167603</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 296 0.00519787659868598</internalNodes>
      <leafValues>-0.11285043507814407 0.11285043507814407</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 297 0.0030406350269913673</internalNodes>
      <leafValues>-0.12352169305086136 0.12352169305086136</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 298 -0.0022956212051212788</internalNodes>
      <leafValues>-0.132049098610878 0.132049098610878</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 299 -0.09007853269577026</internalNodes>
      <leafValues>0.13061898946762085 -0.13061898946762085</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 300 0.005200753919780254</internalNodes>
      <leafValues>-0.13474421203136444 0.13474421203136444</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 301 0.06091078743338585</internalNodes>
      <leafValues>-0.12559913098812103 0.12559913098812103</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 302 -0.0006129795219749212</internalNodes>
      <leafValues>0.14290516078472137 -0.14290516078472137</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 303 -0.014531910419464111</internalNodes>
      <leafValues>0.10812767595052719 -0.10812767595052719</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 304 0.007016502320766449</internalNodes>
      <leafValues>0.12590283155441284 -0.12590283155441284</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 305 -0.017028851434588432</internalNodes>
      <leafValues>0.1244218721985817 -0.1244218721985817</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 306 0.003948466386646032</internalNodes>
      <leafValues>-0.12004818022251129 0.12004818022251129</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 307 0.002185703720897436</internalNodes>
      <leafValues>-0.11320134997367859 0.11320134997367859</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 308 0.0056230719201266766</internalNodes>
      <leafValues>0.14123813807964325 -0.14123813807964325</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 309 -0.01865255832672119</internalNodes>
      <leafValues>0.13046146929264069 -0.13046146929264069</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 310 -0.0013327309861779213</internalNodes>
      <leafValues>0.1166885644197464 -0.1166885644197464</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 311 0.00023738620802760124</internalNodes>
      <leafValues>0.12378522008657455 -0.12378522008657455</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 312 -0.0024207986425608397</internalNodes>
      <leafValues>0.11520623415708542 -0.11520623415708542</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 313 -4.223122232360765e-05</internalNodes>
      <leafValues>0.11838273704051971 -0.11838273704051971</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 314 -0.0005852092290297151</internalNodes>
      <leafValues>0.11538846045732498 -0.11538846045732498</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 315 0.2946777939796448</internalNodes>
      <leafValues>0.12995517253875732 -0.12995517253875732</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 316 0.03592761605978012</internalNodes>
      <leafValues>-0.11983570456504822 0.11983570456504822</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 317 0.0008264115313068032</internalNodes>
      <leafValues>0.1281561255455017 -0.1281561255455017</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 318 0.0574699342250824</internalNodes>
      <leafValues>-0.13102169334888458 0.13102169334888458</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 319 0.004378109239041805</internalNodes>
      <leafValues>0.12947480380535126 -0.12947480380535126</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 320 0.20433051884174347</internalNodes>
      <leafValues>-0.12044601887464523 0.12044601887464523</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 321 0.00036056654062122107</internalNodes>
      <leafValues>0.1305186152458191 -0.1305186152458191</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 322 0.004786159843206406</internalNodes>
      <leafValues>-0.11909075826406479 0.11909075826406479</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 323 0.00587506964802742</internalNodes>
      <leafValues>-0.11847251653671265 0.11847251653671265</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 324 0.001696163322776556</internalNodes>
      <leafValues>0.12465805560350418 -0.12465805560350418</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 325 0.0028869695961475372</internalNodes>
      <leafValues>-0.10744393616914749 0.10744393616914749</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 326 8.05666932137683e-05</internalNodes>
      <leafValues>-0.11985313147306442 0.11985313147306442</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 327 -0.0052566369995474815</internalNodes>
      <leafValues>0.10007815808057785 -0.10007815808057785</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 328 0.04073357582092285</internalNodes>
      <leafValues>0.12721048295497894 -0.12721048295497894</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 329 0.0006280652596615255</internalNodes>
      <leafValues>-0.13063494861125946 0.13063494861125946</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 330 0.010940195992588997</internalNodes>
      <leafValues>-0.11249988526105881 0.11249988526105881</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 331 -0.0034442623145878315</internalNodes>
      <leafValues>-0.1214170902967453 0.1214170902967453</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 332 0.0032618504483252764</internalNodes>
      <leafValues>-0.1385243684053421 0.1385243684053421</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 333 0.0034503815695643425</internalNodes>
      <leafValues>-0.11148681491613388 0.11148681491613388</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 334 -0.013520369306206703</internalNodes>
      <leafValues>0.11027774959802628 -0.11027774959802628</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 335 -0.0004968257853761315</internalNodes>
      <leafValues>-0.11285273730754852 0.11285273730754852</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 336 0.00020767466048710048</internalNodes>
      <leafValues>0.11290653795003891 -0.11290653795003891</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 337 0.39655202627182007</internalNodes>
      <leafValues>-0.1276058703660965 0.1276058703660965</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 338 0.004142642952501774</internalNodes>
      <leafValues>0.12361796200275421 -0.12361796200275421</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 339 -0.6127982139587402</internalNodes>
      <leafValues>0.1296570897102356 -0.1296570897102356</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 340 0.0052073681727051735</internalNodes>
      <leafValues>0.12596003711223602 -0.12596003711223602</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 341 0.07033609598875046</internalNodes>
      <leafValues>-0.13583309948444366 0.13583309948444366</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 342 -0.0010678721591830254</internalNodes>
      <leafValues>0.11195216327905655 -0.11195216327905655</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 343 0.0016869385726749897</internalNodes>
      <leafValues>0.11882643401622772 -0.11882643401622772</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 344 -0.0024319414515048265</internalNodes>
      <leafValues>0.12430557608604431 -0.12430557608604431</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 345 0.00218830443918705</internalNodes>
      <leafValues>-0.10879144817590714 0.10879144817590714</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 346 0.000657716067507863</internalNodes>
      <leafValues>-0.10681140422821045 0.10681140422821045</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 347 -0.006021651439368725</internalNodes>
      <leafValues>-0.11699164658784866 0.11699164658784866</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 348 0.00905553251504898</internalNodes>
      <leafValues>-0.13722515106201172 0.13722515106201172</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 349 -0.002890670672059059</internalNodes>
      <leafValues>-0.12026524543762207 0.12026524543762207</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 350 -0.004983250051736832</internalNodes>
      <leafValues>0.12481889128684998 -0.12481889128684998</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 351 -0.0006106026703491807</internalNodes>
      <leafValues>-0.10812362283468246 0.10812362283468246</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 352 0.001940976595506072</internalNodes>
      <leafValues>-0.1249120831489563 0.1249120831489563</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 353 0.000904350308701396</internalNodes>
      <leafValues>-0.0967928022146225 0.0967928022146225</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 354 0.0013023947831243277</internalNodes>
      <leafValues>0.12244915217161179 -0.12244915217161179</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 355 0.02574525959789753</internalNodes>
      <leafValues>-0.11646413058042526 0.11646413058042526</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 356 -0.0018935836851596832</internalNodes>
      <leafValues>0.1245972216129303 -0.1245972216129303</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 357 -0.0010379658779129386</internalNodes>
      <leafValues>0.10933052748441696 -0.10933052748441696</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 358 0.10850900411605835</internalNodes>
      <leafValues>0.11042872071266174 -0.11042872071266174</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 359 0.016429353505373</internalNodes>
      <leafValues>-0.10970330983400345 0.10970330983400345</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 360 -0.0041841850616037846</internalNodes>
      <leafValues>-0.12871497869491577 0.12871497869491577</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 361 0.003710382618010044</internalNodes>
      <leafValues>-0.12337386608123779 0.12337386608123779</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 362 -0.00932454876601696</internalNodes>
      <leafValues>0.11164126545190811 -0.11164126545190811</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 363 0.0077885473147034645</internalNodes>
      <leafValues>-0.11341400444507599 0.11341400444507599</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 364 -0.0043913316912949085</internalNodes>
      <leafValues>0.10725484043359756 -0.10725484043359756</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 365 -0.11334840953350067</internalNodes>
      <leafValues>-0.13453495502471924 0.13453495502471924</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>171</maxWeakCount>
    <stageThreshold>-1.404368281364441</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>0 -1 366 0.006928356364369392</internalNodes>
      <leafValues>-0.2587029039859772 0.2587029039859772</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 367 -0.5162391662597656</internalNodes>
      <leafValues>0.2043815404176712 -0.2043815404176712</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 368 -0.0350056067109108</internalNodes>
      <leafValues>0.23230525851249695 -0.23230525851249695</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 369 0.012834474444389343</internalNodes>
      <leafValues>-0.22290930151939392 0.22290930151939392</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 370 -0.16132387518882751</internalNodes>
      <leafValues>0.18401466310024261 -0.18401466310024261</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 371 -0.0018203838262706995</internalNodes>
      <leafValues>0.22956006228923798 -0.22956006228923798</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 372 0.1279512494802475</internalNodes>
      <leafValues>-0.1761961132287979 0.1761961132287979</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 373 -4.688930494012311e-05</internalNodes>
      <leafValues>0.20683617889881134 -0.20683617889881134</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 374 -0.08794957399368286</internalNodes>
      <leafValues>0.18558566272258759 -0.18558566272258759</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 375 -0.0007291176589205861</internalNodes>
      <leafValues>-0.18170778453350067 0.18170778453350067</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 376 0.022639106959104538</internalNodes>
      <leafValues>-0.1678687185049057 0.1678687185049057</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 377 -0.003950454294681549</internalNodes>
      <leafValues>0.2035881131887436 -0.2035881131887436</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 378 -2.1581709006568417e-05</internalNodes>
      <leafValues>0.16741405427455902 -0.16741405427455902</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 379 0.0066724796779453754</internalNodes>
      <leafValues>-0.1547566056251526 0.1547566056251526</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 380 0.00013003747153561562</internalNodes>
      <leafValues>-0.15828093886375427 0.15828093886375427</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 381 -0.005054802633821964</internalNodes>
      <leafValues>0.15855884552001953 -0.15855884552001953</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 382 -0.0008012799080461264</internalNodes>
      <leafValues>-0.14783254265785217 0.14783254265785217</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 383 0.01233457401394844</internalNodes>
      <leafValues>-0.15219685435295105 0.15219685435295105</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 384 0.0005220759194344282</internalNodes>
      <leafValues>0.1708807796239853 -0.1708807796239853</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 385 0.12299121171236038</internalNodes>
      <leafValues>-0.162851020693779 0.162851020693779</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 386 0.0022140205837786198</internalNodes>
      <leafValues>-0.15872064232826233 0.15872064232826233</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 387 -0.004962267354130745</internalNodes>
      <leafValues>0.16034705936908722 -0.16034705936908722</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 388 -0.009033402428030968</internalNodes>
      <leafValues>0.15914246439933777 -0.15914246439933777</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 389 -0.0007843629573471844</internalNodes>
      <leafValues>0.15219010412693024 -0.15219010412693024</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 390 0.045191287994384766</internalNodes>
      <leafValues>-0.14693458378314972 0.14693458378314972</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 391 -0.00043929688399657607</internalNodes>
      <leafValues>-0.16677965223789215 0.16677965223789215</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 392 0.016176115721464157</internalNodes>
      <leafValues>-0.14982613921165466 0.14982613921165466</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 393 8.661141328047961e-05</internalNodes>
      <leafValues>0.139055997133255 -0.139055997133255</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 394 0.004263903014361858</internalNodes>
      <leafValues>-0.14304931461811066 0.14304931461811066</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 395 0.0008170997025445104</internalNodes>
      <leafValues>0.13589102029800415 -0.13589102029800415</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 396 0.003132803365588188</internalNodes>
      <leafValues>-0.1571895033121109 0.1571895033121109</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 397 0.018001392483711243</internalNodes>
      <leafValues>-0.13446877896785736 0.13446877896785736</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 398 -0.0004901083884760737</internalNodes>
      <leafValues>-0.14585958421230316 0.14585958421230316</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 399 0.0017475923523306847</internalNodes>
      <leafValues>-0.15180979669094086 0.15180979669094086</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 400 0.0011224718764424324</internalNodes>
      <leafValues>-0.1289861500263214 0.1289861500263214</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 401 0.0001587689039297402</internalNodes>
      <leafValues>0.13516679406166077 -0.13516679406166077</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 402 0.0022183279506862164</internalNodes>
      <leafValues>-0.12157297134399414 0.12157297134399414</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 403 0.06388986110687256</internalNodes>
      <leafValues>-0.11491475254297256 0.11491475254297256</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 404 0.0010973172029480338</internalNodes>
      <leafValues>-0.12963129580020905 0.12963129580020905</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 405 -0.2990061640739441</internalNodes>
      <leafValues>0.12787090241909027 -0.12787090241909027</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 406 -0.000718702794983983</internalNodes>
      <leafValues>-0.14902155101299286 0.14902155101299286</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 407 0.01916847564280033</internalNodes>
      <leafValues>-0.1465955525636673 0.1465955525636673</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 408 4.149800224695355e-05</internalNodes>
      <leafValues>-0.12056496739387512 0.12056496739387512</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 409 -5.355868051992729e-05</internalNodes>
      <leafValues>0.11634481698274612 -0.11634481698274612</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 410 -0.006285494193434715</internalNodes>
      <leafValues>0.11572384834289551 -0.11572384834289551</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 411 0.0014700903557240963</internalNodes>
      <leafValues>0.1326383799314499 -0.1326383799314499</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 412 0.0006085652858018875</internalNodes>
      <leafValues>-0.14972087740898132 0.14972087740898132</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 413 0.036124758422374725</internalNodes>
      <leafValues>-0.11393668502569199 0.11393668502569199</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 414 -0.004443843849003315</internalNodes>
      <leafValues>-0.13861986994743347 0.13861986994743347</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 415 -0.2735639810562134</internalNodes>
      <leafValues>0.14050503075122833 -0.14050503075122833</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 416 -0.0004912458825856447</internalNodes>
      <leafValues>-0.1343580186367035 0.1343580186367035</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 417 0.0021870946511626244</internalNodes>
      <leafValues>-0.12314292043447495 0.12314292043447495</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 418 0.00214002700522542</internalNodes>
      <leafValues>-0.12540195882320404 0.12540195882320404</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 419 0.002903446089476347</internalNodes>
      <leafValues>0.14460860192775726 -0.14460860192775726</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 420 -0.0027942336164414883</internalNodes>
      <leafValues>0.1252589225769043 -0.1252589225769043</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 421 0.002172100590541959</internalNodes>
      <leafValues>-0.12073458731174469 0.12073458731174469</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 422 -0.002158436691388488</internalNodes>
      <leafValues>0.11952639371156693 -0.11952639371156693</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 423 0.0034322068095207214</internalNodes>
      <leafValues>-0.1131984293460846 0.1131984293460846</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 424 -0.003647891106083989</internalNodes>
      <leafValues>-0.13128156960010529 0.13128156960010529</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 425 0.06098540127277374</internalNodes>
      <leafValues>-0.13265016674995422 0.13265016674995422</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 426 0.0008059705724008381</internalNodes>
      <leafValues>0.12846903502941132 -0.12846903502941132</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 427 -0.003997188061475754</internalNodes>
      <leafValues>0.13506945967674255 -0.13506945967674255</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 428 0.000507062766700983</internalNodes>
      <leafValues>-0.11138048768043518 0.11138048768043518</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 429 0.0007530905422754586</internalNodes>
      <leafValues>0.11254383623600006 -0.11254383623600006</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 430 0.0015387958846986294</internalNodes>
      <leafValues>-0.11630164831876755 0.11630164831876755</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 431 -0.017333190888166428</internalNodes>
      <leafValues>0.11118205636739731 -0.11118205636739731</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 432 -0.006663084961473942</internalNodes>
      <leafValues>-0.13101910054683685 0.13101910054683685</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 433 -0.11023202538490295</internalNodes>
      <leafValues>0.12500059604644775 -0.12500059604644775</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 434 -0.08596450835466385</internalNodes>
      <leafValues>-0.13139554858207703 0.13139554858207703</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 435 0.0019302694126963615</internalNodes>
      <leafValues>-0.13258421421051025 0.13258421421051025</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 436 0.04634271562099457</internalNodes>
      <leafValues>-0.1097491905093193 0.1097491905093193</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 437 -0.00035183667205274105</internalNodes>
      <leafValues>-0.12410835176706314 0.12410835176706314</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 438 -0.002039921935647726</internalNodes>
      <leafValues>0.12158340960741043 -0.12158340960741043</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 439 -0.0006128833629190922</internalNodes>
      <leafValues>0.11457265168428421 -0.11457265168428421</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 440 0.0023219159338623285</internalNodes>
      <leafValues>-0.09619146585464478 0.09619146585464478</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 441 -0.09197759628295898</internalNodes>
      <leafValues>-0.13508449494838715 0.13508449494838715</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 442 -0.012559900060296059</internalNodes>
      <leafValues>0.11032018810510635 -0.11032018810510635</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 443 0.004155434668064117</internalNodes>
      <leafValues>-0.11677291989326477 0.11677291989326477</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 444 0.00329926167614758</internalNodes>
      <leafValues>0.11682257056236267 -0.11682257056236267</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 445 0.0052935890853405</internalNodes>
      <leafValues>-0.11298426985740662 0.11298426985740662</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 446 -0.004587466828525066</internalNodes>
      <leafValues>-0.12195052206516266 0.12195052206516266</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 447 0.023542996495962143</internalNodes>
      <leafValues>-0.13331596553325653 0.13331596553325653</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 448 0.09318360686302185</internalNodes>
      <leafValues>0.11466953158378601 -0.11466953158378601</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 449 0.06457162648439407</internalNodes>
      <leafValues>-0.11155485361814499 0.11155485361814499</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 450 -0.002659047953784466</internalNodes>
      <leafValues>0.10923405736684799 -0.10923405736684799</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 451 -0.003434212412685156</internalNodes>
      <leafValues>-0.12220098078250885 0.12220098078250885</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 452 0.380912184715271</internalNodes>
      <leafValues>-0.12428533285856247 0.12428533285856247</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 453 -0.0023226183839142323</internalNodes>
      <leafValues>0.11327517032623291 -0.11327517032623291</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 454 -0.00012857731780968606</internalNodes>
      <leafValues>0.13288572430610657 -0.13288572430610657</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 455 -0.000945662148296833</internalNodes>
      <leafValues>0.11283650249242783 -0.11283650249242783</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 456 -0.004782840609550476</internalNodes>
      <leafValues>0.12184414267539978 -0.12184414267539978</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 457 -0.0007226630114018917</internalNodes>
      <leafValues>-0.11030364036560059 0.11030364036560059</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 458 0.024356404319405556</internalNodes>
      <leafValues>-0.10484572499990463 0.10484572499990463</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 459 -0.0017252122052013874</internalNodes>
      <leafValues>-0.12092200666666031 0.12092200666666031</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 460 -0.11057709157466888</internalNodes>
      <leafValues>0.11438161879777908 -0.11438161879777908</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 461 -0.004070703871548176</internalNodes>
      <leafValues>-0.11632349342107773 0.11632349342107773</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 462 -0.006046527996659279</internalNodes>
      <leafValues>0.11740462481975555 -0.11740462481975555</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 463 -0.00019403710030019283</internalNodes>
      <leafValues>0.10844876617193222 -0.10844876617193222</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 464 0.005447382107377052</internalNodes>
      <leafValues>-0.10682723671197891 0.10682723671197891</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 465 -0.0001535943301860243</internalNodes>
      <leafValues>-0.11598140746355057 0.11598140746355057</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 466 -0.014524821192026138</internalNodes>
      <leafValues>0.11694753170013428 -0.11694753170013428</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 467 0.0015492483507841825</internalNodes>
      <leafValues>0.1127844750881195 -0.1127844750881195</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 468 0.0260213240981102</internalNodes>
      <leafValues>-0.11324525624513626 0.11324525624513626</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 469 0.000826487026643008</internalNodes>
      <leafValues>-0.1119251400232315 0.1119251400232315</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 470 0.00027343345573171973</internalNodes>
      <leafValues>0.11226803809404373 -0.11226803809404373</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 471 -0.005765484645962715</internalNodes>
      <leafValues>0.10328048467636108 -0.10328048467636108</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 472 0.045606158673763275</internalNodes>
      <leafValues>0.11809134483337402 -0.11809134483337402</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 473 -0.008273296058177948</internalNodes>
      <leafValues>0.11395619064569473 -0.11395619064569473</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 474 0.005004165694117546</internalNodes>
      <leafValues>-0.11198554188013077 0.11198554188013077</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 475 0.005343743599951267</internalNodes>
      <leafValues>0.11688323318958282 -0.11688323318958282</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 476 -0.05420095473527908</internalNodes>
      <leafValues>0.12593211233615875 -0.12593211233615875</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 477 0.0003459073486737907</internalNodes>
      <leafValues>-0.10456648468971252 0.10456648468971252</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 478 0.0008114301599562168</internalNodes>
      <leafValues>0.11357038468122482 -0.11357038468122482</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 479 -0.1948416829109192</internalNodes>
      <leafValues>0.10348418354988098 -0.10348418354988098</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 480 0.0066411057487130165</internalNodes>
      <leafValues>-0.11208329349756241 0.11208329349756241</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 481 -0.010232178494334221</internalNodes>
      <leafValues>-0.10848300904035568 0.10848300904035568</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 482 0.49411624670028687</internalNodes>
      <leafValues>-0.11162681132555008 0.11162681132555008</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 483 0.00048233038978651166</internalNodes>
      <leafValues>0.11691920459270477 -0.11691920459270477</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 484 0.003068325575441122</internalNodes>
      <leafValues>-0.1124354898929596 0.1124354898929596</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 485 0.0010346770286560059</internalNodes>
      <leafValues>-0.10822819173336029 0.10822819173336029</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 486 0.04899073392152786</internalNodes>
      <leafValues>0.10741844773292542 -0.10741844773292542</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 487 0.0005547348409891129</internalNodes>
      <leafValues>-0.1068183034658432 0.1068183034658432</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 488 -0.00038721750024706125</internalNodes>
      <leafValues>0.1023237332701683 -0.1023237332701683</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 489 -0.00045034103095531464</internalNodes>
      <leafValues>-0.10789063572883606 0.10789063572883606</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 490 0.0017163963057100773</internalNodes>
      <leafValues>-0.10992880910634995 0.10992880910634995</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 491 -0.002698540221899748</internalNodes>
      <leafValues>-0.10947690159082413 0.10947690159082413</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 492 -0.00511968182399869</internalNodes>
      <leafValues>0.12423310428857803 -0.12423310428857803</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 493 0.00514571787789464</internalNodes>
      <leafValues>-0.10170748829841614 0.10170748829841614</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 494 -0.0075803170911967754</internalNodes>
      <leafValues>0.0995667576789856 -0.0995667576789856</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 495 0.00010573447070783004</internalNodes>
      <leafValues>-0.10689988732337952 0.10689988732337952</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 496 0.34515291452407837</internalNodes>
      <leafValues>-0.1024627834558487 0.1024627834558487</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 497 0.012141123414039612</internalNodes>
      <leafValues>0.115721695125103 -0.115721695125103</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 498 0.066069096326828</internalNodes>
      <leafValues>-0.11878404766321182 0.11878404766321182</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 499 -0.0007372833788394928</internalNodes>
      <leafValues>-0.11480037868022919 0.11480037868022919</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 500 -0.014782154932618141</internalNodes>
      <leafValues>0.10490988194942474 -0.10490988194942474</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 501 -0.0007340173469856381</internalNodes>
      <leafValues>-0.10593287646770477 0.10593287646770477</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 502 -0.7347502708435059</internalNodes>
      <leafValues>0.11530967801809311 -0.11530967801809311</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 503 -0.0010367059148848057</internalNodes>
      <leafValues>-0.1088518425822258 0.1088518425822258</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 504 0.024067774415016174</internalNodes>
      <leafValues>-0.1126752570271492 0.1126752570271492</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 505 0.04758380353450775</internalNodes>
      <leafValues>0.10733393579721451 -0.10733393579721451</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 506 -0.036962710320949554</internalNodes>
      <leafValues>0.10998278111219406 -0.10998278111219406</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 507 -0.06406734138727188</internalNodes>
      <leafValues>-0.10611111670732498 0.10611111670732498</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 508 -0.025956515222787857</internalNodes>
      <leafValues>0.11438250541687012 -0.11438250541687012</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 509 0.0006614279700443149</internalNodes>
      <leafValues>-0.09623417258262634 0.09623417258262634</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 510 0.0005204248009249568</internalNodes>
      <leafValues>0.11562371253967285 -0.11562371253967285</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 511 -0.0006621797801926732</internalNodes>
      <leafValues>0.10608000308275223 -0.10608000308275223</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 512 0.003483795328065753</internalNodes>
      <leafValues>-0.09895563870668411 0.09895563870668411</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 513 0.0024089463986456394</internalNodes>
      <leafValues>-0.10054532438516617 0.10054532438516617</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 514 0.007986940443515778</internalNodes>
      <leafValues>0.11397197097539902 -0.11397197097539902</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 515 -0.018682826310396194</internalNodes>
      <leafValues>0.11057659238576889 -0.11057659238576889</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 516 0.019842935726046562</internalNodes>
      <leafValues>-0.10473987460136414 0.10473987460136414</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 517 -0.004594582598656416</internalNodes>
      <leafValues>-0.10368286073207855 0.10368286073207855</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 518 -0.010200883261859417</internalNodes>
      <leafValues>0.11084972321987152 -0.11084972321987152</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 519 0.00024856702657416463</internalNodes>
      <leafValues>-0.09644000977277756 0.09644000977277756</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 520 0.0008933248464018106</internalNodes>
      <leafValues>0.10914033651351929 -0.10914033651351929</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 521 0.0043792724609375</internalNodes>
      <leafValues>-0.11157973110675812 0.11157973110675812</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 522 -0.0008229815866798162</internalNodes>
      <leafValues>0.09268813580274582 -0.09268813580274582</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 523 0.0012065202463418245</internalNodes>
      <leafValues>-0.09492392838001251 0.09492392838001251</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 524 -0.005078952759504318</internalNodes>
      <leafValues>-0.1080833151936531 0.1080833151936531</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 525 -0.18193401396274567</internalNodes>
      <leafValues>0.11675210297107697 -0.11675210297107697</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 526 -0.002923759864643216</internalNodes>
      <leafValues>0.09934486448764801 -0.09934486448764801</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 527 -0.005450316704809666</internalNodes>
      <leafValues>-0.11064509302377701 0.11064509302377701</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 528 0.05483963340520859</internalNodes>
      <leafValues>-0.10388146340847015 0.10388146340847015</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 529 0.00036942391307093203</internalNodes>
      <leafValues>0.1062103733420372 -0.1062103733420372</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 530 0.003384215757250786</internalNodes>
      <leafValues>-0.09857414662837982 0.09857414662837982</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 531 -0.001481386716477573</internalNodes>
      <leafValues>-0.09586241841316223 0.09586241841316223</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 532 -0.0012327875010669231</internalNodes>
      <leafValues>0.10195386409759521 -0.10195386409759521</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 533 0.0013586711138486862</internalNodes>
      <leafValues>0.10589245706796646 -0.10589245706796646</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 534 0.003384580835700035</internalNodes>
      <leafValues>-0.1021696925163269 0.1021696925163269</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 535 0.001132654258981347</internalNodes>
      <leafValues>-0.10081341862678528 0.10081341862678528</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 536 -0.006870051845908165</internalNodes>
      <leafValues>0.10847459733486176 -0.10847459733486176</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>200</maxWeakCount>
    <stageThreshold>-1.532116174697876</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>0 -1 537 0.003555707633495331</internalNodes>
      <leafValues>-0.24113483726978302 0.24113483726978302</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 538 -0.0898968055844307</internalNodes>
      <leafValues>0.21226535737514496 -0.21226535737514496</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 539 -0.032671719789505005</internalNodes>
      <leafValues>0.20818017423152924 -0.20818017423152924</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 540 -0.0027469806373119354</internalNodes>
      <leafValues>0.20979584753513336 -0.20979584753513336</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 541 0.008481579832732677</internalNodes>
      <leafValues>-0.1577659547328949 0.1577659547328949</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 542 -5.7668024965096265e-05</internalNodes>
      <leafValues>0.166672945022583 -0.166672945022583</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 543 -0.08086055517196655</internalNodes>
      <leafValues>0.16559360921382904 -0.16559360921382904</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 544 0.2013854682445526</internalNodes>
      <leafValues>-0.16928745806217194 0.16928745806217194</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 545 0.041225798428058624</internalNodes>
      <leafValues>-0.21906356513500214 0.21906356513500214</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 546 -0.00047037412878125906</internalNodes>
      <leafValues>0.161530002951622 -0.161530002951622</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 547 0.0032472885213792324</internalNodes>
      <leafValues>-0.1413019895553589 0.1413019895553589</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 548 0.009639546275138855</internalNodes>
      <leafValues>-0.15068325400352478 0.15068325400352478</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 549 0.02293579652905464</internalNodes>
      <leafValues>-0.1415017694234848 0.1415017694234848</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 550 0.007567180786281824</internalNodes>
      <leafValues>0.15496383607387543 -0.15496383607387543</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 551 -0.6385781764984131</internalNodes>
      <leafValues>0.14663594961166382 -0.14663594961166382</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 552 -0.0067933546379208565</internalNodes>
      <leafValues>0.13916976749897003 -0.13916976749897003</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 553 0.010225879028439522</internalNodes>
      <leafValues>-0.1387171894311905 0.1387171894311905</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 554 0.1499023586511612</internalNodes>
      <leafValues>-0.12693336606025696 0.12693336606025696</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 555 0.00016141959349624813</internalNodes>
      <leafValues>0.14438781142234802 -0.14438781142234802</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 556 0.002274514175951481</internalNodes>
      <leafValues>-0.1351356953382492 0.1351356953382492</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 557 -0.002357267774641514</internalNodes>
      <leafValues>-0.14187008142471313 0.14187008142471313</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 558 -0.0027805338613688946</internalNodes>
      <leafValues>0.15799620747566223 -0.15799620747566223</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 559 0.0015003997832536697</internalNodes>
      <leafValues>-0.12504316866397858 0.12504316866397858</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 560 0.003100993810221553</internalNodes>
      <leafValues>-0.11422835290431976 0.11422835290431976</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 561 0.0004692555812653154</internalNodes>
      <leafValues>0.1417006254196167 -0.1417006254196167</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 562 0.12964516878128052</internalNodes>
      <leafValues>-0.14845412969589233 0.14845412969589233</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 563 -0.0005594258545897901</internalNodes>
      <leafValues>-0.14566341042518616 0.14566341042518616</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 564 -0.05316964536905289</internalNodes>
      <leafValues>0.16559968888759613 -0.16559968888759613</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 565 -0.0007954460452310741</internalNodes>
      <leafValues>0.1353413313627243 -0.1353413313627243</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 566 -0.03452909737825394</internalNodes>
      <leafValues>0.1267482489347458 -0.1267482489347458</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 567 0.002518469002097845</internalNodes>
      <leafValues>0.14750877022743225 -0.14750877022743225</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 568 0.0015815210063010454</internalNodes>
      <leafValues>-0.1397126019001007 0.1397126019001007</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 569 0.0015569609822705388</internalNodes>
      <leafValues>-0.11536379903554916 0.11536379903554916</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 570 0.00565802026540041</internalNodes>
      <leafValues>0.13001975417137146 -0.13001975417137146</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 571 0.0019096009200438857</internalNodes>
      <leafValues>-0.12623970210552216 0.12623970210552216</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 572 0.049857866019010544</internalNodes>
      <leafValues>-0.1063767597079277 0.1063767597079277</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 573 -0.0005709950346499681</internalNodes>
      <leafValues>-0.13992543518543243 0.13992543518543243</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 574 -0.12864531576633453</internalNodes>
      <leafValues>0.12580956518650055 -0.12580956518650055</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 575 -0.0003342543786857277</internalNodes>
      <leafValues>0.11867321282625198 -0.11867321282625198</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 576 -0.020528221502900124</internalNodes>
      <leafValues>0.12286590784788132 -0.12286590784788132</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 577 0.0001582666882313788</internalNodes>
      <leafValues>0.1353757530450821 -0.1353757530450821</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 578 0.0002956044627353549</internalNodes>
      <leafValues>-0.11625790596008301 0.11625790596008301</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 579 -0.0009759360691532493</internalNodes>
      <leafValues>0.107291080057621 -0.107291080057621</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 580 0.0032237707637250423</internalNodes>
      <leafValues>0.11805486679077148 -0.11805486679077148</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 581 0.4622064232826233</internalNodes>
      <leafValues>-0.1401756852865219 0.1401756852865219</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 582 0.07897903025150299</internalNodes>
      <leafValues>0.1313946396112442 -0.1313946396112442</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 583 0.2086075246334076</internalNodes>
      <leafValues>-0.12313055992126465 0.12313055992126465</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 584 -0.001639569061808288</internalNodes>
      <leafValues>-0.1329793930053711 0.1329793930053711</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 585 -0.0014437423087656498</internalNodes>
      <leafValues>0.12561017274856567 -0.12561017274856567</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 586 -0.002242032205685973</internalNodes>
      <leafValues>0.10731501877307892 -0.10731501877307892</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 587 0.0009046330233104527</internalNodes>
      <leafValues>-0.10911880433559418 0.10911880433559418</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 588 -0.0010761665180325508</internalNodes>
      <leafValues>0.10349872708320618 -0.10349872708320618</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 589 0.008738917298614979</internalNodes>
      <leafValues>-0.11995729058980942 0.11995729058980942</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 590 -0.0016171778552234173</internalNodes>
      <leafValues>0.11654935032129288 -0.11654935032129288</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 591 0.08090322464704514</internalNodes>
      <leafValues>0.12582014501094818 -0.12582014501094818</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 592 0.002588670700788498</internalNodes>
      <leafValues>-0.1285199522972107 0.1285199522972107</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 593 -0.0014514634385704994</internalNodes>
      <leafValues>0.10712562501430511 -0.10712562501430511</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 594 -0.025176268070936203</internalNodes>
      <leafValues>0.10554399341344833 -0.10554399341344833</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 595 0.0006630337447859347</internalNodes>
      <leafValues>-0.11322895437479019 0.11322895437479019</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 596 -0.004837635904550552</internalNodes>
      <leafValues>-0.12009100615978241 0.12009100615978241</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 597 0.0042373365722596645</internalNodes>
      <leafValues>-0.12373626977205276 0.12373626977205276</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 598 0.03590961918234825</internalNodes>
      <leafValues>-0.11247159540653229 0.11247159540653229</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 599 -0.0024965268094092607</internalNodes>
      <leafValues>-0.11938413232564926 0.11938413232564926</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 600 -0.015931133180856705</internalNodes>
      <leafValues>0.12560369074344635 -0.12560369074344635</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 601 0.0063415402546525</internalNodes>
      <leafValues>-0.12002451717853546 0.12002451717853546</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 602 -0.11198689788579941</internalNodes>
      <leafValues>0.10040923953056335 -0.10040923953056335</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 603 -0.0008036572835408151</internalNodes>
      <leafValues>-0.12393581867218018 0.12393581867218018</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 604 -0.0065537551417946815</internalNodes>
      <leafValues>0.11985807865858078 -0.11985807865858078</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 605 -4.698515112977475e-05</internalNodes>
      <leafValues>0.11228448152542114 -0.11228448152542114</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 606 0.0008968597976490855</internalNodes>
      <leafValues>-0.0997542068362236 0.0997542068362236</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 607 0.009699376299977303</internalNodes>
      <leafValues>0.11913470178842545 -0.11913470178842545</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 608 -0.007993210107088089</internalNodes>
      <leafValues>0.12263008207082748 -0.12263008207082748</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 609 -0.0027148849330842495</internalNodes>
      <leafValues>-0.11341569572687149 0.11341569572687149</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 610 0.0019679947290569544</internalNodes>
      <leafValues>-0.1287340521812439 0.1287340521812439</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 611 0.008002178743481636</internalNodes>
      <leafValues>-0.09958750754594803 0.09958750754594803</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 612 0.21069270372390747</internalNodes>
      <leafValues>0.12063644081354141 -0.12063644081354141</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 613 0.37257543206214905</internalNodes>
      <leafValues>-0.10658793151378632 0.10658793151378632</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 614 0.00021367339650169015</internalNodes>
      <leafValues>0.11311445385217667 -0.11311445385217667</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 615 -5.9497091569937766e-05</internalNodes>
      <leafValues>0.1054619625210762 -0.1054619625210762</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 616 0.009024539962410927</internalNodes>
      <leafValues>-0.10299661755561829 0.10299661755561829</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 617 0.001191746792756021</internalNodes>
      <leafValues>0.10986710339784622 -0.10986710339784622</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 618 0.5468845367431641</internalNodes>
      <leafValues>-0.11533849686384201 0.11533849686384201</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 619 -0.08486519753932953</internalNodes>
      <leafValues>-0.11694357544183731 0.11694357544183731</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 620 0.01583787053823471</internalNodes>
      <leafValues>-0.11399305611848831 0.11399305611848831</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 621 -0.017325567081570625</internalNodes>
      <leafValues>0.11357712000608444 -0.11357712000608444</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 622 0.0016320621361956</internalNodes>
      <leafValues>-0.09841545671224594 0.09841545671224594</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 623 -0.00532817468047142</internalNodes>
      <leafValues>-0.13480360805988312 0.13480360805988312</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 624 -0.0033775470219552517</internalNodes>
      <leafValues>0.1092187836766243 -0.1092187836766243</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 625 -0.0021753571927547455</internalNodes>
      <leafValues>0.10804149508476257 -0.10804149508476257</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 626 -5.453017365653068e-05</internalNodes>
      <leafValues>0.11185554414987564 -0.11185554414987564</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 627 0.016117431223392487</internalNodes>
      <leafValues>-0.10071874409914017 0.10071874409914017</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 628 0.0001945059630088508</internalNodes>
      <leafValues>0.10978470742702484 -0.10978470742702484</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 629 -0.0002468653838150203</internalNodes>
      <leafValues>-0.10776408761739731 0.10776408761739731</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 630 -0.4567357003688812</internalNodes>
      <leafValues>0.11921330541372299 -0.11921330541372299</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 631 0.01803763583302498</internalNodes>
      <leafValues>-0.11460959911346436 0.11460959911346436</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 632 0.012213572859764099</internalNodes>
      <leafValues>-0.10299382358789444 0.10299382358789444</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 633 -0.0017113653011620045</internalNodes>
      <leafValues>-0.11037209630012512 0.11037209630012512</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 634 0.015100421383976936</internalNodes>
      <leafValues>-0.11523237079381943 0.11523237079381943</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 635 -0.003274971153587103</internalNodes>
      <leafValues>0.10164833068847656 -0.10164833068847656</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 636 -0.004528064746409655</internalNodes>
      <leafValues>-0.10566950589418411 0.10566950589418411</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 637 0.10114695131778717</internalNodes>
      <leafValues>-0.11996079981327057 0.11996079981327057</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 638 -0.0007656068773940206</internalNodes>
      <leafValues>-0.11570436507463455 0.11570436507463455</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 639 -0.001291714608669281</internalNodes>
      <leafValues>0.10760129243135452 -0.10760129243135452</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 640 -0.00435605738312006</internalNodes>
      <leafValues>0.09770067036151886 -0.09770067036151886</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 641 0.0017813072772696614</internalNodes>
      <leafValues>-0.09580036997795105 0.09580036997795105</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 642 0.0027942326851189137</internalNodes>
      <leafValues>-0.0928388386964798 0.0928388386964798</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 643 0.0009587979293428361</internalNodes>
      <leafValues>-0.09874998033046722 0.09874998033046722</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 644 0.0006670735310763121</internalNodes>
      <leafValues>0.11555119603872299 -0.11555119603872299</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 645 -0.01463397964835167</internalNodes>
      <leafValues>0.1056695207953453 -0.1056695207953453</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 646 -0.003503125160932541</internalNodes>
      <leafValues>0.0950254574418068 -0.0950254574418068</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 647 0.0006740319076925516</internalNodes>
      <leafValues>0.0961117222905159 -0.0961117222905159</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 648 -0.005914575885981321</internalNodes>
      <leafValues>0.0942876860499382 -0.0942876860499382</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 649 0.0001858113391790539</internalNodes>
      <leafValues>0.09579402953386307 -0.09579402953386307</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 650 -0.0026745779905468225</internalNodes>
      <leafValues>0.09896521270275116 -0.09896521270275116</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 651 0.007717694155871868</internalNodes>
      <leafValues>0.10987523198127747 -0.10987523198127747</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 652 0.0024501390289515257</internalNodes>
      <leafValues>-0.10841086506843567 0.10841086506843567</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 653 -0.0006123651983216405</internalNodes>
      <leafValues>-0.1050889790058136 0.1050889790058136</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 654 -0.004344060085713863</internalNodes>
      <leafValues>0.1019294261932373 -0.1019294261932373</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 655 0.0014493402559310198</internalNodes>
      <leafValues>0.1001206561923027 -0.1001206561923027</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 656 -0.0183077584952116</internalNodes>
      <leafValues>0.09228121489286423 -0.09228121489286423</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 657 0.0033294125460088253</internalNodes>
      <leafValues>0.11487531661987305 -0.11487531661987305</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 658 0.025494109839200974</internalNodes>
      <leafValues>-0.10501385480165482 0.10501385480165482</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 659 -0.0024096935521811247</internalNodes>
      <leafValues>-0.09907420724630356 0.09907420724630356</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 660 0.0007986383279785514</internalNodes>
      <leafValues>0.10103218257427216 -0.10103218257427216</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 661 0.024814598262310028</internalNodes>
      <leafValues>-0.10273349285125732 0.10273349285125732</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 662 -0.000852733151987195</internalNodes>
      <leafValues>0.10476827621459961 -0.10476827621459961</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 663 0.0029710072558373213</internalNodes>
      <leafValues>-0.0954669937491417 0.0954669937491417</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 664 0.0015263918321579695</internalNodes>
      <leafValues>-0.09088283777236938 0.09088283777236938</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 665 0.03785928338766098</internalNodes>
      <leafValues>0.09833356738090515 -0.09833356738090515</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 666 0.0010773295070976019</internalNodes>
      <leafValues>-0.11240405589342117 0.11240405589342117</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 667 0.0046415263786911964</internalNodes>
      <leafValues>-0.09742820262908936 0.09742820262908936</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 668 -0.0002875580976251513</internalNodes>
      <leafValues>0.10020387917757034 -0.10020387917757034</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 669 -0.0013438379392027855</internalNodes>
      <leafValues>0.09215813875198364 -0.09215813875198364</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 670 0.010307984426617622</internalNodes>
      <leafValues>-0.09368176758289337 0.09368176758289337</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 671 -0.0009636873728595674</internalNodes>
      <leafValues>0.09402921050786972 -0.09402921050786972</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 672 -0.06768563389778137</internalNodes>
      <leafValues>-0.09648489952087402 0.09648489952087402</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 673 0.0015196671010926366</internalNodes>
      <leafValues>-0.09042777121067047 0.09042777121067047</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 674 0.005374584347009659</internalNodes>
      <leafValues>-0.09490398317575455 0.09490398317575455</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 675 0.000903486623428762</internalNodes>
      <leafValues>-0.0919756293296814 0.0919756293296814</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 676 -0.0014684946509078145</internalNodes>
      <leafValues>-0.10095616430044174 0.10095616430044174</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 677 -0.25174981355667114</internalNodes>
      <leafValues>0.107320636510849 -0.107320636510849</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 678 -0.0025195321068167686</internalNodes>
      <leafValues>-0.10554379224777222 0.10554379224777222</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 679 0.001196298049762845</internalNodes>
      <leafValues>-0.11105380207300186 0.11105380207300186</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 680 -0.07255087792873383</internalNodes>
      <leafValues>0.08612451702356339 -0.08612451702356339</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 681 0.0110134556889534</internalNodes>
      <leafValues>-0.09596924483776093 0.09596924483776093</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 682 -0.0014296171721071005</internalNodes>
      <leafValues>-0.108220174908638 0.108220174908638</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 683 -0.21498703956604004</internalNodes>
      <leafValues>0.11320976912975311 -0.11320976912975311</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 684 -0.0033006619196385145</internalNodes>
      <leafValues>-0.11089473217725754 0.11089473217725754</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 685 -0.06795327365398407</internalNodes>
      <leafValues>0.09525569528341293 -0.09525569528341293</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 686 -0.0005474261124618351</internalNodes>
      <leafValues>-0.10579081624746323 0.10579081624746323</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 687 0.0009089176310226321</internalNodes>
      <leafValues>-0.10456401854753494 0.10456401854753494</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 688 -0.001705910312011838</internalNodes>
      <leafValues>0.09300871193408966 -0.09300871193408966</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 689 -0.00047662362339906394</internalNodes>
      <leafValues>-0.1033083125948906 0.1033083125948906</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 690 -0.0007273622322827578</internalNodes>
      <leafValues>0.09765628725290298 -0.09765628725290298</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 691 0.0036347536370158195</internalNodes>
      <leafValues>0.09139304608106613 -0.09139304608106613</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 692 0.004064355976879597</internalNodes>
      <leafValues>-0.08742624521255493 0.08742624521255493</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 693 0.0018443376757204533</internalNodes>
      <leafValues>0.0986470878124237 -0.0986470878124237</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 694 -0.012297173961997032</internalNodes>
      <leafValues>0.09681948274374008 -0.09681948274374008</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 695 0.008940549567341805</internalNodes>
      <leafValues>0.10181868076324463 -0.10181868076324463</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 696 0.0371047705411911</internalNodes>
      <leafValues>-0.09252685308456421 0.09252685308456421</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 697 0.02736475318670273</internalNodes>
      <leafValues>0.11995185911655426 -0.11995185911655426</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 698 0.005684626288712025</internalNodes>
      <leafValues>-0.10538806021213531 0.10538806021213531</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 699 0.0010812964756041765</internalNodes>
      <leafValues>-0.09049968421459198 0.09049968421459198</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 700 -0.017493847757577896</internalNodes>
      <leafValues>0.10668361932039261 -0.10668361932039261</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 701 0.0015224042581394315</internalNodes>
      <leafValues>-0.0913795605301857 0.0913795605301857</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 702 5.1246999646537006e-05</internalNodes>
      <leafValues>-0.08370800316333771 0.08370800316333771</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 703 0.0074082715436816216</internalNodes>
      <leafValues>0.10335925221443176 -0.10335925221443176</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 704 -0.005020505748689175</internalNodes>
      <leafValues>0.11125099658966064 -0.11125099658966064</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 705 0.00027524010511115193</internalNodes>
      <leafValues>-0.09883074462413788 0.09883074462413788</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 706 0.0027988310903310776</internalNodes>
      <leafValues>-0.08955974876880646 0.08955974876880646</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 707 0.08073561638593674</internalNodes>
      <leafValues>0.10328467935323715 -0.10328467935323715</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 708 0.02031104639172554</internalNodes>
      <leafValues>-0.10257124900817871 0.10257124900817871</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 709 0.009503071196377277</internalNodes>
      <leafValues>0.10266031324863434 -0.10266031324863434</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 710 0.0915122702717781</internalNodes>
      <leafValues>-0.10552270710468292 0.10552270710468292</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 711 -0.000688787316903472</internalNodes>
      <leafValues>-0.10292036831378937 0.10292036831378937</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 712 -0.2925659120082855</internalNodes>
      <leafValues>0.10118075460195541 -0.10118075460195541</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 713 0.2708439826965332</internalNodes>
      <leafValues>0.10147375613451004 -0.10147375613451004</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 714 0.02098795399069786</internalNodes>
      <leafValues>-0.10569194704294205 0.10569194704294205</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 715 -0.0854310467839241</internalNodes>
      <leafValues>-0.0983455553650856 0.0983455553650856</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 716 -0.09938091039657593</internalNodes>
      <leafValues>0.10010159760713577 -0.10010159760713577</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 717 0.0005240781465545297</internalNodes>
      <leafValues>0.09386985749006271 -0.09386985749006271</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 718 -0.000792014179751277</internalNodes>
      <leafValues>0.09593194723129272 -0.09593194723129272</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 719 -0.0054483069106936455</internalNodes>
      <leafValues>0.08880134671926498 -0.08880134671926498</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 720 0.0001579978852532804</internalNodes>
      <leafValues>0.09467953443527222 -0.09467953443527222</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 721 -0.0021101676393300295</internalNodes>
      <leafValues>0.086455337703228 -0.086455337703228</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 722 -0.0015254397876560688</internalNodes>
      <leafValues>0.08629004657268524 -0.08629004657268524</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 723 -5.152199446456507e-05</internalNodes>
      <leafValues>0.09955444186925888 -0.09955444186925888</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 724 -0.0010757481213659048</internalNodes>
      <leafValues>-0.0888666957616806 0.0888666957616806</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 725 -0.004198004957288504</internalNodes>
      <leafValues>0.0866175964474678 -0.0866175964474678</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 726 0.00029453140450641513</internalNodes>
      <leafValues>-0.09821245074272156 0.09821245074272156</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 727 -0.006300751119852066</internalNodes>
      <leafValues>0.08746295422315598 -0.08746295422315598</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 728 -4.5279215555638075e-05</internalNodes>
      <leafValues>0.08940491080284119 -0.08940491080284119</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 729 0.0017439601942896843</internalNodes>
      <leafValues>-0.08861809223890305 0.08861809223890305</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 730 0.023773159831762314</internalNodes>
      <leafValues>0.09302834421396255 -0.09302834421396255</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 731 0.001187099376693368</internalNodes>
      <leafValues>-0.1089305430650711 0.1089305430650711</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 732 0.0034006121568381786</internalNodes>
      <leafValues>-0.09097304940223694 0.09097304940223694</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 733 0.0011295026633888483</internalNodes>
      <leafValues>-0.08402760326862335 0.08402760326862335</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 734 0.0003104989300481975</internalNodes>
      <leafValues>-0.08678674697875977 0.08678674697875977</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 735 0.0003241886442992836</internalNodes>
      <leafValues>0.0934307649731636 -0.0934307649731636</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 736 -0.0076756952330470085</internalNodes>
      <leafValues>0.08158854395151138 -0.08158854395151138</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>200</maxWeakCount>
    <stageThreshold>-1.4847530126571655</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>0 -1 737 -0.005983145907521248</internalNodes>
      <leafValues>0.22590699791908264 -0.22590699791908264</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 738 0.008389311842620373</internalNodes>
      <leafValues>-0.19702379405498505 0.19702379405498505</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 739 -0.06623902171850204</internalNodes>
      <leafValues>0.18362784385681152 -0.18362784385681152</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 740 -0.015652649104595184</internalNodes>
      <leafValues>0.19520258903503418 -0.19520258903503418</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 741 -0.0006303738337010145</internalNodes>
      <leafValues>-0.1846000850200653 0.1846000850200653</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 742 0.5164384841918945</internalNodes>
      <leafValues>-0.16407807171344757 0.16407807171344757</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 743 -6.179441697895527e-05</internalNodes>
      <leafValues>0.183916375041008 -0.183916375041008</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 744 -0.018449751660227776</internalNodes>
      <leafValues>0.15595875680446625 -0.15595875680446625</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 745 -0.13375984132289886</internalNodes>
      <leafValues>0.15105225145816803 -0.15105225145816803</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 746 0.028539981693029404</internalNodes>
      <leafValues>0.15697088837623596 -0.15697088837623596</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 747 -0.003201388753950596</internalNodes>
      <leafValues>0.15370219945907593 -0.15370219945907593</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 748 -4.227883619023487e-05</internalNodes>
      <leafValues>0.15947499871253967 -0.15947499871253967</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 749 0.024513494223356247</internalNodes>
      <leafValues>-0.13276740908622742 0.13276740908622742</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 750 0.0010647897142916918</internalNodes>
      <leafValues>0.1522563248872757 -0.1522563248872757</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 751 -0.49798351526260376</internalNodes>
      <leafValues>0.15269099175930023 -0.15269099175930023</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 752 0.01026318408548832</internalNodes>
      <leafValues>-0.13602185249328613 0.13602185249328613</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 753 -0.0012507884530350566</internalNodes>
      <leafValues>0.1339951455593109 -0.1339951455593109</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 754 -0.0006317445077002048</internalNodes>
      <leafValues>0.12826143205165863 -0.12826143205165863</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 755 -0.004251996986567974</internalNodes>
      <leafValues>0.13504764437675476 -0.13504764437675476</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 756 -0.0018900828436017036</internalNodes>
      <leafValues>-0.13548195362091064 0.13548195362091064</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 757 0.4583449959754944</internalNodes>
      <leafValues>-0.14800824224948883 0.14800824224948883</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 758 0.006528625264763832</internalNodes>
      <leafValues>0.13488231599330902 -0.13488231599330902</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 759 0.006946487817913294</internalNodes>
      <leafValues>-0.1464405208826065 0.1464405208826065</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 760 -0.0001520451914984733</internalNodes>
      <leafValues>-0.13196302950382233 0.13196302950382233</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 761 0.002595293801277876</internalNodes>
      <leafValues>-0.137454092502594 0.137454092502594</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 762 0.00021023524459451437</internalNodes>
      <leafValues>0.14951203763484955 -0.14951203763484955</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 763 -0.0036888241302222013</internalNodes>
      <leafValues>0.1312994509935379 -0.1312994509935379</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 764 0.000711131957359612</internalNodes>
      <leafValues>-0.11772852391004562 0.11772852391004562</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 765 0.004026900976896286</internalNodes>
      <leafValues>0.13464394211769104 -0.13464394211769104</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 766 0.0012888525379821658</internalNodes>
      <leafValues>-0.13960812985897064 0.13960812985897064</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 767 -0.005313175730407238</internalNodes>
      <leafValues>0.11335944384336472 -0.11335944384336472</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 768 0.010386389680206776</internalNodes>
      <leafValues>-0.13190172612667084 0.13190172612667084</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 769 -0.0073579163290560246</internalNodes>
      <leafValues>0.11975856870412827 -0.11975856870412827</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 770 0.026177097111940384</internalNodes>
      <leafValues>0.1227627843618393 -0.1227627843618393</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 771 -0.00092654291074723</internalNodes>
      <leafValues>0.12607023119926453 -0.12607023119926453</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 772 -0.05108293145895004</internalNodes>
      <leafValues>-0.12124038487672806 0.12124038487672806</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 773 -0.005868107080459595</internalNodes>
      <leafValues>0.13151854276657104 -0.13151854276657104</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 774 0.00011954725778196007</internalNodes>
      <leafValues>0.11623741686344147 -0.11623741686344147</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 775 -0.0021183646749705076</internalNodes>
      <leafValues>0.10753598064184189 -0.10753598064184189</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 776 0.009444130584597588</internalNodes>
      <leafValues>-0.11307360976934433 0.11307360976934433</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 777 0.005526742897927761</internalNodes>
      <leafValues>-0.10382989048957825 0.10382989048957825</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 778 -0.0037633387837558985</internalNodes>
      <leafValues>0.10100939869880676 -0.10100939869880676</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 779 0.00145327253267169</internalNodes>
      <leafValues>0.12878215312957764 -0.12878215312957764</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 780 0.004775167442858219</internalNodes>
      <leafValues>-0.12878888845443726 0.12878888845443726</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 781 -0.003757594618946314</internalNodes>
      <leafValues>0.10811455547809601 -0.10811455547809601</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 782 0.002160947071388364</internalNodes>
      <leafValues>0.11998201161623001 -0.11998201161623001</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 783 -0.0045334817841649055</internalNodes>
      <leafValues>0.12892936170101166 -0.12892936170101166</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 784 0.0022355143446475267</internalNodes>
      <leafValues>-0.11828602105379105 0.11828602105379105</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 785 0.011390730738639832</internalNodes>
      <leafValues>-0.10955937951803207 0.10955937951803207</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 786 0.0007951298030093312</internalNodes>
      <leafValues>0.11335695534944534 -0.11335695534944534</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 787 0.0035215839743614197</internalNodes>
      <leafValues>-0.1027144119143486 0.1027144119143486</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 788 -0.002040802501142025</internalNodes>
      <leafValues>-0.12473631650209427 0.12473631650209427</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 789 0.019795691594481468</internalNodes>
      <leafValues>-0.1244792714715004 0.1244792714715004</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 790 0.02461807057261467</internalNodes>
      <leafValues>0.12046156823635101 -0.12046156823635101</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 791 0.005313071422278881</internalNodes>
      <leafValues>-0.1155790165066719 0.1155790165066719</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 792 -0.0007310635410249233</internalNodes>
      <leafValues>-0.12449105829000473 0.12449105829000473</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 793 0.04255904257297516</internalNodes>
      <leafValues>-0.11824597418308258 0.11824597418308258</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 794 0.0004605452704709023</internalNodes>
      <leafValues>0.11083459109067917 -0.11083459109067917</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 795 -0.0001728759380057454</internalNodes>
      <leafValues>0.10266809910535812 -0.10266809910535812</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 796 0.00882633589208126</internalNodes>
      <leafValues>-0.09913789480924606 0.09913789480924606</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 797 -0.00040140055352821946</internalNodes>
      <leafValues>-0.10524050146341324 0.10524050146341324</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 798 0.0009333129273727536</internalNodes>
      <leafValues>-0.10047783702611923 0.10047783702611923</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 799 -5.582995800068602e-05</internalNodes>
      <leafValues>0.1017557755112648 -0.1017557755112648</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 800 0.003975124564021826</internalNodes>
      <leafValues>-0.10113339871168137 0.10113339871168137</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 801 0.0018438731785863638</internalNodes>
      <leafValues>0.11263338476419449 -0.11263338476419449</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 802 0.006813456304371357</internalNodes>
      <leafValues>-0.10775215178728104 0.10775215178728104</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 803 -0.0001697521365713328</internalNodes>
      <leafValues>-0.10617861151695251 0.10617861151695251</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 804 0.0015450427308678627</internalNodes>
      <leafValues>-0.09427027404308319 0.09427027404308319</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 805 -0.0028377892449498177</internalNodes>
      <leafValues>-0.10747586935758591 0.10747586935758591</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 806 0.007184439338743687</internalNodes>
      <leafValues>-0.1119467094540596 0.1119467094540596</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 807 5.8333003835286945e-05</internalNodes>
      <leafValues>-0.10005141794681549 0.10005141794681549</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 808 -0.009132405743002892</internalNodes>
      <leafValues>0.08746742457151413 -0.08746742457151413</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 809 0.0025655815843492746</internalNodes>
      <leafValues>0.103980153799057 -0.103980153799057</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 810 0.04671347141265869</internalNodes>
      <leafValues>-0.09098837524652481 0.09098837524652481</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 811 0.07740079611539841</internalNodes>
      <leafValues>0.10689510405063629 -0.10689510405063629</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 812 -0.026167884469032288</internalNodes>
      <leafValues>0.11331760138273239 -0.11331760138273239</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 813 0.001119854161515832</internalNodes>
      <leafValues>-0.08954701572656631 0.08954701572656631</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 814 -0.010257642716169357</internalNodes>
      <leafValues>-0.11400838196277618 0.11400838196277618</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 815 0.17040708661079407</internalNodes>
      <leafValues>-0.10633506625890732 0.10633506625890732</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 816 -0.0057538943365216255</internalNodes>
      <leafValues>-0.11114459484815598 0.11114459484815598</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 817 -0.36326032876968384</internalNodes>
      <leafValues>0.12171651422977448 -0.12171651422977448</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 818 0.009527074173092842</internalNodes>
      <leafValues>-0.10466957837343216 0.10466957837343216</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 819 0.0015410608612000942</internalNodes>
      <leafValues>-0.10554903000593185 0.10554903000593185</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 820 0.003664553863927722</internalNodes>
      <leafValues>0.10494673997163773 -0.10494673997163773</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 821 0.11896458268165588</internalNodes>
      <leafValues>-0.11509191244840622 0.11509191244840622</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 822 -0.0022231931798160076</internalNodes>
      <leafValues>0.109822116792202 -0.109822116792202</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 823 -0.004909900948405266</internalNodes>
      <leafValues>0.08892463892698288 -0.08892463892698288</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 824 0.1317964792251587</internalNodes>
      <leafValues>0.11536102741956711 -0.11536102741956711</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 825 0.4115150570869446</internalNodes>
      <leafValues>-0.09149597585201263 0.09149597585201263</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 826 -0.00029266378260217607</internalNodes>
      <leafValues>-0.10958284139633179 0.10958284139633179</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 827 -0.0008633355027996004</internalNodes>
      <leafValues>0.09691110998392105 -0.09691110998392105</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 828 0.001631471561267972</internalNodes>
      <leafValues>0.10490141063928604 -0.10490141063928604</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 829 0.03939013183116913</internalNodes>
      <leafValues>-0.1030101329088211 0.1030101329088211</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 830 -0.002846181159839034</internalNodes>
      <leafValues>0.09942405670881271 -0.09942405670881271</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 831 0.05800710618495941</internalNodes>
      <leafValues>0.11166985332965851 -0.11166985332965851</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 832 0.006555024068802595</internalNodes>
      <leafValues>-0.1028166264295578 0.1028166264295578</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 833 0.0016536582261323929</internalNodes>
      <leafValues>-0.094748355448246 0.094748355448246</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 834 -0.004495568573474884</internalNodes>
      <leafValues>0.09366576373577118 -0.09366576373577118</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 835 -0.061590567231178284</internalNodes>
      <leafValues>-0.11195444315671921 0.11195444315671921</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 836 -0.02041589841246605</internalNodes>
      <leafValues>0.10518866777420044 -0.10518866777420044</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 837 0.01855303719639778</internalNodes>
      <leafValues>-0.09818292409181595 0.09818292409181595</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 838 0.0011853843461722136</internalNodes>
      <leafValues>0.10179134458303452 -0.10179134458303452</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 839 -0.0016833450645208359</internalNodes>
      <leafValues>0.09994268417358398 -0.09994268417358398</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 840 -5.5864213209133595e-05</internalNodes>
      <leafValues>0.09684279561042786 -0.09684279561042786</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 841 -0.0009953861590474844</internalNodes>
      <leafValues>0.09232635051012039 -0.09232635051012039</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 842 -0.001111182733438909</internalNodes>
      <leafValues>-0.1073404848575592 0.1073404848575592</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 843 -0.5823583006858826</internalNodes>
      <leafValues>0.1123298704624176 -0.1123298704624176</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 844 0.0006848935736343265</internalNodes>
      <leafValues>-0.09525089710950851 0.09525089710950851</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 845 0.0002556291001383215</internalNodes>
      <leafValues>0.09621303528547287 -0.09621303528547287</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 846 0.0031934576109051704</internalNodes>
      <leafValues>-0.10108973830938339 0.10108973830938339</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 847 0.00244349567219615</internalNodes>
      <leafValues>-0.09056404232978821 0.09056404232978821</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 848 0.023572873324155807</internalNodes>
      <leafValues>0.10093103349208832 -0.10093103349208832</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 849 -0.01788666844367981</internalNodes>
      <leafValues>0.09181810170412064 -0.09181810170412064</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 850 -0.0006251459708437324</internalNodes>
      <leafValues>-0.09562980383634567 0.09562980383634567</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 851 0.007135392632335424</internalNodes>
      <leafValues>-0.10469945520162582 0.10469945520162582</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 852 0.00044172172783873975</internalNodes>
      <leafValues>-0.09050719439983368 0.09050719439983368</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 853 0.007453541271388531</internalNodes>
      <leafValues>0.09121374040842056 -0.09121374040842056</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 854 -0.001860226271674037</internalNodes>
      <leafValues>0.1116158589720726 -0.1116158589720726</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 855 0.0012059012660756707</internalNodes>
      <leafValues>-0.08382011204957962 0.08382011204957962</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 856 -0.030751142650842667</internalNodes>
      <leafValues>-0.10367235541343689 0.10367235541343689</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 857 0.008729703724384308</internalNodes>
      <leafValues>-0.08823561668395996 0.08823561668395996</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 858 0.0020606867037713528</internalNodes>
      <leafValues>0.09936730563640594 -0.09936730563640594</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 859 -0.017764270305633545</internalNodes>
      <leafValues>0.09160235524177551 -0.09160235524177551</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 860 0.002523533534258604</internalNodes>
      <leafValues>-0.10117650032043457 0.10117650032043457</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 861 -0.0830090120434761</internalNodes>
      <leafValues>-0.10941382497549057 0.10941382497549057</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 862 0.005320098716765642</internalNodes>
      <leafValues>-0.09965134412050247 0.09965134412050247</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 863 -0.0022120559588074684</internalNodes>
      <leafValues>-0.09946495294570923 0.09946495294570923</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 864 -0.00537476409226656</internalNodes>
      <leafValues>0.09469467401504517 -0.09469467401504517</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 865 5.0617472879821435e-05</internalNodes>
      <leafValues>-0.0889815017580986 0.0889815017580986</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 866 -5.286269515636377e-05</internalNodes>
      <leafValues>0.0934232696890831 -0.0934232696890831</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 867 -0.002520137233659625</internalNodes>
      <leafValues>0.09281270951032639 -0.09281270951032639</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 868 0.08808428049087524</internalNodes>
      <leafValues>0.09187906235456467 -0.09187906235456467</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 869 -0.017131051048636436</internalNodes>
      <leafValues>0.08275765925645828 -0.08275765925645828</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 870 -0.000490764738060534</internalNodes>
      <leafValues>-0.11477265506982803 0.11477265506982803</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 871 -0.1139521449804306</internalNodes>
      <leafValues>0.08684083819389343 -0.08684083819389343</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 872 0.002639312297105789</internalNodes>
      <leafValues>0.10127382725477219 -0.10127382725477219</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 873 -0.0037183223757892847</internalNodes>
      <leafValues>0.08973174542188644 -0.08973174542188644</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 874 0.0031107126269489527</internalNodes>
      <leafValues>0.09780620783567429 -0.09780620783567429</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 875 0.011683471500873566</internalNodes>
      <leafValues>-0.09421639144420624 0.09421639144420624</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 876 -0.0010242940625175834</internalNodes>
      <leafValues>-0.09866839647293091 0.09866839647293091</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 877 -0.001373892999254167</internalNodes>
      <leafValues>0.08776785433292389 -0.08776785433292389</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 878 0.0016919572371989489</internalNodes>
      <leafValues>0.08749669790267944 -0.08749669790267944</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 879 0.06512565165758133</internalNodes>
      <leafValues>-0.09496504813432693 0.09496504813432693</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 880 0.0004288574564270675</internalNodes>
      <leafValues>0.09306073933839798 -0.09306073933839798</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 881 -0.0004659018595702946</internalNodes>
      <leafValues>0.09034872055053711 -0.09034872055053711</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 882 0.0017503206618130207</internalNodes>
      <leafValues>-0.08529622852802277 0.08529622852802277</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 883 0.00024256252800114453</internalNodes>
      <leafValues>-0.08443913608789444 0.08443913608789444</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 884 -0.13284426927566528</internalNodes>
      <leafValues>0.07914568483829498 -0.07914568483829498</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 885 -0.016304761171340942</internalNodes>
      <leafValues>-0.1106751412153244 0.1106751412153244</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 886 -0.00313143664970994</internalNodes>
      <leafValues>0.08236081898212433 -0.08236081898212433</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 887 0.0003501997562125325</internalNodes>
      <leafValues>0.08277624845504761 -0.08277624845504761</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 888 0.0263866875320673</internalNodes>
      <leafValues>-0.08991614729166031 0.08991614729166031</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 889 -0.016942098736763</internalNodes>
      <leafValues>0.08898118883371353 -0.08898118883371353</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 890 0.06264039129018784</internalNodes>
      <leafValues>0.09397941827774048 -0.09397941827774048</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 891 0.044260017573833466</internalNodes>
      <leafValues>-0.09364479035139084 0.09364479035139084</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 892 0.005701534450054169</internalNodes>
      <leafValues>-0.10181591659784317 0.10181591659784317</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 893 0.0010239724069833755</internalNodes>
      <leafValues>-0.09052656590938568 0.09052656590938568</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 894 -0.004087602719664574</internalNodes>
      <leafValues>0.07802714407444 -0.07802714407444</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 895 -0.03860612213611603</internalNodes>
      <leafValues>-0.09601491689682007 0.09601491689682007</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 896 -0.38469457626342773</internalNodes>
      <leafValues>0.09895185381174088 -0.09895185381174088</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 897 -0.0025561696384102106</internalNodes>
      <leafValues>-0.10136953741312027 0.10136953741312027</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 898 0.019494958221912384</internalNodes>
      <leafValues>-0.09999405592679977 0.09999405592679977</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 899 -0.01351955346763134</internalNodes>
      <leafValues>-0.09368398785591125 0.09368398785591125</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 900 0.06474490463733673</internalNodes>
      <leafValues>-0.10262655466794968 0.10262655466794968</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 901 -0.008479169569909573</internalNodes>
      <leafValues>0.08835779875516891 -0.08835779875516891</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 902 0.000558151863515377</internalNodes>
      <leafValues>-0.08556028455495834 0.08556028455495834</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 903 0.001716671627946198</internalNodes>
      <leafValues>-0.08649510890245438 0.08649510890245438</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 904 -0.06138736382126808</internalNodes>
      <leafValues>0.0885532796382904 -0.0885532796382904</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 905 -0.00045188574586063623</internalNodes>
      <leafValues>-0.09277251362800598 0.09277251362800598</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 906 0.13962817192077637</internalNodes>
      <leafValues>-0.10041927546262741 0.10041927546262741</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 907 -0.0018919202266260982</internalNodes>
      <leafValues>0.08031759411096573 -0.08031759411096573</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 908 -0.0006187533726915717</internalNodes>
      <leafValues>-0.1071612611413002 0.1071612611413002</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 909 0.0009756608633324504</internalNodes>
      <leafValues>-0.09306776523590088 0.09306776523590088</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 910 0.01637301594018936</internalNodes>
      <leafValues>-0.08791657537221909 0.08791657537221909</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 911 0.0009629261330701411</internalNodes>
      <leafValues>-0.08883340656757355 0.08883340656757355</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 912 -0.0014311238192021847</internalNodes>
      <leafValues>0.08043193817138672 -0.08043193817138672</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 913 -0.00203967047855258</internalNodes>
      <leafValues>-0.1073806956410408 0.1073806956410408</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 914 0.002553377766162157</internalNodes>
      <leafValues>-0.10249686986207962 0.10249686986207962</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 915 0.010623520240187645</internalNodes>
      <leafValues>0.09481437504291534 -0.09481437504291534</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 916 0.0011972009669989347</internalNodes>
      <leafValues>-0.0995323583483696 0.0995323583483696</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 917 0.0006624447414651513</internalNodes>
      <leafValues>0.08504553139209747 -0.08504553139209747</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 918 0.03750159963965416</internalNodes>
      <leafValues>-0.08201770484447479 0.08201770484447479</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 919 -0.0004876981256529689</internalNodes>
      <leafValues>-0.09669994562864304 0.09669994562864304</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 920 -0.006595958024263382</internalNodes>
      <leafValues>0.08475662767887115 -0.08475662767887115</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 921 0.00013845096691511571</internalNodes>
      <leafValues>-0.08423759788274765 0.08423759788274765</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 922 -0.007539659738540649</internalNodes>
      <leafValues>-0.0900035873055458 0.0900035873055458</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 923 0.001389793585985899</internalNodes>
      <leafValues>-0.09122404456138611 0.09122404456138611</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 924 0.00019975443137809634</internalNodes>
      <leafValues>0.08394277095794678 -0.08394277095794678</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 925 -0.003852226072922349</internalNodes>
      <leafValues>0.07478266954421997 -0.07478266954421997</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 926 0.005380516406148672</internalNodes>
      <leafValues>0.09013233333826065 -0.09013233333826065</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 927 0.09834916144609451</internalNodes>
      <leafValues>-0.10329652577638626 0.10329652577638626</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 928 0.0001639440015424043</internalNodes>
      <leafValues>0.0864240825176239 -0.0864240825176239</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 929 0.004105974920094013</internalNodes>
      <leafValues>-0.08279967308044434 0.08279967308044434</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 930 -0.03077092207968235</internalNodes>
      <leafValues>-0.0965707004070282 0.0965707004070282</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 931 -0.4030846953392029</internalNodes>
      <leafValues>0.09282711148262024 -0.09282711148262024</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 932 -0.001979636028409004</internalNodes>
      <leafValues>0.08469615131616592 -0.08469615131616592</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 933 0.0011418972862884402</internalNodes>
      <leafValues>-0.0939575657248497 0.0939575657248497</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 934 -9.94533984339796e-05</internalNodes>
      <leafValues>-0.08281473815441132 0.08281473815441132</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 935 -0.0017085050931200385</internalNodes>
      <leafValues>0.08050369471311569 -0.08050369471311569</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 936 -0.001686513191089034</internalNodes>
      <leafValues>-0.08727220445871353 0.08727220445871353</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>200</maxWeakCount>
    <stageThreshold>-1.2076451778411865</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>0 -1 937 0.018535934388637543</internalNodes>
      <leafValues>-0.2186564952135086 0.2186564952135086</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 938 0.0056680478155612946</internalNodes>
      <leafValues>-0.18891656398773193 0.18891656398773193</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 939 -0.05668549984693527</internalNodes>
      <leafValues>0.1594225913286209 -0.1594225913286209</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 940 -6.345573638100177e-05</internalNodes>
      <leafValues>0.17741765081882477 -0.17741765081882477</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 941 0.1547722965478897</internalNodes>
      <leafValues>-0.1575372815132141 0.1575372815132141</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 942 0.0028023733757436275</internalNodes>
      <leafValues>-0.1756465584039688 0.1756465584039688</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 943 -0.3931145668029785</internalNodes>
      <leafValues>0.17221947014331818 -0.17221947014331818</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 944 0.006765992380678654</internalNodes>
      <leafValues>-0.15652893483638763 0.15652893483638763</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 945 -0.00018201861530542374</internalNodes>
      <leafValues>-0.14633651077747345 0.14633651077747345</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 946 0.0001489975256845355</internalNodes>
      <leafValues>0.1485459804534912 -0.1485459804534912</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 947 0.04834505915641785</internalNodes>
      <leafValues>-0.16577422618865967 0.16577422618865967</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 948 0.001241744845174253</internalNodes>
      <leafValues>-0.1473715752363205 0.1473715752363205</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 949 0.0028227013535797596</internalNodes>
      <leafValues>-0.13875812292099 0.13875812292099</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 950 -0.0011602940503507853</internalNodes>
      <leafValues>0.13777270913124084 -0.13777270913124084</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 951 -0.17752066254615784</internalNodes>
      <leafValues>0.1273522526025772 -0.1273522526025772</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 952 0.00044008251279592514</internalNodes>
      <leafValues>0.13791322708129883 -0.13791322708129883</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 953 0.017043456435203552</internalNodes>
      <leafValues>-0.14236299693584442 0.14236299693584442</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 954 -0.00048517281538806856</internalNodes>
      <leafValues>-0.14473801851272583 0.14473801851272583</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 955 -0.34085720777511597</internalNodes>
      <leafValues>0.16264283657073975 -0.16264283657073975</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 956 0.05628747493028641</internalNodes>
      <leafValues>-0.11997634917497635 0.11997634917497635</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 957 -0.00020008727733511478</internalNodes>
      <leafValues>0.15618187189102173 -0.15618187189102173</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 958 -0.0005914135836064816</internalNodes>
      <leafValues>0.12029026448726654 -0.12029026448726654</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 959 4.532605817075819e-05</internalNodes>
      <leafValues>-0.12427260726690292 0.12427260726690292</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 960 0.004573405720293522</internalNodes>
      <leafValues>-0.1285170465707779 0.1285170465707779</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 961 0.000723357021342963</internalNodes>
      <leafValues>0.1269749104976654 -0.1269749104976654</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 962 0.02095785364508629</internalNodes>
      <leafValues>-0.13160854578018188 0.13160854578018188</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 963 0.010733924806118011</internalNodes>
      <leafValues>-0.11134879291057587 0.11134879291057587</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 964 0.0004391502880025655</internalNodes>
      <leafValues>0.12325414270162582 -0.12325414270162582</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 965 -0.006474371999502182</internalNodes>
      <leafValues>0.12612773478031158 -0.12612773478031158</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 966 0.002278853440657258</internalNodes>
      <leafValues>-0.1192253828048706 0.1192253828048706</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 967 0.0009740854147821665</internalNodes>
      <leafValues>0.11018557846546173 -0.11018557846546173</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 968 0.0020915395580232143</internalNodes>
      <leafValues>-0.11251161992549896 0.11251161992549896</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 969 -0.0007907627150416374</internalNodes>
      <leafValues>-0.13471192121505737 0.13471192121505737</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 970 0.005430085118860006</internalNodes>
      <leafValues>-0.1144806295633316 0.1144806295633316</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 971 -0.0045235371217131615</internalNodes>
      <leafValues>-0.11964809149503708 0.11964809149503708</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 972 0.004925934597849846</internalNodes>
      <leafValues>-0.12647326290607452 0.12647326290607452</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 973 -6.649490387644619e-05</internalNodes>
      <leafValues>0.10386915504932404 -0.10386915504932404</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 974 -0.03741326183080673</internalNodes>
      <leafValues>0.1020580381155014 -0.1020580381155014</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 975 0.03551133722066879</internalNodes>
      <leafValues>-0.12095902115106583 0.12095902115106583</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 976 -0.002393254078924656</internalNodes>
      <leafValues>0.10682421922683716 -0.10682421922683716</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 977 0.0010397534351795912</internalNodes>
      <leafValues>0.11546473205089569 -0.11546473205089569</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 978 -0.03895463049411774</internalNodes>
      <leafValues>0.12651734054088593 -0.12651734054088593</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 979 -0.004956875927746296</internalNodes>
      <leafValues>0.10571178793907166 -0.10571178793907166</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 980 -0.0042044129222631454</internalNodes>
      <leafValues>-0.12815827131271362 0.12815827131271362</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 981 0.057620689272880554</internalNodes>
      <leafValues>-0.11820103973150253 0.11820103973150253</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 982 -0.002048501279205084</internalNodes>
      <leafValues>-0.11632507294416428 0.11632507294416428</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 983 0.0018140353495255113</internalNodes>
      <leafValues>-0.10502620041370392 0.10502620041370392</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 984 0.0012904470786452293</internalNodes>
      <leafValues>-0.09989964216947556 0.09989964216947556</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 985 -0.04003167152404785</internalNodes>
      <leafValues>-0.101279616355896 0.101279616355896</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 986 -0.004604862071573734</internalNodes>
      <leafValues>0.10921382158994675 -0.10921382158994675</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 987 -0.0016142672393471003</internalNodes>
      <leafValues>0.10048960894346237 -0.10048960894346237</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 988 0.004331920295953751</internalNodes>
      <leafValues>-0.09249640256166458 0.09249640256166458</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 989 0.010917870327830315</internalNodes>
      <leafValues>0.11681218445301056 -0.11681218445301056</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 990 0.403819739818573</internalNodes>
      <leafValues>-0.10651933401823044 0.10651933401823044</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 991 0.00017985231534112245</internalNodes>
      <leafValues>0.11898329854011536 -0.11898329854011536</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 992 -0.006172549910843372</internalNodes>
      <leafValues>0.10005069524049759 -0.10005069524049759</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 993 0.00016071181744337082</internalNodes>
      <leafValues>0.11157059669494629 -0.11157059669494629</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 994 0.016027450561523438</internalNodes>
      <leafValues>-0.09886398166418076 0.09886398166418076</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 995 0.002783828182145953</internalNodes>
      <leafValues>-0.10029610991477966 0.10029610991477966</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 996 -0.001461665378883481</internalNodes>
      <leafValues>-0.10553599148988724 0.10553599148988724</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 997 0.002792278304696083</internalNodes>
      <leafValues>-0.10214164853096008 0.10214164853096008</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 998 -0.00040876102866604924</internalNodes>
      <leafValues>-0.10033495724201202 0.10033495724201202</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 999 -0.01453807856887579</internalNodes>
      <leafValues>0.10524377226829529 -0.10524377226829529</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1000 -0.0003061405150219798</internalNodes>
      <leafValues>0.09995009750127792 -0.09995009750127792</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1001 -0.1689445972442627</internalNodes>
      <leafValues>0.10599422454833984 -0.10599422454833984</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1002 -0.00455861259251833</internalNodes>
      <leafValues>-0.10497674345970154 0.10497674345970154</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1003 -4.873047873843461e-05</internalNodes>
      <leafValues>0.0985279232263565 -0.0985279232263565</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1004 0.003389839082956314</internalNodes>
      <leafValues>-0.0932946428656578 0.0932946428656578</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1005 -0.00015827658353373408</internalNodes>
      <leafValues>-0.101308174431324 0.101308174431324</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1006 -0.004861398134380579</internalNodes>
      <leafValues>0.09836183488368988 -0.09836183488368988</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1007 0.0008564055315218866</internalNodes>
      <leafValues>0.10048532485961914 -0.10048532485961914</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1008 -0.018320228904485703</internalNodes>
      <leafValues>0.11041543632745743 -0.11041543632745743</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1009 0.021418200805783272</internalNodes>
      <leafValues>-0.10375387221574783 0.10375387221574783</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1010 0.059283070266246796</internalNodes>
      <leafValues>-0.10152582824230194 0.10152582824230194</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1011 0.024247106164693832</internalNodes>
      <leafValues>0.10348101705312729 -0.10348101705312729</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1012 -0.002497025765478611</internalNodes>
      <leafValues>0.11071750521659851 -0.11071750521659851</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1013 -0.009113169275224209</internalNodes>
      <leafValues>0.10560258477926254 -0.10560258477926254</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1014 -0.006010794080793858</internalNodes>
      <leafValues>0.09234912693500519 -0.09234912693500519</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1015 0.06288371980190277</internalNodes>
      <leafValues>0.11620809882879257 -0.11620809882879257</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1016 0.45525214076042175</internalNodes>
      <leafValues>-0.10840368270874023 0.10840368270874023</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1017 -0.003735668957233429</internalNodes>
      <leafValues>-0.10344152897596359 0.10344152897596359</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1018 -0.01581648364663124</internalNodes>
      <leafValues>0.10480624437332153 -0.10480624437332153</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1019 -0.0007042010547593236</internalNodes>
      <leafValues>-0.09541056305170059 0.09541056305170059</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1020 0.001806151820346713</internalNodes>
      <leafValues>-0.09697970002889633 0.09697970002889633</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1021 0.0021532748360186815</internalNodes>
      <leafValues>-0.09704665839672089 0.09704665839672089</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1022 -0.0056298645213246346</internalNodes>
      <leafValues>-0.09993870556354523 0.09993870556354523</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1023 0.04043673723936081</internalNodes>
      <leafValues>-0.11529801785945892 0.11529801785945892</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1024 -0.00013284922169987112</internalNodes>
      <leafValues>-0.09358566999435425 0.09358566999435425</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1025 0.002021040767431259</internalNodes>
      <leafValues>-0.09167582541704178 0.09167582541704178</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1026 -0.001257296302355826</internalNodes>
      <leafValues>-0.0951695665717125 0.0951695665717125</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1027 0.008881227113306522</internalNodes>
      <leafValues>-0.09767299145460129 0.09767299145460129</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1028 -0.005794079974293709</internalNodes>
      <leafValues>0.08899806439876556 -0.08899806439876556</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1029 -0.0002506459131836891</internalNodes>
      <leafValues>-0.08714903891086578 0.08714903891086578</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1030 -0.0012994925491511822</internalNodes>
      <leafValues>0.08758808672428131 -0.08758808672428131</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1031 -0.0001128246367443353</internalNodes>
      <leafValues>-0.09386187046766281 0.09386187046766281</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1032 -0.0015521296299993992</internalNodes>
      <leafValues>0.08468028903007507 -0.08468028903007507</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1033 -5.431396857602522e-05</internalNodes>
      <leafValues>0.0912247747182846 -0.0912247747182846</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1034 -0.0036940230056643486</internalNodes>
      <leafValues>0.0827779620885849 -0.0827779620885849</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1035 -0.0006903334287926555</internalNodes>
      <leafValues>-0.09515370428562164 0.09515370428562164</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1036 0.002875229576602578</internalNodes>
      <leafValues>-0.08288387954235077 0.08288387954235077</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1037 -0.0008110204944387078</internalNodes>
      <leafValues>0.10862213373184204 -0.10862213373184204</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1038 7.78589237597771e-05</internalNodes>
      <leafValues>-0.09726789593696594 0.09726789593696594</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1039 -0.0018331375904381275</internalNodes>
      <leafValues>0.09119248390197754 -0.09119248390197754</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1040 0.0005213214317336679</internalNodes>
      <leafValues>0.09415655583143234 -0.09415655583143234</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1041 -0.0013963730307295918</internalNodes>
      <leafValues>0.08473624289035797 -0.08473624289035797</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1042 -0.0026893068570643663</internalNodes>
      <leafValues>-0.09140975028276443 0.09140975028276443</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1043 0.00398149061948061</internalNodes>
      <leafValues>-0.0809180811047554 0.0809180811047554</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1044 -0.0029913573525846004</internalNodes>
      <leafValues>-0.10997846722602844 0.10997846722602844</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1045 -0.006388411857187748</internalNodes>
      <leafValues>0.09527623653411865 -0.09527623653411865</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1046 -0.0004116904456168413</internalNodes>
      <leafValues>-0.09379439055919647 0.09379439055919647</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1047 0.003331680316478014</internalNodes>
      <leafValues>-0.09369968622922897 0.09369968622922897</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1048 0.0003264014085289091</internalNodes>
      <leafValues>-0.08151751011610031 0.08151751011610031</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1049 -0.00039728026604279876</internalNodes>
      <leafValues>-0.09986986219882965 0.09986986219882965</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1050 -0.1860823780298233</internalNodes>
      <leafValues>0.09750896692276001 -0.09750896692276001</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1051 -0.00826953537762165</internalNodes>
      <leafValues>-0.09500425308942795 0.09500425308942795</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1052 -0.4169953465461731</internalNodes>
      <leafValues>0.09914444386959076 -0.09914444386959076</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1053 0.003713501850143075</internalNodes>
      <leafValues>-0.09509983658790588 0.09509983658790588</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1054 -0.018725931644439697</internalNodes>
      <leafValues>0.09483188390731812 -0.09483188390731812</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1055 0.0006465764017775655</internalNodes>
      <leafValues>-0.08281344920396805 0.08281344920396805</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1056 0.0008438849472440779</internalNodes>
      <leafValues>-0.08327289670705795 0.08327289670705795</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1057 0.005298234988003969</internalNodes>
      <leafValues>0.10306898504495621 -0.10306898504495621</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1058 0.17844460904598236</internalNodes>
      <leafValues>-0.10245560109615326 0.10245560109615326</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1059 -0.03588124364614487</internalNodes>
      <leafValues>-0.10486072301864624 0.10486072301864624</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1060 -0.012455921620130539</internalNodes>
      <leafValues>0.10287553817033768 -0.10287553817033768</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1061 -0.0016584510449320078</internalNodes>
      <leafValues>0.08686137944459915 -0.08686137944459915</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1062 -0.0006261786911636591</internalNodes>
      <leafValues>0.09344232827425003 -0.09344232827425003</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1063 0.001779490034095943</internalNodes>
      <leafValues>-0.08940812200307846 0.08940812200307846</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1064 4.997818905394524e-05</internalNodes>
      <leafValues>-0.08011393994092941 0.08011393994092941</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1065 0.0001067357516149059</internalNodes>
      <leafValues>0.08513830602169037 -0.08513830602169037</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1066 -0.0020144986920058727</internalNodes>
      <leafValues>0.08316373825073242 -0.08316373825073242</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1067 0.04257522523403168</internalNodes>
      <leafValues>-0.08535159379243851 0.08535159379243851</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1068 0.0019625788554549217</internalNodes>
      <leafValues>0.08754349499940872 -0.08754349499940872</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1069 0.019459890201687813</internalNodes>
      <leafValues>-0.09850975126028061 0.09850975126028061</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1070 0.0029092663899064064</internalNodes>
      <leafValues>0.09987582266330719 -0.09987582266330719</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1071 -0.22536730766296387</internalNodes>
      <leafValues>0.09122781455516815 -0.09122781455516815</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1072 0.0011998560512438416</internalNodes>
      <leafValues>-0.08717987686395645 0.08717987686395645</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1073 0.0003597321338020265</internalNodes>
      <leafValues>0.0927966833114624 -0.0927966833114624</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1074 -0.00314245349727571</internalNodes>
      <leafValues>0.08764785528182983 -0.08764785528182983</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1075 0.030137570574879646</internalNodes>
      <leafValues>0.09116397053003311 -0.09116397053003311</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1076 -0.08227367699146271</internalNodes>
      <leafValues>0.09532181918621063 -0.09532181918621063</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1077 0.0030648927204310894</internalNodes>
      <leafValues>0.097162626683712 -0.097162626683712</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1078 0.08103872835636139</internalNodes>
      <leafValues>-0.08364371210336685 0.08364371210336685</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1079 0.0772881954908371</internalNodes>
      <leafValues>-0.08309502899646759 0.08309502899646759</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1080 -0.003282981924712658</internalNodes>
      <leafValues>-0.10468676686286926 0.10468676686286926</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1081 0.04943931847810745</internalNodes>
      <leafValues>-0.10457086563110352 0.10457086563110352</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1082 0.058686092495918274</internalNodes>
      <leafValues>0.09554167836904526 -0.09554167836904526</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1083 0.3299822211265564</internalNodes>
      <leafValues>-0.08800031989812851 0.08800031989812851</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1084 -0.0035988767631351948</internalNodes>
      <leafValues>-0.09927039593458176 0.09927039593458176</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1085 -0.0020165685564279556</internalNodes>
      <leafValues>0.08440255373716354 -0.08440255373716354</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1086 0.003092545550316572</internalNodes>
      <leafValues>-0.08775214105844498 0.08775214105844498</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1087 0.002438020659610629</internalNodes>
      <leafValues>0.08983591943979263 -0.08983591943979263</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1088 -0.00046218239003792405</internalNodes>
      <leafValues>0.09698296338319778 -0.09698296338319778</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1089 -0.00047488565905950963</internalNodes>
      <leafValues>0.08284630626440048 -0.08284630626440048</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1090 0.0023136287927627563</internalNodes>
      <leafValues>0.08845871686935425 -0.08845871686935425</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1091 -0.00347658758983016</internalNodes>
      <leafValues>0.09844407439231873 -0.09844407439231873</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1092 0.000763715710490942</internalNodes>
      <leafValues>-0.10384340584278107 0.10384340584278107</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1093 0.0050253309309482574</internalNodes>
      <leafValues>0.08422861248254776 -0.08422861248254776</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1094 -0.0607670396566391</internalNodes>
      <leafValues>0.0933205783367157 -0.0933205783367157</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1095 0.001139598898589611</internalNodes>
      <leafValues>0.09249744564294815 -0.09249744564294815</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1096 0.0021428591571748257</internalNodes>
      <leafValues>-0.09464898705482483 0.09464898705482483</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1097 -0.0051935650408267975</internalNodes>
      <leafValues>0.0833253487944603 -0.0833253487944603</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1098 0.001282097538933158</internalNodes>
      <leafValues>0.08259166032075882 -0.08259166032075882</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1099 -0.004247552715241909</internalNodes>
      <leafValues>-0.09477415680885315 0.09477415680885315</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1100 -0.0019488558173179626</internalNodes>
      <leafValues>0.10517068952322006 -0.10517068952322006</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1101 0.003499055979773402</internalNodes>
      <leafValues>-0.08494368940591812 0.08494368940591812</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1102 -0.010237937793135643</internalNodes>
      <leafValues>-0.08689615875482559 0.08689615875482559</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1103 0.07361146062612534</internalNodes>
      <leafValues>-0.09403105825185776 0.09403105825185776</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1104 0.009778935462236404</internalNodes>
      <leafValues>0.09646061062812805 -0.09646061062812805</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1105 -0.003759276121854782</internalNodes>
      <leafValues>0.09541907161474228 -0.09541907161474228</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1106 -0.008318871259689331</internalNodes>
      <leafValues>-0.08935042470693588 0.08935042470693588</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1107 -0.004877543076872826</internalNodes>
      <leafValues>0.08740977197885513 -0.08740977197885513</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1108 -0.000580592721235007</internalNodes>
      <leafValues>-0.09170916676521301 0.09170916676521301</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1109 -0.016749132424592972</internalNodes>
      <leafValues>0.09022476524114609 -0.09022476524114609</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1110 -0.0045177829451859</internalNodes>
      <leafValues>0.08931223303079605 -0.08931223303079605</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1111 -0.003652317449450493</internalNodes>
      <leafValues>-0.08883994072675705 0.08883994072675705</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1112 -0.016908369958400726</internalNodes>
      <leafValues>0.09060776978731155 -0.09060776978731155</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1113 0.0015431969659402966</internalNodes>
      <leafValues>0.08762824535369873 -0.08762824535369873</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1114 0.0120858084410429</internalNodes>
      <leafValues>-0.09076475352048874 0.09076475352048874</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1115 0.0009996900334954262</internalNodes>
      <leafValues>-0.0824694111943245 0.0824694111943245</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1116 -1.8745702618616633e-05</internalNodes>
      <leafValues>-0.08368847519159317 0.08368847519159317</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1117 0.0011292756535112858</internalNodes>
      <leafValues>-0.08256153762340546 0.08256153762340546</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1118 0.02278752252459526</internalNodes>
      <leafValues>0.09274914115667343 -0.09274914115667343</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1119 -0.1330641806125641</internalNodes>
      <leafValues>0.09640707820653915 -0.09640707820653915</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1120 -0.025909561663866043</internalNodes>
      <leafValues>-0.09499234706163406 0.09499234706163406</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1121 -0.00043372740037739277</internalNodes>
      <leafValues>0.0931362435221672 -0.0931362435221672</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1122 0.0004726662300527096</internalNodes>
      <leafValues>-0.0801301971077919 0.0801301971077919</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1123 0.0007024239748716354</internalNodes>
      <leafValues>0.08588048070669174 -0.08588048070669174</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1124 0.0019558053463697433</internalNodes>
      <leafValues>-0.08256624639034271 0.08256624639034271</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1125 0.0015631031710654497</internalNodes>
      <leafValues>-0.09463665634393692 0.09463665634393692</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1126 0.020656771957874298</internalNodes>
      <leafValues>0.08285781741142273 -0.08285781741142273</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1127 -0.0044417111203074455</internalNodes>
      <leafValues>0.0766354501247406 -0.0766354501247406</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1128 0.027358148247003555</internalNodes>
      <leafValues>-0.08635393530130386 0.08635393530130386</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1129 -0.49873584508895874</internalNodes>
      <leafValues>0.07782001048326492 -0.07782001048326492</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1130 0.003127573523670435</internalNodes>
      <leafValues>0.09572133421897888 -0.09572133421897888</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1131 -0.00060847750864923</internalNodes>
      <leafValues>0.08984557539224625 -0.08984557539224625</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1132 0.00028958608163520694</internalNodes>
      <leafValues>0.07860866189002991 -0.07860866189002991</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1133 -0.037271447479724884</internalNodes>
      <leafValues>0.07606558501720428 -0.07606558501720428</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1134 -0.00022052964777685702</internalNodes>
      <leafValues>-0.09078458696603775 0.09078458696603775</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1135 -0.0011317192111164331</internalNodes>
      <leafValues>0.08356162160634995 -0.08356162160634995</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1136 0.0004938769852742553</internalNodes>
      <leafValues>0.08806479722261429 -0.08806479722261429</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>200</maxWeakCount>
    <stageThreshold>-1.350658655166626</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>0 -1 1137 -0.030183207243680954</internalNodes>
      <leafValues>0.21316687762737274 -0.21316687762737274</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1138 -0.01814224012196064</internalNodes>
      <leafValues>0.2069268673658371 -0.2069268673658371</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1139 -0.33246588706970215</internalNodes>
      <leafValues>0.2023720145225525 -0.2023720145225525</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1140 0.005846136249601841</internalNodes>
      <leafValues>-0.166790172457695 0.166790172457695</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1141 6.314049824140966e-05</internalNodes>
      <leafValues>-0.15079671144485474 0.15079671144485474</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1142 0.013293858617544174</internalNodes>
      <leafValues>-0.13794976472854614 0.13794976472854614</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1143 -0.0006383330328390002</internalNodes>
      <leafValues>0.1553291231393814 -0.1553291231393814</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1144 0.0020617153495550156</internalNodes>
      <leafValues>-0.1359066665172577 0.1359066665172577</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1145 -5.139916902408004e-05</internalNodes>
      <leafValues>0.14432792365550995 -0.14432792365550995</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1146 0.007475595921278</internalNodes>
      <leafValues>-0.1252606064081192 0.1252606064081192</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1147 -0.00015774350322317332</internalNodes>
      <leafValues>-0.1278383880853653 0.1278383880853653</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1148 0.02293621003627777</internalNodes>
      <leafValues>-0.13271795213222504 0.13271795213222504</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1149 0.0001792503462638706</internalNodes>
      <leafValues>0.14166873693466187 -0.14166873693466187</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1150 -0.05844968929886818</internalNodes>
      <leafValues>0.12700484693050385 -0.12700484693050385</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1151 -0.001331988605670631</internalNodes>
      <leafValues>0.13568836450576782 -0.13568836450576782</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1152 0.02320072427392006</internalNodes>
      <leafValues>-0.13633102178573608 0.13633102178573608</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1153 -0.0009663491509854794</internalNodes>
      <leafValues>0.1340014487504959 -0.1340014487504959</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1154 -0.006695383228361607</internalNodes>
      <leafValues>0.13231806457042694 -0.13231806457042694</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1155 -0.002740956377238035</internalNodes>
      <leafValues>-0.13708487153053284 0.13708487153053284</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1156 -0.007560602854937315</internalNodes>
      <leafValues>0.12679581344127655 -0.12679581344127655</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1157 -0.0022951331920921803</internalNodes>
      <leafValues>-0.1241569072008133 0.1241569072008133</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1158 0.0009794174693524837</internalNodes>
      <leafValues>-0.12318352609872818 0.12318352609872818</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1159 0.0001990106247831136</internalNodes>
      <leafValues>0.1155255138874054 -0.1155255138874054</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1160 -0.01342395693063736</internalNodes>
      <leafValues>0.11000168323516846 -0.11000168323516846</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1161 0.008203618228435516</internalNodes>
      <leafValues>-0.11372020840644836 0.11372020840644836</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1162 -0.00021836711675859988</internalNodes>
      <leafValues>-0.11383534967899323 0.11383534967899323</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1163 -0.006735191680490971</internalNodes>
      <leafValues>0.10963930934667587 -0.10963930934667587</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1164 0.0434960201382637</internalNodes>
      <leafValues>-0.1091487780213356 0.1091487780213356</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1165 0.0045942021533846855</internalNodes>
      <leafValues>0.13114050030708313 -0.13114050030708313</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1166 -0.018184665590524673</internalNodes>
      <leafValues>0.12498234957456589 -0.12498234957456589</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1167 0.00059800676535815</internalNodes>
      <leafValues>-0.1194576621055603 0.1194576621055603</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1168 0.004204364959150553</internalNodes>
      <leafValues>-0.11083875596523285 0.11083875596523285</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1169 0.0010906325187534094</internalNodes>
      <leafValues>-0.11188054829835892 0.11188054829835892</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1170 0.00044522190000861883</internalNodes>
      <leafValues>0.11048437654972076 -0.11048437654972076</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1171 -0.0009174504084512591</internalNodes>
      <leafValues>0.10320702940225601 -0.10320702940225601</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1172 -0.0013159015215933323</internalNodes>
      <leafValues>-0.11762876808643341 0.11762876808643341</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1173 -0.025004426017403603</internalNodes>
      <leafValues>0.11796940863132477 -0.11796940863132477</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1174 0.0005667528021149337</internalNodes>
      <leafValues>-0.11335091292858124 0.11335091292858124</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1175 0.01750088855624199</internalNodes>
      <leafValues>-0.1002308651804924 0.1002308651804924</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1176 0.07483753561973572</internalNodes>
      <leafValues>0.11102522164583206 -0.11102522164583206</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1177 0.021221838891506195</internalNodes>
      <leafValues>-0.10677787661552429 0.10677787661552429</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1178 -0.00025835586711764336</internalNodes>
      <leafValues>-0.10603740811347961 0.10603740811347961</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1179 -0.015806106850504875</internalNodes>
      <leafValues>0.11094299703836441 -0.11094299703836441</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1180 -0.005347724538296461</internalNodes>
      <leafValues>0.09413361549377441 -0.09413361549377441</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1181 0.005634191446006298</internalNodes>
      <leafValues>-0.1111527681350708 0.1111527681350708</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1182 0.031420040875673294</internalNodes>
      <leafValues>-0.10477480292320251 0.10477480292320251</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1183 0.05832117795944214</internalNodes>
      <leafValues>0.10610032826662064 -0.10610032826662064</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1184 0.0014302718918770552</internalNodes>
      <leafValues>-0.10561247915029526 0.10561247915029526</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1185 0.007653499022126198</internalNodes>
      <leafValues>-0.09674477577209473 0.09674477577209473</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1186 -0.0017896401695907116</internalNodes>
      <leafValues>-0.10077396035194397 0.10077396035194397</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1187 -0.005454245954751968</internalNodes>
      <leafValues>0.1051432266831398 -0.1051432266831398</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1188 -0.0027172653935849667</internalNodes>
      <leafValues>-0.10597843676805496 0.10597843676805496</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1189 0.011253374628722668</internalNodes>
      <leafValues>-0.11165302991867065 0.11165302991867065</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1190 -0.001787584158591926</internalNodes>
      <leafValues>0.0962705984711647 -0.0962705984711647</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1191 -0.00014610157813876867</internalNodes>
      <leafValues>-0.10336422175168991 0.10336422175168991</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1192 0.0009166324744001031</internalNodes>
      <leafValues>-0.09053273499011993 0.09053273499011993</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1193 -0.000151554006151855</internalNodes>
      <leafValues>-0.10194243490695953 0.10194243490695953</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1194 0.00331942830234766</internalNodes>
      <leafValues>-0.09925957769155502 0.09925957769155502</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1195 0.00018009757332038134</internalNodes>
      <leafValues>0.10124540328979492 -0.10124540328979492</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1196 -0.0031073633581399918</internalNodes>
      <leafValues>0.0958942398428917 -0.0958942398428917</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1197 0.0004554673214443028</internalNodes>
      <leafValues>0.0995154082775116 -0.0995154082775116</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1198 0.1280527114868164</internalNodes>
      <leafValues>-0.10010312497615814 0.10010312497615814</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1199 0.014789501205086708</internalNodes>
      <leafValues>-0.10495602339506149 0.10495602339506149</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1200 -0.0011419018264859915</internalNodes>
      <leafValues>0.10916759073734283 -0.10916759073734283</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1201 -0.0010663950815796852</internalNodes>
      <leafValues>-0.09298787266016006 0.09298787266016006</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1202 -0.06055197864770889</internalNodes>
      <leafValues>0.09879278391599655 -0.09879278391599655</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1203 0.002455455716699362</internalNodes>
      <leafValues>-0.09595370292663574 0.09595370292663574</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1204 0.034259945154190063</internalNodes>
      <leafValues>0.09973154962062836 -0.09973154962062836</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1205 0.00317998044192791</internalNodes>
      <leafValues>-0.10426860302686691 0.10426860302686691</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1206 -0.0005073140491731465</internalNodes>
      <leafValues>-0.09465835988521576 0.09465835988521576</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1207 0.0017227581702172756</internalNodes>
      <leafValues>-0.10126649588346481 0.10126649588346481</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1208 -0.0025811465457081795</internalNodes>
      <leafValues>-0.09501854330301285 0.09501854330301285</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1209 -0.008611582219600677</internalNodes>
      <leafValues>0.11113975942134857 -0.11113975942134857</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1210 0.0003061771858483553</internalNodes>
      <leafValues>-0.09120726585388184 0.09120726585388184</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1211 0.000642085331492126</internalNodes>
      <leafValues>0.09583353996276855 -0.09583353996276855</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1212 0.28209811449050903</internalNodes>
      <leafValues>-0.10037121921777725 0.10037121921777725</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1213 0.00472656637430191</internalNodes>
      <leafValues>0.10676220804452896 -0.10676220804452896</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1214 -0.002872966229915619</internalNodes>
      <leafValues>-0.0908082127571106 0.0908082127571106</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1215 0.10762152820825577</internalNodes>
      <leafValues>-0.08985192328691483 0.08985192328691483</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1216 0.015796134248375893</internalNodes>
      <leafValues>-0.08866935968399048 0.08866935968399048</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1217 0.19848975539207458</internalNodes>
      <leafValues>0.1033693477511406 -0.1033693477511406</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1218 0.0036361203528940678</internalNodes>
      <leafValues>-0.08940102159976959 0.08940102159976959</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1219 0.00016205583233386278</internalNodes>
      <leafValues>0.09539448469877243 -0.09539448469877243</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1220 -0.0010973683092743158</internalNodes>
      <leafValues>0.0986618846654892 -0.0986618846654892</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1221 0.0039002299308776855</internalNodes>
      <leafValues>0.10557524859905243 -0.10557524859905243</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1222 -0.25281235575675964</internalNodes>
      <leafValues>0.10398096591234207 -0.10398096591234207</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1223 -0.003568158484995365</internalNodes>
      <leafValues>-0.10095037519931793 0.10095037519931793</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1224 -0.0020013744942843914</internalNodes>
      <leafValues>0.10037942975759506 -0.10037942975759506</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1225 0.06945519149303436</internalNodes>
      <leafValues>-0.08275151997804642 0.08275151997804642</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1226 -0.01931806281208992</internalNodes>
      <leafValues>-0.10763340443372726 0.10763340443372726</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1227 0.006398820783942938</internalNodes>
      <leafValues>-0.10265479236841202 0.10265479236841202</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1228 -0.004112260416150093</internalNodes>
      <leafValues>0.08761990815401077 -0.08761990815401077</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1229 0.06902875006198883</internalNodes>
      <leafValues>0.09846913069486618 -0.09846913069486618</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1230 0.010037241503596306</internalNodes>
      <leafValues>-0.09563686698675156 0.09563686698675156</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1231 -0.0015717934584245086</internalNodes>
      <leafValues>0.09284291416406631 -0.09284291416406631</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1232 -0.0019547645933926105</internalNodes>
      <leafValues>0.08821558952331543 -0.08821558952331543</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1233 -0.021272782236337662</internalNodes>
      <leafValues>-0.10516967624425888 0.10516967624425888</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1234 0.0025215926580131054</internalNodes>
      <leafValues>-0.09829773008823395 0.09829773008823395</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1235 0.0013101883232593536</internalNodes>
      <leafValues>-0.09429492056369781 0.09429492056369781</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1236 0.26307594776153564</internalNodes>
      <leafValues>-0.09365157037973404 0.09365157037973404</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1237 0.0001420284970663488</internalNodes>
      <leafValues>0.10227550566196442 -0.10227550566196442</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1238 -0.00136429606936872</internalNodes>
      <leafValues>0.09431466460227966 -0.09431466460227966</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1239 -0.0007172435289248824</internalNodes>
      <leafValues>0.09001316875219345 -0.09001316875219345</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1240 0.0048123071901500225</internalNodes>
      <leafValues>-0.08502773195505142 0.08502773195505142</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1241 -0.014129295945167542</internalNodes>
      <leafValues>-0.08470349758863449 0.08470349758863449</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1242 -7.476893370039761e-05</internalNodes>
      <leafValues>0.0940207839012146 -0.0940207839012146</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1243 0.0075448742136359215</internalNodes>
      <leafValues>-0.08260592073202133 0.08260592073202133</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1244 -0.0038677332922816277</internalNodes>
      <leafValues>-0.11101392656564713 0.11101392656564713</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1245 -0.2789863348007202</internalNodes>
      <leafValues>0.09565158933401108 -0.09565158933401108</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1246 0.00429333932697773</internalNodes>
      <leafValues>0.09105023741722107 -0.09105023741722107</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1247 -0.008245091885328293</internalNodes>
      <leafValues>0.09627015143632889 -0.09627015143632889</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1248 0.00010941186337731779</internalNodes>
      <leafValues>-0.08430133759975433 0.08430133759975433</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1249 0.0002247795055154711</internalNodes>
      <leafValues>0.0866849347949028 -0.0866849347949028</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1250 0.00745333731174469</internalNodes>
      <leafValues>-0.08785433322191238 0.08785433322191238</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1251 -0.00016324645548593253</internalNodes>
      <leafValues>-0.0945289358496666 0.0945289358496666</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1252 -0.008670730516314507</internalNodes>
      <leafValues>0.09405368566513062 -0.09405368566513062</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1253 0.03554511070251465</internalNodes>
      <leafValues>0.08896318823099136 -0.08896318823099136</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1254 0.02272077649831772</internalNodes>
      <leafValues>-0.0895252674818039 0.0895252674818039</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1255 -0.015554055571556091</internalNodes>
      <leafValues>0.0838753953576088 -0.0838753953576088</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1256 0.006907951086759567</internalNodes>
      <leafValues>0.09888074547052383 -0.09888074547052383</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1257 -0.2453867495059967</internalNodes>
      <leafValues>0.10342805087566376 -0.10342805087566376</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1258 0.016296274960041046</internalNodes>
      <leafValues>-0.08188760280609131 0.08188760280609131</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1259 0.004228646866977215</internalNodes>
      <leafValues>0.10400015860795975 -0.10400015860795975</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1260 -0.016189388930797577</internalNodes>
      <leafValues>0.09167823940515518 -0.09167823940515518</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1261 0.005543620325624943</internalNodes>
      <leafValues>-0.08930958062410355 0.08930958062410355</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1262 0.005156879313290119</internalNodes>
      <leafValues>-0.08815833181142807 0.08815833181142807</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1263 0.0012301492970436811</internalNodes>
      <leafValues>-0.08420136570930481 0.08420136570930481</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1264 -0.004250161349773407</internalNodes>
      <leafValues>0.0816434770822525 -0.0816434770822525</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1265 0.009145934134721756</internalNodes>
      <leafValues>0.09479999542236328 -0.09479999542236328</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1266 0.0010573840700089931</internalNodes>
      <leafValues>-0.10759182274341583 0.10759182274341583</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1267 -0.0009458737331442535</internalNodes>
      <leafValues>0.08019787818193436 -0.08019787818193436</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1268 -0.011803600937128067</internalNodes>
      <leafValues>-0.08918014913797379 0.08918014913797379</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1269 -0.03340822458267212</internalNodes>
      <leafValues>0.09149561077356339 -0.09149561077356339</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1270 -0.002007040660828352</internalNodes>
      <leafValues>-0.09039342403411865 0.09039342403411865</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1271 -0.0005622522439807653</internalNodes>
      <leafValues>0.08935057371854782 -0.08935057371854782</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1272 0.0025745476596057415</internalNodes>
      <leafValues>-0.08315299451351166 0.08315299451351166</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1273 -0.0019508914556354284</internalNodes>
      <leafValues>0.08515997231006622 -0.08515997231006622</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1274 -0.00198187748901546</internalNodes>
      <leafValues>0.08803031593561172 -0.08803031593561172</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1275 0.00021590999676845968</internalNodes>
      <leafValues>0.09137090295553207 -0.09137090295553207</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1276 -0.0005479156970977783</internalNodes>
      <leafValues>0.07989451289176941 -0.07989451289176941</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1277 -0.05044645071029663</internalNodes>
      <leafValues>-0.09607833623886108 0.09607833623886108</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1278 -0.0036724056117236614</internalNodes>
      <leafValues>0.1007663831114769 -0.1007663831114769</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1279 -0.0002586629125289619</internalNodes>
      <leafValues>0.08726605772972107 -0.08726605772972107</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1280 -7.983832620084286e-05</internalNodes>
      <leafValues>-0.08460070192813873 0.08460070192813873</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1281 0.002274016849696636</internalNodes>
      <leafValues>-0.08459783345460892 0.08459783345460892</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1282 -0.001777284312993288</internalNodes>
      <leafValues>-0.08960864692926407 0.08960864692926407</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1283 -0.09924355149269104</internalNodes>
      <leafValues>0.09919515252113342 -0.09919515252113342</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1284 -0.0032410798594355583</internalNodes>
      <leafValues>-0.09707682579755783 0.09707682579755783</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1285 0.003282642923295498</internalNodes>
      <leafValues>-0.09526269137859344 0.09526269137859344</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1286 -0.004039088264107704</internalNodes>
      <leafValues>0.08051957190036774 -0.08051957190036774</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1287 -0.00016552413580939174</internalNodes>
      <leafValues>-0.08818843960762024 0.08818843960762024</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1288 -0.005042891018092632</internalNodes>
      <leafValues>0.08549919724464417 -0.08549919724464417</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1289 0.0008985516615211964</internalNodes>
      <leafValues>0.08427761495113373 -0.08427761495113373</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1290 -0.0006888024508953094</internalNodes>
      <leafValues>0.0763392224907875 -0.0763392224907875</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1291 -0.002000493463128805</internalNodes>
      <leafValues>0.08559419959783554 -0.08559419959783554</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1292 -4.732976958621293e-05</internalNodes>
      <leafValues>0.08504249900579453 -0.08504249900579453</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1293 -0.001857136026956141</internalNodes>
      <leafValues>0.07814869284629822 -0.07814869284629822</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1294 -0.003960675094276667</internalNodes>
      <leafValues>0.08209968358278275 -0.08209968358278275</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1295 0.001682109897956252</internalNodes>
      <leafValues>-0.08099346607923508 0.08099346607923508</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1296 4.478100890992209e-05</internalNodes>
      <leafValues>-0.08042898774147034 0.08042898774147034</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1297 0.0005083610885776579</internalNodes>
      <leafValues>0.0870770663022995 -0.0870770663022995</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1298 0.33367615938186646</internalNodes>
      <leafValues>-0.09700028598308563 0.09700028598308563</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1299 -0.0005542419385164976</internalNodes>
      <leafValues>-0.091210275888443 0.091210275888443</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1300 -0.004815611056983471</internalNodes>
      <leafValues>0.0830453559756279 -0.0830453559756279</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1301 -0.0032605777960270643</internalNodes>
      <leafValues>-0.10089856386184692 0.10089856386184692</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1302 0.001989707350730896</internalNodes>
      <leafValues>-0.09395728260278702 0.09395728260278702</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1303 0.000317547470331192</internalNodes>
      <leafValues>-0.08248050510883331 0.08248050510883331</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1304 -0.00618207361549139</internalNodes>
      <leafValues>0.07514436542987823 -0.07514436542987823</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1305 -0.04372241348028183</internalNodes>
      <leafValues>-0.09410534054040909 0.09410534054040909</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1306 0.008845033124089241</internalNodes>
      <leafValues>-0.08557618409395218 0.08557618409395218</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1307 -0.001062324969097972</internalNodes>
      <leafValues>0.07815201580524445 -0.07815201580524445</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1308 0.02112351916730404</internalNodes>
      <leafValues>0.08869519829750061 -0.08869519829750061</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1309 0.004529616795480251</internalNodes>
      <leafValues>-0.08927014470100403 0.08927014470100403</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1310 0.00022408677614293993</internalNodes>
      <leafValues>-0.08327057212591171 0.08327057212591171</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1311 0.0028614606708288193</internalNodes>
      <leafValues>0.09018620103597641 -0.09018620103597641</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1312 0.06658150255680084</internalNodes>
      <leafValues>-0.09156809747219086 0.09156809747219086</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1313 -0.006045786663889885</internalNodes>
      <leafValues>-0.0910547748208046 0.0910547748208046</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1314 -0.02444695308804512</internalNodes>
      <leafValues>0.09946151077747345 -0.09946151077747345</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1315 -0.0026346612721681595</internalNodes>
      <leafValues>-0.09528271853923798 0.09528271853923798</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1316 0.0053292326629161835</internalNodes>
      <leafValues>-0.08948259800672531 0.08948259800672531</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1317 0.00045431317994371057</internalNodes>
      <leafValues>0.0918877124786377 -0.0918877124786377</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1318 -0.0028340225107967854</internalNodes>
      <leafValues>0.08811376243829727 -0.08811376243829727</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1319 -0.000746873440220952</internalNodes>
      <leafValues>-0.09364774823188782 0.09364774823188782</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1320 0.5584601163864136</internalNodes>
      <leafValues>-0.08669114857912064 0.08669114857912064</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1321 -0.018017321825027466</internalNodes>
      <leafValues>-0.09259480983018875 0.09259480983018875</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1322 -0.01624763198196888</internalNodes>
      <leafValues>0.09139905869960785 -0.09139905869960785</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1323 0.002698978642001748</internalNodes>
      <leafValues>-0.08108852058649063 0.08108852058649063</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1324 0.0010146230924874544</internalNodes>
      <leafValues>0.08890748769044876 -0.08890748769044876</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1325 0.0016675590304657817</internalNodes>
      <leafValues>-0.08867514878511429 0.08867514878511429</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1326 -0.002199949696660042</internalNodes>
      <leafValues>0.0840887501835823 -0.0840887501835823</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1327 0.04290390759706497</internalNodes>
      <leafValues>0.09951265156269073 -0.09951265156269073</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1328 0.5617853403091431</internalNodes>
      <leafValues>-0.0846957340836525 0.0846957340836525</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1329 0.096847765147686</internalNodes>
      <leafValues>0.09033197909593582 -0.09033197909593582</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1330 -0.046875834465026855</internalNodes>
      <leafValues>0.08581900596618652 -0.08581900596618652</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1331 0.00018046138575300574</internalNodes>
      <leafValues>0.08732879161834717 -0.08732879161834717</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1332 0.0025983420200645924</internalNodes>
      <leafValues>-0.07841987162828445 0.07841987162828445</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1333 -0.0007670588092878461</internalNodes>
      <leafValues>-0.08617793768644333 0.08617793768644333</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1334 -0.004143145866692066</internalNodes>
      <leafValues>0.09275482594966888 -0.09275482594966888</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1335 -0.0007874266593717039</internalNodes>
      <leafValues>0.0702427551150322 -0.0702427551150322</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1336 0.0003533918643370271</internalNodes>
      <leafValues>0.08750097453594208 -0.08750097453594208</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>200</maxWeakCount>
    <stageThreshold>-1.3561021089553833</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>0 -1 1337 0.005136733874678612</internalNodes>
      <leafValues>-0.2203972041606903 0.2203972041606903</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1338 0.008776729926466942</internalNodes>
      <leafValues>-0.16895048320293427 0.16895048320293427</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1339 0.02598557621240616</internalNodes>
      <leafValues>-0.16804565489292145 0.16804565489292145</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1340 -0.3441925346851349</internalNodes>
      <leafValues>0.1673421859741211 -0.1673421859741211</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1341 -0.026115786284208298</internalNodes>
      <leafValues>0.1532081812620163 -0.1532081812620163</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1342 0.0007875420851632953</internalNodes>
      <leafValues>-0.1455974131822586 0.1455974131822586</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1343 0.07677289843559265</internalNodes>
      <leafValues>-0.12430760264396667 0.12430760264396667</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1344 -4.590089520206675e-05</internalNodes>
      <leafValues>0.15222154557704926 -0.15222154557704926</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1345 -0.17883023619651794</internalNodes>
      <leafValues>0.16434380412101746 -0.16434380412101746</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1346 -0.005030682776123285</internalNodes>
      <leafValues>0.13485288619995117 -0.13485288619995117</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1347 0.0761568695306778</internalNodes>
      <leafValues>-0.13594849407672882 0.13594849407672882</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1348 0.0037449009250849485</internalNodes>
      <leafValues>0.14119791984558105 -0.14119791984558105</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1349 0.0009304108680225909</internalNodes>
      <leafValues>-0.12362365424633026 0.12362365424633026</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1350 -0.00020936182409059256</internalNodes>
      <leafValues>-0.14948628842830658 0.14948628842830658</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1351 0.003862811019644141</internalNodes>
      <leafValues>-0.1125054731965065 0.1125054731965065</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1352 0.00014751232811249793</internalNodes>
      <leafValues>0.12401133030653 -0.12401133030653</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1353 0.0027296843472868204</internalNodes>
      <leafValues>-0.12337978184223175 0.12337978184223175</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1354 0.001021921867504716</internalNodes>
      <leafValues>-0.10639595985412598 0.10639595985412598</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1355 5.5948949011508375e-05</internalNodes>
      <leafValues>-0.12101937085390091 0.12101937085390091</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1356 -0.0011395877227187157</internalNodes>
      <leafValues>0.11701996624469757 -0.11701996624469757</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1357 -0.0012579504400491714</internalNodes>
      <leafValues>0.11387533694505692 -0.11387533694505692</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1358 -0.002636818215250969</internalNodes>
      <leafValues>0.10570742189884186 -0.10570742189884186</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1359 0.019216042011976242</internalNodes>
      <leafValues>0.1150817796587944 -0.1150817796587944</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1360 0.08511365950107574</internalNodes>
      <leafValues>-0.12187892198562622 0.12187892198562622</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1361 -0.0006575064035132527</internalNodes>
      <leafValues>-0.12961260974407196 0.12961260974407196</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1362 -0.020791659131646156</internalNodes>
      <leafValues>0.12338003516197205 -0.12338003516197205</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1363 -0.0020218868739902973</internalNodes>
      <leafValues>-0.11969105899333954 0.11969105899333954</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1364 -0.008786046877503395</internalNodes>
      <leafValues>0.12295038998126984 -0.12295038998126984</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1365 -0.001341119990684092</internalNodes>
      <leafValues>0.10611692070960999 -0.10611692070960999</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1366 -0.001974610611796379</internalNodes>
      <leafValues>-0.10489220172166824 0.10489220172166824</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1367 -0.012578979134559631</internalNodes>
      <leafValues>0.10670458525419235 -0.10670458525419235</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1368 0.00013285585737321526</internalNodes>
      <leafValues>0.10642563551664352 -0.10642563551664352</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1369 0.06949560344219208</internalNodes>
      <leafValues>-0.10578282922506332 0.10578282922506332</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1370 0.0016696905950084329</internalNodes>
      <leafValues>0.13029004633426666 -0.13029004633426666</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1371 -0.0029058875516057014</internalNodes>
      <leafValues>0.11596071720123291 -0.11596071720123291</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1372 0.008768429979681969</internalNodes>
      <leafValues>-0.09774241596460342 0.09774241596460342</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1373 0.001315559376962483</internalNodes>
      <leafValues>0.11204605549573898 -0.11204605549573898</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1374 0.004403131548315287</internalNodes>
      <leafValues>-0.11161437630653381 0.11161437630653381</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1375 0.0022625995334237814</internalNodes>
      <leafValues>-0.09536974877119064 0.09536974877119064</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1376 0.03115658089518547</internalNodes>
      <leafValues>0.10775395482778549 -0.10775395482778549</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1377 -0.010792402550578117</internalNodes>
      <leafValues>0.10957266390323639 -0.10957266390323639</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1378 -4.730767977889627e-05</internalNodes>
      <leafValues>0.10476530343294144 -0.10476530343294144</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1379 0.004681332968175411</internalNodes>
      <leafValues>-0.1075136736035347 0.1075136736035347</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1380 0.4638252258300781</internalNodes>
      <leafValues>-0.10703907907009125 0.10703907907009125</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1381 0.0010031063575297594</internalNodes>
      <leafValues>0.11653933674097061 -0.11653933674097061</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1382 0.002367053646594286</internalNodes>
      <leafValues>-0.09656021744012833 0.09656021744012833</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1383 0.11977306008338928</internalNodes>
      <leafValues>0.10246209800243378 -0.10246209800243378</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1384 0.08400784432888031</internalNodes>
      <leafValues>-0.09404650330543518 0.09404650330543518</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1385 0.00032820654450915754</internalNodes>
      <leafValues>0.09947773814201355 -0.09947773814201355</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1386 -0.00300417747348547</internalNodes>
      <leafValues>0.08648025989532471 -0.08648025989532471</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1387 -0.008291324600577354</internalNodes>
      <leafValues>0.09523782879114151 -0.09523782879114151</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1388 0.0012261408846825361</internalNodes>
      <leafValues>0.10633997619152069 -0.10633997619152069</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1389 -0.40822771191596985</internalNodes>
      <leafValues>0.11110856384038925 -0.11110856384038925</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1390 0.0010408387752249837</internalNodes>
      <leafValues>0.10522283613681793 -0.10522283613681793</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1391 0.06705120205879211</internalNodes>
      <leafValues>-0.12167297303676605 0.12167297303676605</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1392 -0.00013416289584711194</internalNodes>
      <leafValues>-0.09732729196548462 0.09732729196548462</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1393 -0.0019158611539751291</internalNodes>
      <leafValues>0.08554083108901978 -0.08554083108901978</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1394 0.000492545310407877</internalNodes>
      <leafValues>0.10006298124790192 -0.10006298124790192</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1395 -0.13503241539001465</internalNodes>
      <leafValues>0.09832119941711426 -0.09832119941711426</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1396 0.0035926620475947857</internalNodes>
      <leafValues>-0.08681247383356094 0.08681247383356094</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1397 -0.007373349741101265</internalNodes>
      <leafValues>-0.11049885302782059 0.11049885302782059</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1398 -0.002804793417453766</internalNodes>
      <leafValues>0.0929344967007637 -0.0929344967007637</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1399 0.0006776838563382626</internalNodes>
      <leafValues>0.09854739904403687 -0.09854739904403687</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1400 -0.14760926365852356</internalNodes>
      <leafValues>0.09432590752840042 -0.09432590752840042</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1401 -0.0006647829432040453</internalNodes>
      <leafValues>-0.10089895874261856 0.10089895874261856</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1402 -0.003603262361139059</internalNodes>
      <leafValues>0.0959508866071701 -0.0959508866071701</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1403 -5.160117871128023e-05</internalNodes>
      <leafValues>0.0963079109787941 -0.0963079109787941</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1404 0.002282909117639065</internalNodes>
      <leafValues>-0.09406165033578873 0.09406165033578873</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1405 -0.0005821241065859795</internalNodes>
      <leafValues>0.1028187945485115 -0.1028187945485115</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1406 -0.001775410259142518</internalNodes>
      <leafValues>0.1007852554321289 -0.1007852554321289</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1407 5.4994125093799084e-05</internalNodes>
      <leafValues>-0.08620087802410126 0.08620087802410126</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1408 -0.0002631117240525782</internalNodes>
      <leafValues>-0.08691292256116867 0.08691292256116867</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1409 -0.0013232480268925428</internalNodes>
      <leafValues>0.08881107717752457 -0.08881107717752457</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1410 -0.005799347069114447</internalNodes>
      <leafValues>0.08612515032291412 -0.08612515032291412</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1411 0.0639452189207077</internalNodes>
      <leafValues>0.1057187095284462 -0.1057187095284462</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1412 0.003365748329088092</internalNodes>
      <leafValues>-0.0996818020939827 0.0996818020939827</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1413 5.451104516396299e-05</internalNodes>
      <leafValues>-0.09354252368211746 0.09354252368211746</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1414 0.015513196587562561</internalNodes>
      <leafValues>-0.09247715771198273 0.09247715771198273</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1415 0.04000873118638992</internalNodes>
      <leafValues>0.09431034326553345 -0.09431034326553345</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1416 -0.018858563154935837</internalNodes>
      <leafValues>0.0858590230345726 -0.0858590230345726</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1417 0.0005913131171837449</internalNodes>
      <leafValues>0.09441475570201874 -0.09441475570201874</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1418 0.009541901759803295</internalNodes>
      <leafValues>-0.09183916449546814 0.09183916449546814</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1419 0.008296487852931023</internalNodes>
      <leafValues>-0.09900467097759247 0.09900467097759247</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1420 0.03830712288618088</internalNodes>
      <leafValues>-0.09723012149333954 0.09723012149333954</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1421 -0.00015194236766546965</internalNodes>
      <leafValues>-0.09710296988487244 0.09710296988487244</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1422 0.00032026844564825296</internalNodes>
      <leafValues>-0.08708087354898453 0.08708087354898453</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1423 -5.047156446380541e-05</internalNodes>
      <leafValues>0.09010984003543854 -0.09010984003543854</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1424 0.0022715299855917692</internalNodes>
      <leafValues>0.08958351612091064 -0.08958351612091064</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1425 0.04399678856134415</internalNodes>
      <leafValues>-0.09607613831758499 0.09607613831758499</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1426 -0.051946528255939484</internalNodes>
      <leafValues>-0.09706522524356842 0.09706522524356842</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1427 -0.04477890580892563</internalNodes>
      <leafValues>0.09643734991550446 -0.09643734991550446</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1428 -0.0013783406466245651</internalNodes>
      <leafValues>-0.09355420619249344 0.09355420619249344</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1429 -0.0016660094261169434</internalNodes>
      <leafValues>0.09611473232507706 -0.09611473232507706</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1430 -0.051578160375356674</internalNodes>
      <leafValues>-0.09132817387580872 0.09132817387580872</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1431 0.001291886204853654</internalNodes>
      <leafValues>-0.0951341986656189 0.0951341986656189</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1432 -0.002230975078418851</internalNodes>
      <leafValues>0.08544209599494934 -0.08544209599494934</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1433 -9.171917918138206e-05</internalNodes>
      <leafValues>-0.08698218315839767 0.08698218315839767</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1434 -0.006372611038386822</internalNodes>
      <leafValues>0.08445156365633011 -0.08445156365633011</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1435 0.019451100379228592</internalNodes>
      <leafValues>-0.08384086936712265 0.08384086936712265</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1436 -0.07415413856506348</internalNodes>
      <leafValues>-0.09899171441793442 0.09899171441793442</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1437 -0.15838995575904846</internalNodes>
      <leafValues>0.09290316700935364 -0.09290316700935364</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1438 -0.0047863502986729145</internalNodes>
      <leafValues>-0.09323110431432724 0.09323110431432724</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1439 0.0009640101343393326</internalNodes>
      <leafValues>-0.08190685510635376 0.08190685510635376</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1440 -0.003481527790427208</internalNodes>
      <leafValues>-0.09427814185619354 0.09427814185619354</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1441 -0.0017596965190023184</internalNodes>
      <leafValues>0.09351998567581177 -0.09351998567581177</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1442 -0.0029408233240246773</internalNodes>
      <leafValues>0.08794762939214706 -0.08794762939214706</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1443 -0.0004831806872971356</internalNodes>
      <leafValues>-0.09354574978351593 0.09354574978351593</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1444 -0.008411308750510216</internalNodes>
      <leafValues>0.09511732310056686 -0.09511732310056686</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1445 -5.008376683690585e-05</internalNodes>
      <leafValues>0.08941665291786194 -0.08941665291786194</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1446 4.42803866462782e-05</internalNodes>
      <leafValues>-0.08729755133390427 0.08729755133390427</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1447 -0.0028072833083570004</internalNodes>
      <leafValues>0.08106610178947449 -0.08106610178947449</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1448 4.113405884709209e-05</internalNodes>
      <leafValues>-0.0844503715634346 0.0844503715634346</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1449 0.0019921711646020412</internalNodes>
      <leafValues>0.08784227073192596 -0.08784227073192596</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1450 0.03332558274269104</internalNodes>
      <leafValues>-0.09237126260995865 0.09237126260995865</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1451 0.010281233116984367</internalNodes>
      <leafValues>0.09224901348352432 -0.09224901348352432</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1452 0.011536817997694016</internalNodes>
      <leafValues>-0.08848705887794495 0.08848705887794495</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1453 -0.0005751927383244038</internalNodes>
      <leafValues>0.08195571601390839 -0.08195571601390839</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1454 -0.00864541344344616</internalNodes>
      <leafValues>0.08104463666677475 -0.08104463666677475</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1455 -0.005012697074562311</internalNodes>
      <leafValues>-0.09434393793344498 0.09434393793344498</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1456 0.015720974653959274</internalNodes>
      <leafValues>-0.10931424051523209 0.10931424051523209</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1457 -0.000868267728947103</internalNodes>
      <leafValues>0.09199187159538269 -0.09199187159538269</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1458 9.424078598385677e-05</internalNodes>
      <leafValues>-0.09174947440624237 0.09174947440624237</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1459 0.0041952552273869514</internalNodes>
      <leafValues>-0.09600815922021866 0.09600815922021866</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1460 -0.2511041462421417</internalNodes>
      <leafValues>0.08795571327209473 -0.08795571327209473</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1461 0.007113555911928415</internalNodes>
      <leafValues>0.10276036709547043 -0.10276036709547043</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1462 -0.7308783531188965</internalNodes>
      <leafValues>0.11248498409986496 -0.11248498409986496</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1463 -0.0020544258877635</internalNodes>
      <leafValues>-0.09756718575954437 0.09756718575954437</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1464 -0.0071802642196416855</internalNodes>
      <leafValues>0.09203141927719116 -0.09203141927719116</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1465 0.004391571041196585</internalNodes>
      <leafValues>-0.09634822607040405 0.09634822607040405</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1466 0.0009554097196087241</internalNodes>
      <leafValues>0.08769672363996506 -0.08769672363996506</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1467 -0.005274031311273575</internalNodes>
      <leafValues>0.09127435833215714 -0.09127435833215714</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1468 0.00025567709235474467</internalNodes>
      <leafValues>0.08570409566164017 -0.08570409566164017</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1469 0.0006083035841584206</internalNodes>
      <leafValues>-0.07937208563089371 0.07937208563089371</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1470 0.019627509638667107</internalNodes>
      <leafValues>0.08886886388063431 -0.08886886388063431</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1471 -0.011308128014206886</internalNodes>
      <leafValues>0.0815136507153511 -0.0815136507153511</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1472 0.0015932737151160836</internalNodes>
      <leafValues>-0.09007060527801514 0.09007060527801514</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1473 -0.0937516987323761</internalNodes>
      <leafValues>-0.08777215331792831 0.08777215331792831</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1474 0.08930419385433197</internalNodes>
      <leafValues>-0.09801400452852249 0.09801400452852249</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1475 0.0016023474745452404</internalNodes>
      <leafValues>-0.08508267998695374 0.08508267998695374</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1476 -0.00011274204007349908</internalNodes>
      <leafValues>-0.09257308393716812 0.09257308393716812</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1477 0.007695695850998163</internalNodes>
      <leafValues>-0.07215793430805206 0.07215793430805206</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1478 -0.0005008410080336034</internalNodes>
      <leafValues>0.08626159280538559 -0.08626159280538559</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1479 0.00329858111217618</internalNodes>
      <leafValues>-0.07924391329288483 0.07924391329288483</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1480 0.004296053200960159</internalNodes>
      <leafValues>0.09676139801740646 -0.09676139801740646</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1481 0.0013663261197507381</internalNodes>
      <leafValues>-0.08916544169187546 0.08916544169187546</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1482 -5.724895527237095e-05</internalNodes>
      <leafValues>0.07966373860836029 -0.07966373860836029</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1483 0.0007078818744048476</internalNodes>
      <leafValues>-0.07603684812784195 0.07603684812784195</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1484 -0.003538064891472459</internalNodes>
      <leafValues>-0.09928759932518005 0.09928759932518005</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1485 -0.0010482840007171035</internalNodes>
      <leafValues>0.08896400034427643 -0.08896400034427643</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1486 0.00016376216080971062</internalNodes>
      <leafValues>0.0776308998465538 -0.0776308998465538</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1487 -0.004306786227971315</internalNodes>
      <leafValues>0.07967349886894226 -0.07967349886894226</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1488 -0.05874905735254288</internalNodes>
      <leafValues>-0.09102504700422287 0.09102504700422287</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1489 0.028191756457090378</internalNodes>
      <leafValues>-0.0974770188331604 0.0974770188331604</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1490 0.004661966115236282</internalNodes>
      <leafValues>0.0882081463932991 -0.0882081463932991</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1491 -0.004443782847374678</internalNodes>
      <leafValues>0.08848810195922852 -0.08848810195922852</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1492 0.00816854927688837</internalNodes>
      <leafValues>0.08646686375141144 -0.08646686375141144</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1493 -0.0169832706451416</internalNodes>
      <leafValues>0.07537109404802322 -0.07537109404802322</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1494 -0.000205140546313487</internalNodes>
      <leafValues>-0.10388878732919693 0.10388878732919693</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1495 -0.012210384011268616</internalNodes>
      <leafValues>-0.08323337137699127 0.08323337137699127</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1496 -0.016110142692923546</internalNodes>
      <leafValues>0.0906134694814682 -0.0906134694814682</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1497 0.0007493211887776852</internalNodes>
      <leafValues>-0.08898697048425674 0.08898697048425674</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1498 0.0006744439015164971</internalNodes>
      <leafValues>-0.07402784377336502 0.07402784377336502</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1499 0.010311953723430634</internalNodes>
      <leafValues>-0.08282388746738434 0.08282388746738434</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1500 -0.000924457039218396</internalNodes>
      <leafValues>0.08302222937345505 -0.08302222937345505</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1501 0.002054393058642745</internalNodes>
      <leafValues>0.08498229831457138 -0.08498229831457138</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1502 -0.3766937255859375</internalNodes>
      <leafValues>0.09097505360841751 -0.09097505360841751</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1503 -0.0005836790660396218</internalNodes>
      <leafValues>-0.09229256957769394 0.09229256957769394</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1504 -0.0010384394554421306</internalNodes>
      <leafValues>0.07825503498315811 -0.07825503498315811</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1505 -0.0006170386914163828</internalNodes>
      <leafValues>-0.09008710086345673 0.09008710086345673</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1506 -0.0013388575753197074</internalNodes>
      <leafValues>0.07940717041492462 -0.07940717041492462</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1507 -0.0016323262825608253</internalNodes>
      <leafValues>0.07669275254011154 -0.07669275254011154</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1508 -0.0002471653278917074</internalNodes>
      <leafValues>-0.08630098402500153 0.08630098402500153</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1509 0.0021716090850532055</internalNodes>
      <leafValues>-0.08644213527441025 0.08644213527441025</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1510 0.002150957938283682</internalNodes>
      <leafValues>-0.07671672105789185 0.07671672105789185</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1511 -0.0015915943076834083</internalNodes>
      <leafValues>0.07210023701190948 -0.07210023701190948</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1512 -4.411764530232176e-05</internalNodes>
      <leafValues>0.08590328693389893 -0.08590328693389893</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1513 0.06943757832050323</internalNodes>
      <leafValues>0.08103477209806442 -0.08103477209806442</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1514 -0.04783141240477562</internalNodes>
      <leafValues>0.08423538506031036 -0.08423538506031036</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1515 -0.0032259956933557987</internalNodes>
      <leafValues>0.08548735082149506 -0.08548735082149506</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1516 0.00266515975818038</internalNodes>
      <leafValues>-0.07604225724935532 0.07604225724935532</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1517 -0.03342101722955704</internalNodes>
      <leafValues>-0.08647507429122925 0.08647507429122925</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1518 -0.0007003273931331933</internalNodes>
      <leafValues>0.07968895882368088 -0.07968895882368088</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1519 0.0015170611441135406</internalNodes>
      <leafValues>0.08038602769374847 -0.08038602769374847</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1520 -0.0023513922933489084</internalNodes>
      <leafValues>0.0877930298447609 -0.0877930298447609</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1521 0.00020090794714633375</internalNodes>
      <leafValues>0.07875852286815643 -0.07875852286815643</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1522 -0.000526032701600343</internalNodes>
      <leafValues>0.07604042440652847 -0.07604042440652847</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1523 -0.0006615712773054838</internalNodes>
      <leafValues>-0.0798608735203743 0.0798608735203743</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1524 0.02554723247885704</internalNodes>
      <leafValues>-0.07856782525777817 0.07856782525777817</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1525 -0.00027189572574570775</internalNodes>
      <leafValues>0.09041637927293777 -0.09041637927293777</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1526 0.0004244681913405657</internalNodes>
      <leafValues>-0.07507582008838654 0.07507582008838654</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1527 0.02148614451289177</internalNodes>
      <leafValues>0.08536818623542786 -0.08536818623542786</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1528 -0.007759437896311283</internalNodes>
      <leafValues>0.07449601590633392 -0.07449601590633392</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1529 0.00911743938922882</internalNodes>
      <leafValues>0.08862647414207458 -0.08862647414207458</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1530 0.17137302458286285</internalNodes>
      <leafValues>-0.09377028793096542 0.09377028793096542</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1531 0.0004913838929496706</internalNodes>
      <leafValues>0.08936884999275208 -0.08936884999275208</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1532 -0.009924767538905144</internalNodes>
      <leafValues>0.08603937178850174 -0.08603937178850174</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1533 -4.702156002167612e-05</internalNodes>
      <leafValues>0.07555440068244934 -0.07555440068244934</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1534 -0.0022007646039128304</internalNodes>
      <leafValues>0.07225578278303146 -0.07225578278303146</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1535 0.0005285772494971752</internalNodes>
      <leafValues>-0.07925654947757721 0.07925654947757721</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1536 0.006284005474299192</internalNodes>
      <leafValues>-0.07738156616687775 0.07738156616687775</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>200</maxWeakCount>
    <stageThreshold>-1.2716894149780273</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>0 -1 1537 0.034468382596969604</internalNodes>
      <leafValues>-0.18807654082775116 0.18807654082775116</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1538 0.006762404460459948</internalNodes>
      <leafValues>-0.1738307774066925 0.1738307774066925</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1539 -0.0729360580444336</internalNodes>
      <leafValues>0.153070330619812 -0.153070330619812</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1540 -0.008315518498420715</internalNodes>
      <leafValues>0.16958767175674438 -0.16958767175674438</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1541 -0.012016033753752708</internalNodes>
      <leafValues>0.14138609170913696 -0.14138609170913696</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1542 0.006676367484033108</internalNodes>
      <leafValues>-0.12912343442440033 0.12912343442440033</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1543 0.05732959508895874</internalNodes>
      <leafValues>-0.1408880054950714 0.1408880054950714</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1544 0.016918078064918518</internalNodes>
      <leafValues>-0.13026739656925201 0.13026739656925201</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1545 -5.230425449553877e-05</internalNodes>
      <leafValues>0.13411037623882294 -0.13411037623882294</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1546 0.19036857783794403</internalNodes>
      <leafValues>-0.1264466941356659 0.1264466941356659</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1547 0.1413562297821045</internalNodes>
      <leafValues>0.1442595273256302 -0.1442595273256302</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1548 -0.11958327144384384</internalNodes>
      <leafValues>0.15347981452941895 -0.15347981452941895</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1549 0.0026049225125461817</internalNodes>
      <leafValues>0.1313171535730362 -0.1313171535730362</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1550 0.02622409537434578</internalNodes>
      <leafValues>-0.11133747547864914 0.11133747547864914</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1551 -0.008460255339741707</internalNodes>
      <leafValues>0.1124078631401062 -0.1124078631401062</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1552 0.0018457099795341492</internalNodes>
      <leafValues>0.145464688539505 -0.145464688539505</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1553 -0.001454430166631937</internalNodes>
      <leafValues>0.12096212059259415 -0.12096212059259415</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1554 -0.00015465111937373877</internalNodes>
      <leafValues>-0.11583589762449265 0.11583589762449265</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1555 0.001970096956938505</internalNodes>
      <leafValues>-0.10309240221977234 0.10309240221977234</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1556 0.0005099804839119315</internalNodes>
      <leafValues>0.11678862571716309 -0.11678862571716309</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1557 0.00702435988932848</internalNodes>
      <leafValues>-0.10774363577365875 0.10774363577365875</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1558 0.00033028837060555816</internalNodes>
      <leafValues>-0.11574625968933105 0.11574625968933105</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1559 -0.01363411545753479</internalNodes>
      <leafValues>0.10119815915822983 -0.10119815915822983</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1560 -0.003743421286344528</internalNodes>
      <leafValues>0.1225774958729744 -0.1225774958729744</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1561 0.08638651669025421</internalNodes>
      <leafValues>-0.11511257290840149 0.11511257290840149</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1562 -0.023880934342741966</internalNodes>
      <leafValues>-0.13129742443561554 0.13129742443561554</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1563 0.1337636113166809</internalNodes>
      <leafValues>-0.11389055848121643 0.11389055848121643</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1564 -5.401035014074296e-05</internalNodes>
      <leafValues>0.10849226266145706 -0.10849226266145706</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1565 -0.18519535660743713</internalNodes>
      <leafValues>0.1070474311709404 -0.1070474311709404</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1566 -0.00020146238966844976</internalNodes>
      <leafValues>-0.11924636363983154 0.11924636363983154</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1567 -0.0055407024919986725</internalNodes>
      <leafValues>0.09112575650215149 -0.09112575650215149</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1568 0.06286726891994476</internalNodes>
      <leafValues>-0.10770020633935928 0.10770020633935928</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1569 0.002402832265943289</internalNodes>
      <leafValues>-0.11292803287506104 0.11292803287506104</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1570 -0.001735880970954895</internalNodes>
      <leafValues>-0.10172376781702042 0.10172376781702042</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1571 -0.3215116262435913</internalNodes>
      <leafValues>0.11006657779216766 -0.11006657779216766</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1572 0.003399471752345562</internalNodes>
      <leafValues>-0.10087776184082031 0.10087776184082031</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1573 0.0028327596373856068</internalNodes>
      <leafValues>0.10458835959434509 -0.10458835959434509</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1574 -0.039259087294340134</internalNodes>
      <leafValues>0.10731580853462219 -0.10731580853462219</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1575 4.6049433876760304e-05</internalNodes>
      <leafValues>-0.09586169570684433 0.09586169570684433</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1576 0.00030254694866016507</internalNodes>
      <leafValues>-0.09611853957176208 0.09611853957176208</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1577 -0.007828813046216965</internalNodes>
      <leafValues>0.09367481619119644 -0.09367481619119644</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1578 0.0006148114916868508</internalNodes>
      <leafValues>-0.09315520524978638 0.09315520524978638</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1579 -0.0010717741679400206</internalNodes>
      <leafValues>-0.10242237150669098 0.10242237150669098</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1580 -0.012376410886645317</internalNodes>
      <leafValues>0.0979008600115776 -0.0979008600115776</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1581 0.0004636566445697099</internalNodes>
      <leafValues>0.09831875562667847 -0.09831875562667847</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1582 -0.006665279157459736</internalNodes>
      <leafValues>0.09961963444948196 -0.09961963444948196</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1583 -5.617892020381987e-05</internalNodes>
      <leafValues>0.08538664132356644 -0.08538664132356644</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1584 -0.00022472452837973833</internalNodes>
      <leafValues>-0.0967424139380455 0.0967424139380455</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1585 -0.02237147092819214</internalNodes>
      <leafValues>0.10041550546884537 -0.10041550546884537</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1586 -0.00013815122656524181</internalNodes>
      <leafValues>-0.0990416631102562 0.0990416631102562</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1587 0.007259238511323929</internalNodes>
      <leafValues>-0.09540779888629913 0.09540779888629913</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1588 -4.975483170710504e-05</internalNodes>
      <leafValues>0.08286993950605392 -0.08286993950605392</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1589 -0.009549414739012718</internalNodes>
      <leafValues>0.08092624694108963 -0.08092624694108963</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1590 0.00045445706928148866</internalNodes>
      <leafValues>0.10123411566019058 -0.10123411566019058</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1591 -0.006399285513907671</internalNodes>
      <leafValues>0.10822532325983047 -0.10822532325983047</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1592 -0.0017727757804095745</internalNodes>
      <leafValues>-0.09887701272964478 0.09887701272964478</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1593 0.09154963493347168</internalNodes>
      <leafValues>-0.09884801506996155 0.09884801506996155</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1594 0.0029122629202902317</internalNodes>
      <leafValues>0.09669002890586853 -0.09669002890586853</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1595 -0.2078913152217865</internalNodes>
      <leafValues>0.10203331708908081 -0.10203331708908081</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1596 4.831239493796602e-05</internalNodes>
      <leafValues>-0.09309093654155731 0.09309093654155731</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1597 0.00266800494864583</internalNodes>
      <leafValues>-0.0874791294336319 0.0874791294336319</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1598 -0.0025885021314024925</internalNodes>
      <leafValues>0.09199687838554382 -0.09199687838554382</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1599 -0.05333735793828964</internalNodes>
      <leafValues>-0.08836757391691208 0.08836757391691208</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1600 -0.007267121225595474</internalNodes>
      <leafValues>0.09870540350675583 -0.09870540350675583</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1601 0.0006937797297723591</internalNodes>
      <leafValues>-0.09239877760410309 0.09239877760410309</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1602 0.0005619704024866223</internalNodes>
      <leafValues>0.10032209008932114 -0.10032209008932114</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1603 -0.003868300700560212</internalNodes>
      <leafValues>0.09137555211782455 -0.09137555211782455</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1604 0.0006485023768618703</internalNodes>
      <leafValues>-0.09288163483142853 0.09288163483142853</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1605 0.001378112006932497</internalNodes>
      <leafValues>-0.08328118920326233 0.08328118920326233</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1606 -0.00015953689580783248</internalNodes>
      <leafValues>0.09164383262395859 -0.09164383262395859</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1607 0.04607919603586197</internalNodes>
      <leafValues>0.09548069536685944 -0.09548069536685944</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1608 -0.0012143017956987023</internalNodes>
      <leafValues>0.09115715324878693 -0.09115715324878693</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1609 0.010654170997440815</internalNodes>
      <leafValues>-0.09129884839057922 0.09129884839057922</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1610 -0.00528696458786726</internalNodes>
      <leafValues>0.08466200530529022 -0.08466200530529022</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1611 0.017204368487000465</internalNodes>
      <leafValues>-0.09887997806072235 0.09887997806072235</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1612 -0.0032797313760966063</internalNodes>
      <leafValues>0.09647321701049805 -0.09647321701049805</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1613 -0.0017427640268579125</internalNodes>
      <leafValues>0.09584462642669678 -0.09584462642669678</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1614 0.04967156797647476</internalNodes>
      <leafValues>0.09687963128089905 -0.09687963128089905</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1615 -0.010449993424117565</internalNodes>
      <leafValues>0.09137670695781708 -0.09137670695781708</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1616 -0.0001297507551498711</internalNodes>
      <leafValues>-0.09435945749282837 0.09435945749282837</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1617 0.049780912697315216</internalNodes>
      <leafValues>-0.07349422574043274 0.07349422574043274</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1618 0.002141626551747322</internalNodes>
      <leafValues>0.10242977738380432 -0.10242977738380432</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1619 0.002589358715340495</internalNodes>
      <leafValues>-0.09414218366146088 0.09414218366146088</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1620 0.00017834617756307125</internalNodes>
      <leafValues>0.09377029538154602 -0.09377029538154602</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1621 -0.18276597559452057</internalNodes>
      <leafValues>0.08839040249586105 -0.08839040249586105</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1622 -0.00014534784713760018</internalNodes>
      <leafValues>-0.09292182326316833 0.09292182326316833</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1623 0.004559942986816168</internalNodes>
      <leafValues>-0.08206406980752945 0.08206406980752945</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1624 4.394673305796459e-05</internalNodes>
      <leafValues>-0.08349853754043579 0.08349853754043579</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1625 -0.00016742353909648955</internalNodes>
      <leafValues>-0.08281119167804718 0.08281119167804718</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1626 -0.005776203703135252</internalNodes>
      <leafValues>0.08191996067762375 -0.08191996067762375</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1627 -0.0015154023421928287</internalNodes>
      <leafValues>-0.09795799106359482 0.09795799106359482</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1628 -0.0035092965699732304</internalNodes>
      <leafValues>0.09111376851797104 -0.09111376851797104</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1629 -0.00369179411791265</internalNodes>
      <leafValues>-0.08938580006361008 0.08938580006361008</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1630 0.032183513045310974</internalNodes>
      <leafValues>-0.08304458111524582 0.08304458111524582</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1631 0.004561806563287973</internalNodes>
      <leafValues>0.10356979817152023 -0.10356979817152023</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1632 0.0014809878775849938</internalNodes>
      <leafValues>-0.08460519462823868 0.08460519462823868</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1633 4.795083441422321e-05</internalNodes>
      <leafValues>-0.08485104143619537 0.08485104143619537</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1634 -0.014622689224779606</internalNodes>
      <leafValues>0.07681312412023544 -0.07681312412023544</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1635 -0.05469696968793869</internalNodes>
      <leafValues>-0.08953186869621277 0.08953186869621277</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1636 0.008823790587484837</internalNodes>
      <leafValues>-0.1006574034690857 0.1006574034690857</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1637 -0.0011901629623025656</internalNodes>
      <leafValues>0.08384362608194351 -0.08384362608194351</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1638 0.017411082983016968</internalNodes>
      <leafValues>0.09061262756586075 -0.09061262756586075</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1639 0.5295487642288208</internalNodes>
      <leafValues>-0.09040708839893341 0.09040708839893341</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1640 0.003388963406905532</internalNodes>
      <leafValues>0.09041430056095123 -0.09041430056095123</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1641 -0.0030319509096443653</internalNodes>
      <leafValues>0.08998743444681168 -0.08998743444681168</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1642 -0.0027809166349470615</internalNodes>
      <leafValues>0.08761075884103775 -0.08761075884103775</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1643 -0.004261665511876345</internalNodes>
      <leafValues>0.08390434831380844 -0.08390434831380844</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1644 0.0016496193129569292</internalNodes>
      <leafValues>0.09595943987369537 -0.09595943987369537</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1645 -0.021559879183769226</internalNodes>
      <leafValues>0.08943229168653488 -0.08943229168653488</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1646 0.020061541348695755</internalNodes>
      <leafValues>-0.09403280168771744 0.09403280168771744</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1647 0.0010721876751631498</internalNodes>
      <leafValues>-0.08105413615703583 0.08105413615703583</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1648 0.00924488715827465</internalNodes>
      <leafValues>-0.0812559723854065 0.0812559723854065</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1649 -0.0018226266838610172</internalNodes>
      <leafValues>-0.08908333629369736 0.08908333629369736</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1650 -0.11556301265954971</internalNodes>
      <leafValues>0.09587491303682327 -0.09587491303682327</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1651 -0.059410460293293</internalNodes>
      <leafValues>-0.09030407667160034 0.09030407667160034</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1652 -0.0049804868176579475</internalNodes>
      <leafValues>0.0900212973356247 -0.0900212973356247</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1653 0.0011168551864102483</internalNodes>
      <leafValues>-0.08152182400226593 0.08152182400226593</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1654 0.0021705063991248608</internalNodes>
      <leafValues>0.09333592653274536 -0.09333592653274536</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1655 -0.0019984664395451546</internalNodes>
      <leafValues>0.08706977963447571 -0.08706977963447571</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1656 0.0011889289598912</internalNodes>
      <leafValues>-0.08642009645700455 0.08642009645700455</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1657 -0.02165517397224903</internalNodes>
      <leafValues>0.07712807506322861 -0.07712807506322861</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1658 -0.00025665038265287876</internalNodes>
      <leafValues>-0.08795624226331711 0.08795624226331711</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1659 -0.03057023510336876</internalNodes>
      <leafValues>0.08709174394607544 -0.08709174394607544</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1660 0.00902227871119976</internalNodes>
      <leafValues>0.09296960383653641 -0.09296960383653641</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1661 -0.03468404710292816</internalNodes>
      <leafValues>0.09663356840610504 -0.09663356840610504</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1662 0.00017534688231535256</internalNodes>
      <leafValues>0.09096526354551315 -0.09096526354551315</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1663 -0.0015132883563637733</internalNodes>
      <leafValues>0.07932008802890778 -0.07932008802890778</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1664 0.004427682608366013</internalNodes>
      <leafValues>-0.08559268712997437 0.08559268712997437</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1665 0.01270221546292305</internalNodes>
      <leafValues>0.08571583777666092 -0.08571583777666092</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1666 -0.04355674237012863</internalNodes>
      <leafValues>0.09079929441213608 -0.09079929441213608</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1667 0.0010541968513280153</internalNodes>
      <leafValues>-0.0754171684384346 0.0754171684384346</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1668 -0.006531639024615288</internalNodes>
      <leafValues>-0.0970098152756691 0.0970098152756691</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1669 0.054247766733169556</internalNodes>
      <leafValues>-0.08869164437055588 0.08869164437055588</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1670 -0.022448405623435974</internalNodes>
      <leafValues>-0.08038967102766037 0.08038967102766037</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1671 -0.00533640943467617</internalNodes>
      <leafValues>0.08385515213012695 -0.08385515213012695</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1672 0.0006066246423870325</internalNodes>
      <leafValues>-0.07682397961616516 0.07682397961616516</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1673 -0.0007264005253091455</internalNodes>
      <leafValues>-0.07836854457855225 0.07836854457855225</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1674 -0.0037627124693244696</internalNodes>
      <leafValues>0.07855888456106186 -0.07855888456106186</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1675 -0.00016094872262328863</internalNodes>
      <leafValues>-0.0772758424282074 0.0772758424282074</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1676 0.006785276345908642</internalNodes>
      <leafValues>-0.07468519359827042 0.07468519359827042</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1677 -0.001503706444054842</internalNodes>
      <leafValues>0.0865056961774826 -0.0865056961774826</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1678 0.0013121550437062979</internalNodes>
      <leafValues>-0.07408522069454193 0.07408522069454193</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1679 0.005942365620285273</internalNodes>
      <leafValues>-0.08511274307966232 0.08511274307966232</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1680 -0.0003514631825964898</internalNodes>
      <leafValues>-0.07815653830766678 0.07815653830766678</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1681 0.0028952769935131073</internalNodes>
      <leafValues>-0.08295956999063492 0.08295956999063492</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1682 0.026367589831352234</internalNodes>
      <leafValues>0.08401168882846832 -0.08401168882846832</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1683 -0.012876641005277634</internalNodes>
      <leafValues>0.0809333398938179 -0.0809333398938179</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1684 0.01302921399474144</internalNodes>
      <leafValues>0.08901463449001312 -0.08901463449001312</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1685 -0.004378416575491428</internalNodes>
      <leafValues>0.08719833195209503 -0.08719833195209503</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1686 0.0016908305697143078</internalNodes>
      <leafValues>0.08377160876989365 -0.08377160876989365</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1687 -0.11146188527345657</internalNodes>
      <leafValues>0.08334451913833618 -0.08334451913833618</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1688 -0.0016612925101071596</internalNodes>
      <leafValues>0.07413087785243988 -0.07413087785243988</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1689 -0.0023527569137513638</internalNodes>
      <leafValues>0.0798276960849762 -0.0798276960849762</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1690 0.367027223110199</internalNodes>
      <leafValues>-0.07696356624364853 0.07696356624364853</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1691 -0.010940460488200188</internalNodes>
      <leafValues>-0.0931135043501854 0.0931135043501854</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1692 0.014085737988352776</internalNodes>
      <leafValues>-0.08664009720087051 0.08664009720087051</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1693 0.0001085588737623766</internalNodes>
      <leafValues>0.0766950398683548 -0.0766950398683548</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1694 -0.0009971500840038061</internalNodes>
      <leafValues>-0.08382721245288849 0.08382721245288849</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1695 0.0009592511923983693</internalNodes>
      <leafValues>-0.0856332927942276 0.0856332927942276</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1696 0.0032520578242838383</internalNodes>
      <leafValues>-0.07086587697267532 0.07086587697267532</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1697 -0.0011707129888236523</internalNodes>
      <leafValues>-0.08282576501369476 0.08282576501369476</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1698 0.01455577090382576</internalNodes>
      <leafValues>-0.08598020672798157 0.08598020672798157</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1699 -0.0012826335150748491</internalNodes>
      <leafValues>0.0722762867808342 -0.0722762867808342</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1700 -0.0031760730780661106</internalNodes>
      <leafValues>0.0832226425409317 -0.0832226425409317</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1701 0.00993576180189848</internalNodes>
      <leafValues>0.08546135574579239 -0.08546135574579239</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1702 -0.01129748485982418</internalNodes>
      <leafValues>0.07720305770635605 -0.07720305770635605</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1703 0.005883729085326195</internalNodes>
      <leafValues>-0.07801485061645508 0.07801485061645508</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1704 -0.0028156638145446777</internalNodes>
      <leafValues>0.0708693191409111 -0.0708693191409111</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1705 0.00903318077325821</internalNodes>
      <leafValues>0.09156661480665207 -0.09156661480665207</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1706 0.49395042657852173</internalNodes>
      <leafValues>-0.08407358825206757 0.08407358825206757</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1707 -0.008038125932216644</internalNodes>
      <leafValues>-0.08951297402381897 0.08951297402381897</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1708 -0.0006856239633634686</internalNodes>
      <leafValues>0.08537212759256363 -0.08537212759256363</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1709 0.0017613875679671764</internalNodes>
      <leafValues>-0.08083539456129074 0.08083539456129074</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1710 0.001379781635478139</internalNodes>
      <leafValues>-0.08086252212524414 0.08086252212524414</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1711 -0.0008622435852885246</internalNodes>
      <leafValues>0.09174264967441559 -0.09174264967441559</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1712 0.002834562910720706</internalNodes>
      <leafValues>-0.07126662880182266 0.07126662880182266</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1713 0.0001337363792117685</internalNodes>
      <leafValues>-0.08417319506406784 0.08417319506406784</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1714 -4.924872700939886e-05</internalNodes>
      <leafValues>0.07307653874158859 -0.07307653874158859</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1715 0.0010005622170865536</internalNodes>
      <leafValues>0.0798577144742012 -0.0798577144742012</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1716 0.00991722010076046</internalNodes>
      <leafValues>-0.08259357511997223 0.08259357511997223</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1717 -0.0075124772265553474</internalNodes>
      <leafValues>0.0729195773601532 -0.0729195773601532</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1718 0.003512370865792036</internalNodes>
      <leafValues>0.08980812877416611 -0.08980812877416611</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1719 -0.004940621554851532</internalNodes>
      <leafValues>0.08243603259325027 -0.08243603259325027</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1720 -0.000682081445120275</internalNodes>
      <leafValues>-0.08506088703870773 0.08506088703870773</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1721 0.0012050665682181716</internalNodes>
      <leafValues>-0.08151797950267792 0.08151797950267792</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1722 -8.877308573573828e-05</internalNodes>
      <leafValues>-0.07876211404800415 0.07876211404800415</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1723 0.001099425833672285</internalNodes>
      <leafValues>-0.06949552893638611 0.06949552893638611</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1724 -5.365409015212208e-05</internalNodes>
      <leafValues>-0.0872771143913269 0.0872771143913269</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1725 -0.011187823489308357</internalNodes>
      <leafValues>0.07178560644388199 -0.07178560644388199</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1726 -0.0002350659342482686</internalNodes>
      <leafValues>-0.08824831992387772 0.08824831992387772</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1727 0.007789428345859051</internalNodes>
      <leafValues>-0.08491528779268265 0.08491528779268265</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1728 -0.2064722180366516</internalNodes>
      <leafValues>0.07214509695768356 -0.07214509695768356</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1729 -0.05264483392238617</internalNodes>
      <leafValues>-0.09496080130338669 0.09496080130338669</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1730 -0.06283877789974213</internalNodes>
      <leafValues>0.08507026731967926 -0.08507026731967926</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1731 -0.01269776001572609</internalNodes>
      <leafValues>-0.08323197066783905 0.08323197066783905</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1732 -0.0030202351044863462</internalNodes>
      <leafValues>0.08122846484184265 -0.08122846484184265</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1733 -0.00013957955525256693</internalNodes>
      <leafValues>-0.07956783473491669 0.07956783473491669</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1734 0.0014135411474853754</internalNodes>
      <leafValues>0.07965721935033798 -0.07965721935033798</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1735 0.007746809162199497</internalNodes>
      <leafValues>-0.08995509147644043 0.08995509147644043</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1736 -0.0784091204404831</internalNodes>
      <leafValues>-0.08561133593320847 0.08561133593320847</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>200</maxWeakCount>
    <stageThreshold>-1.4020471572875977</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>0 -1 1737 -0.006432026624679565</internalNodes>
      <leafValues>0.1908620148897171 -0.1908620148897171</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1738 0.026003150269389153</internalNodes>
      <leafValues>-0.15951816737651825 0.15951816737651825</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1739 -0.028394795954227448</internalNodes>
      <leafValues>0.14896515011787415 -0.14896515011787415</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1740 0.0005301818018779159</internalNodes>
      <leafValues>-0.14944328367710114 0.14944328367710114</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1741 0.0032120412215590477</internalNodes>
      <leafValues>-0.13377997279167175 0.13377997279167175</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1742 -0.036829836666584015</internalNodes>
      <leafValues>0.11919425427913666 -0.11919425427913666</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1743 0.018641814589500427</internalNodes>
      <leafValues>0.13805623352527618 -0.13805623352527618</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1744 0.15805983543395996</internalNodes>
      <leafValues>-0.13163483142852783 0.13163483142852783</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1745 0.00038550072349607944</internalNodes>
      <leafValues>0.14253243803977966 -0.14253243803977966</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1746 -0.029111823067069054</internalNodes>
      <leafValues>0.13500724732875824 -0.13500724732875824</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1747 0.08365663141012192</internalNodes>
      <leafValues>-0.13561981916427612 0.13561981916427612</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1748 0.016228849068284035</internalNodes>
      <leafValues>-0.1331552118062973 0.1331552118062973</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1749 0.0012499978765845299</internalNodes>
      <leafValues>-0.13400037586688995 0.13400037586688995</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1750 -0.0001180326216854155</internalNodes>
      <leafValues>-0.11952929198741913 0.11952929198741913</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1751 -0.0069163222797214985</internalNodes>
      <leafValues>0.10706477612257004 -0.10706477612257004</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1752 -0.0005484126741066575</internalNodes>
      <leafValues>0.12050820142030716 -0.12050820142030716</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1753 0.0019703437574207783</internalNodes>
      <leafValues>-0.10958068817853928 0.10958068817853928</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1754 0.029835788533091545</internalNodes>
      <leafValues>0.1165388971567154 -0.1165388971567154</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1755 0.08486510813236237</internalNodes>
      <leafValues>-0.11167611181735992 0.11167611181735992</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1756 -0.02352885529398918</internalNodes>
      <leafValues>0.11438096314668655 -0.11438096314668655</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1757 0.0010241726413369179</internalNodes>
      <leafValues>0.1298486590385437 -0.1298486590385437</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1758 0.015093864873051643</internalNodes>
      <leafValues>-0.11468353122472763 0.11468353122472763</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1759 5.988866905681789e-05</internalNodes>
      <leafValues>-0.10447221249341965 0.10447221249341965</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1760 0.05495071783661842</internalNodes>
      <leafValues>-0.10358146578073502 0.10358146578073502</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1761 -0.000538830878213048</internalNodes>
      <leafValues>0.11321721225976944 -0.11321721225976944</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1762 0.5545769929885864</internalNodes>
      <leafValues>-0.10798238962888718 0.10798238962888718</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1763 -0.0011973974760621786</internalNodes>
      <leafValues>-0.1290339231491089 0.1290339231491089</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1764 -0.004242816939949989</internalNodes>
      <leafValues>0.10796179622411728 -0.10796179622411728</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1765 0.001878043171018362</internalNodes>
      <leafValues>-0.10559966415166855 0.10559966415166855</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1766 7.36607180442661e-05</internalNodes>
      <leafValues>-0.10016700625419617 0.10016700625419617</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1767 0.050705790519714355</internalNodes>
      <leafValues>-0.09930206835269928 0.09930206835269928</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1768 0.00011289810936432332</internalNodes>
      <leafValues>0.120982825756073 -0.120982825756073</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1769 -0.17430242896080017</internalNodes>
      <leafValues>0.08969426900148392 -0.08969426900148392</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1770 -0.0029811114072799683</internalNodes>
      <leafValues>-0.10964106023311615 0.10964106023311615</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1771 -0.008368568494915962</internalNodes>
      <leafValues>0.10741528123617172 -0.10741528123617172</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1772 0.0008008047007024288</internalNodes>
      <leafValues>0.1078076958656311 -0.1078076958656311</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1773 0.028644006699323654</internalNodes>
      <leafValues>-0.10732190310955048 0.10732190310955048</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1774 0.14083971083164215</internalNodes>
      <leafValues>0.09398628771305084 -0.09398628771305084</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1775 0.058085374534130096</internalNodes>
      <leafValues>-0.09352404624223709 0.09352404624223709</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1776 -0.0008329399861395359</internalNodes>
      <leafValues>0.10524366796016693 -0.10524366796016693</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1777 0.005544465966522694</internalNodes>
      <leafValues>-0.08383061736822128 0.08383061736822128</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1778 -0.008226146921515465</internalNodes>
      <leafValues>-0.10376348346471786 0.10376348346471786</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1779 0.0032373107969760895</internalNodes>
      <leafValues>-0.09930045902729034 0.09930045902729034</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1780 0.00380338029935956</internalNodes>
      <leafValues>-0.09151416271924973 0.09151416271924973</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1781 -0.0020001386292278767</internalNodes>
      <leafValues>0.08974364399909973 -0.08974364399909973</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1782 -0.016000472009181976</internalNodes>
      <leafValues>-0.09848430007696152 0.09848430007696152</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1783 -0.005184081383049488</internalNodes>
      <leafValues>0.10101357102394104 -0.10101357102394104</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1784 -0.017402417957782745</internalNodes>
      <leafValues>-0.08767534047365189 0.08767534047365189</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1785 -0.024680694565176964</internalNodes>
      <leafValues>0.09063666313886642 -0.09063666313886642</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1786 0.0007550426525995135</internalNodes>
      <leafValues>0.0947127416729927 -0.0947127416729927</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1787 0.002599362749606371</internalNodes>
      <leafValues>-0.08900687098503113 0.08900687098503113</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1788 -4.484790042624809e-05</internalNodes>
      <leafValues>0.09139033406972885 -0.09139033406972885</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1789 -0.001884847297333181</internalNodes>
      <leafValues>0.08933074027299881 -0.08933074027299881</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1790 -4.386334330774844e-05</internalNodes>
      <leafValues>0.08983945101499557 -0.08983945101499557</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1791 4.850633558817208e-05</internalNodes>
      <leafValues>-0.08937806636095047 0.08937806636095047</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1792 0.027632849290966988</internalNodes>
      <leafValues>-0.08623115718364716 0.08623115718364716</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1793 0.0038073710165917873</internalNodes>
      <leafValues>-0.09230614453554153 0.09230614453554153</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1794 -0.0005594458780251443</internalNodes>
      <leafValues>-0.09194236993789673 0.09194236993789673</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1795 -0.02246282249689102</internalNodes>
      <leafValues>0.1000102162361145 -0.1000102162361145</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1796 0.020418770611286163</internalNodes>
      <leafValues>0.09405039250850677 -0.09405039250850677</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1797 -0.009863939136266708</internalNodes>
      <leafValues>0.08113033324480057 -0.08113033324480057</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1798 0.00015199280460365117</internalNodes>
      <leafValues>0.0872543603181839 -0.0872543603181839</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1799 0.0013011707924306393</internalNodes>
      <leafValues>-0.08153867721557617 0.08153867721557617</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1800 -0.03845687955617905</internalNodes>
      <leafValues>-0.09587835520505905 0.09587835520505905</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1801 0.3955605626106262</internalNodes>
      <leafValues>-0.09224283695220947 0.09224283695220947</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1802 0.00020486634457483888</internalNodes>
      <leafValues>0.09980806708335876 -0.09980806708335876</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1803 -0.016617104411125183</internalNodes>
      <leafValues>0.08994618058204651 -0.08994618058204651</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1804 -0.00025798569549806416</internalNodes>
      <leafValues>0.08887474983930588 -0.08887474983930588</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1805 0.003038712777197361</internalNodes>
      <leafValues>-0.0879080519080162 0.0879080519080162</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1806 5.3288509661797434e-05</internalNodes>
      <leafValues>-0.09210735559463501 0.09210735559463501</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1807 -0.0024239637423306704</internalNodes>
      <leafValues>0.08316595107316971 -0.08316595107316971</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1808 -0.0019452867563813925</internalNodes>
      <leafValues>0.08173619955778122 -0.08173619955778122</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1809 -0.001103866845369339</internalNodes>
      <leafValues>-0.10078509896993637 0.10078509896993637</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1810 0.019580619409680367</internalNodes>
      <leafValues>-0.09633311629295349 0.09633311629295349</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1811 -0.0075508286245167255</internalNodes>
      <leafValues>0.09606171399354935 -0.09606171399354935</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1812 0.003300386480987072</internalNodes>
      <leafValues>0.09317754209041595 -0.09317754209041595</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1813 0.0012044950854033232</internalNodes>
      <leafValues>-0.09123625606298447 0.09123625606298447</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1814 -0.015782494097948074</internalNodes>
      <leafValues>-0.09227194637060165 0.09227194637060165</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1815 0.0011402920354157686</internalNodes>
      <leafValues>-0.09280600398778915 0.09280600398778915</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1816 -0.02728620171546936</internalNodes>
      <leafValues>-0.08749796450138092 0.08749796450138092</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1817 -0.43403929471969604</internalNodes>
      <leafValues>0.09064775705337524 -0.09064775705337524</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1818 -0.00929096806794405</internalNodes>
      <leafValues>-0.09346822649240494 0.09346822649240494</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1819 -0.0025615906342864037</internalNodes>
      <leafValues>0.09085524082183838 -0.09085524082183838</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1820 -0.0011457145446911454</internalNodes>
      <leafValues>0.08307377249002457 -0.08307377249002457</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1821 -0.05973304808139801</internalNodes>
      <leafValues>-0.09244678169488907 0.09244678169488907</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1822 0.0015442725270986557</internalNodes>
      <leafValues>-0.0894661545753479 0.0894661545753479</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1823 -0.06519991159439087</internalNodes>
      <leafValues>0.08522462844848633 -0.08522462844848633</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1824 -0.01937374845147133</internalNodes>
      <leafValues>0.09177166223526001 -0.09177166223526001</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1825 0.02134110778570175</internalNodes>
      <leafValues>0.09072017669677734 -0.09072017669677734</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1826 0.0058744801208376884</internalNodes>
      <leafValues>-0.09396150708198547 0.09396150708198547</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1827 -0.00019897843594662845</internalNodes>
      <leafValues>-0.08842562884092331 0.08842562884092331</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1828 0.03458285331726074</internalNodes>
      <leafValues>-0.08255961537361145 0.08255961537361145</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1829 0.0013313288800418377</internalNodes>
      <leafValues>-0.0835651308298111 0.0835651308298111</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1830 0.01431212667375803</internalNodes>
      <leafValues>0.08472304791212082 -0.08472304791212082</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1831 -0.037374742329120636</internalNodes>
      <leafValues>0.09279496222734451 -0.09279496222734451</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1832 0.002320731058716774</internalNodes>
      <leafValues>-0.07624026387929916 0.07624026387929916</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1833 -0.001121046720072627</internalNodes>
      <leafValues>-0.10383299738168716 0.10383299738168716</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1834 0.29852771759033203</internalNodes>
      <leafValues>-0.09703275561332703 0.09703275561332703</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1835 0.0005519528640434146</internalNodes>
      <leafValues>0.09628159552812576 -0.09628159552812576</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1836 0.5605143308639526</internalNodes>
      <leafValues>-0.09463237971067429 0.09463237971067429</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1837 0.0026233019307255745</internalNodes>
      <leafValues>0.09169545024633408 -0.09169545024633408</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1838 -0.007489154115319252</internalNodes>
      <leafValues>0.08831339329481125 -0.08831339329481125</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1839 0.005587968975305557</internalNodes>
      <leafValues>0.08883078396320343 -0.08883078396320343</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1840 0.004298673942685127</internalNodes>
      <leafValues>-0.07927019149065018 0.07927019149065018</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1841 0.0032052076421678066</internalNodes>
      <leafValues>-0.08447498083114624 0.08447498083114624</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1842 -0.021650630980730057</internalNodes>
      <leafValues>0.0805571898818016 -0.0805571898818016</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1843 -0.0001734574616421014</internalNodes>
      <leafValues>-0.09174948930740356 0.09174948930740356</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1844 0.0017530133482068777</internalNodes>
      <leafValues>-0.08409561961889267 0.08409561961889267</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1845 0.03054623492062092</internalNodes>
      <leafValues>-0.07304827868938446 0.07304827868938446</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1846 0.045132242143154144</internalNodes>
      <leafValues>0.08717170357704163 -0.08717170357704163</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1847 0.35527169704437256</internalNodes>
      <leafValues>-0.08586104214191437 0.08586104214191437</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1848 -0.0005236840806901455</internalNodes>
      <leafValues>-0.09481335431337357 0.09481335431337357</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1849 -0.0011697927257046103</internalNodes>
      <leafValues>0.08785207569599152 -0.08785207569599152</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1850 7.395647844532505e-05</internalNodes>
      <leafValues>-0.08399518579244614 0.08399518579244614</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1851 -0.005205012857913971</internalNodes>
      <leafValues>0.0878463163971901 -0.0878463163971901</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1852 -0.003363880328834057</internalNodes>
      <leafValues>0.08293254673480988 -0.08293254673480988</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1853 -0.00477965734899044</internalNodes>
      <leafValues>0.08134117722511292 -0.08134117722511292</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1854 0.06602241098880768</internalNodes>
      <leafValues>0.08771006017923355 -0.08771006017923355</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1855 0.0038964455015957355</internalNodes>
      <leafValues>-0.08837877959012985 0.08837877959012985</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1856 0.003085303120315075</internalNodes>
      <leafValues>0.08215603232383728 -0.08215603232383728</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1857 0.0006988827371969819</internalNodes>
      <leafValues>-0.092051200568676 0.092051200568676</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1858 -0.001189386355690658</internalNodes>
      <leafValues>0.08002269268035889 -0.08002269268035889</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1859 0.001726134680211544</internalNodes>
      <leafValues>-0.07976721972227097 0.07976721972227097</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1860 -0.004320467822253704</internalNodes>
      <leafValues>-0.08488187938928604 0.08488187938928604</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1861 -0.0021105576306581497</internalNodes>
      <leafValues>0.09236839413642883 -0.09236839413642883</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1862 -0.0160653255879879</internalNodes>
      <leafValues>-0.07976774126291275 0.07976774126291275</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1863 -0.05126350373029709</internalNodes>
      <leafValues>0.07912208884954453 -0.07912208884954453</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1864 0.0011700751492753625</internalNodes>
      <leafValues>-0.08705873787403107 0.08705873787403107</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1865 0.008409684523940086</internalNodes>
      <leafValues>-0.07809443771839142 0.07809443771839142</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1866 -0.0001648374309297651</internalNodes>
      <leafValues>-0.08309222757816315 0.08309222757816315</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1867 -0.05323830991983414</internalNodes>
      <leafValues>0.08590762317180634 -0.08590762317180634</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1868 -0.002780322916805744</internalNodes>
      <leafValues>-0.09842251986265182 0.09842251986265182</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1869 -0.2776305079460144</internalNodes>
      <leafValues>0.08917760103940964 -0.08917760103940964</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1870 -0.009152356535196304</internalNodes>
      <leafValues>-0.08988197147846222 0.08988197147846222</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1871 0.01767977885901928</internalNodes>
      <leafValues>-0.08570610731840134 0.08570610731840134</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1872 -0.0004903917433694005</internalNodes>
      <leafValues>-0.0908004492521286 0.0908004492521286</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1873 -0.0009264590917155147</internalNodes>
      <leafValues>0.07359657436609268 -0.07359657436609268</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1874 0.0023209075443446636</internalNodes>
      <leafValues>0.08114348351955414 -0.08114348351955414</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1875 -0.04359927028417587</internalNodes>
      <leafValues>0.08553982526063919 -0.08553982526063919</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1876 0.0006878284038975835</internalNodes>
      <leafValues>0.08595142513513565 -0.08595142513513565</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1877 0.033053889870643616</internalNodes>
      <leafValues>-0.08282807469367981 0.08282807469367981</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1878 0.001384174800477922</internalNodes>
      <leafValues>0.08287638425827026 -0.08287638425827026</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1879 0.0014305112417787313</internalNodes>
      <leafValues>-0.07250244915485382 0.07250244915485382</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1880 0.0006018287967890501</internalNodes>
      <leafValues>-0.06868363916873932 0.06868363916873932</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1881 4.7723387979203835e-05</internalNodes>
      <leafValues>-0.08397313207387924 0.08397313207387924</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1882 0.010701384395360947</internalNodes>
      <leafValues>-0.06722356379032135 0.06722356379032135</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1883 -0.051046598702669144</internalNodes>
      <leafValues>-0.08709149062633514 0.08709149062633514</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1884 -0.23632189631462097</internalNodes>
      <leafValues>0.0867672860622406 -0.0867672860622406</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1885 -0.0034795845858752728</internalNodes>
      <leafValues>-0.08474891632795334 0.08474891632795334</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1886 0.0008456979412585497</internalNodes>
      <leafValues>-0.08734674006700516 0.08734674006700516</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1887 0.0008066770387813449</internalNodes>
      <leafValues>-0.07726889103651047 0.07726889103651047</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1888 -0.0005192237440496683</internalNodes>
      <leafValues>0.08225776255130768 -0.08225776255130768</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1889 -0.0007924959645606577</internalNodes>
      <leafValues>0.07790092378854752 -0.07790092378854752</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1890 -0.0038390187546610832</internalNodes>
      <leafValues>-0.08724017441272736 0.08724017441272736</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1891 0.001980703789740801</internalNodes>
      <leafValues>-0.07690765708684921 0.07690765708684921</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1892 0.00040880904998630285</internalNodes>
      <leafValues>0.07689208537340164 -0.07689208537340164</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1893 0.04002697765827179</internalNodes>
      <leafValues>-0.07277721166610718 0.07277721166610718</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1894 0.002656863071024418</internalNodes>
      <leafValues>0.08402016758918762 -0.08402016758918762</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1895 0.0005670011742040515</internalNodes>
      <leafValues>-0.07503905892372131 0.07503905892372131</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1896 -0.0008556513348594308</internalNodes>
      <leafValues>0.0752348005771637 -0.0752348005771637</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1897 -0.0001531575690023601</internalNodes>
      <leafValues>-0.07673376798629761 0.07673376798629761</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1898 0.0029609380289912224</internalNodes>
      <leafValues>-0.07324112206697464 0.07324112206697464</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1899 0.004327734932303429</internalNodes>
      <leafValues>0.08563648164272308 -0.08563648164272308</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1900 0.0013278929982334375</internalNodes>
      <leafValues>-0.0802982971072197 0.0802982971072197</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1901 0.0011478159576654434</internalNodes>
      <leafValues>0.07876323163509369 -0.07876323163509369</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1902 -0.03490820527076721</internalNodes>
      <leafValues>0.0789913758635521 -0.0789913758635521</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1903 -5.116747342981398e-05</internalNodes>
      <leafValues>0.07900246977806091 -0.07900246977806091</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1904 0.0003757153754122555</internalNodes>
      <leafValues>-0.07161948084831238 0.07161948084831238</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1905 0.018371177837252617</internalNodes>
      <leafValues>0.08403349667787552 -0.08403349667787552</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1906 0.02597893960773945</internalNodes>
      <leafValues>-0.07664544135332108 0.07664544135332108</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1907 0.0016806486528366804</internalNodes>
      <leafValues>0.0857221782207489 -0.0857221782207489</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1908 -0.00868304818868637</internalNodes>
      <leafValues>0.08158843219280243 -0.08158843219280243</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1909 -0.0009093391709029675</internalNodes>
      <leafValues>0.06727466732263565 -0.06727466732263565</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1910 -0.0012014227686449885</internalNodes>
      <leafValues>-0.0917930006980896 0.0917930006980896</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1911 0.051051244139671326</internalNodes>
      <leafValues>-0.07895305752754211 0.07895305752754211</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1912 0.0056618209928274155</internalNodes>
      <leafValues>0.08866122364997864 -0.08866122364997864</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1913 -0.008863082155585289</internalNodes>
      <leafValues>0.08626285940408707 -0.08626285940408707</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1914 0.0021152012050151825</internalNodes>
      <leafValues>-0.07559671998023987 0.07559671998023987</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1915 0.00014265112986322492</internalNodes>
      <leafValues>0.07878406345844269 -0.07878406345844269</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1916 -0.0009157912572845817</internalNodes>
      <leafValues>0.07787448912858963 -0.07787448912858963</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1917 -0.007464552763849497</internalNodes>
      <leafValues>-0.07895509898662567 0.07895509898662567</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1918 -0.0010212808847427368</internalNodes>
      <leafValues>0.07710233330726624 -0.07710233330726624</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1919 0.02002231404185295</internalNodes>
      <leafValues>0.08351363241672516 -0.08351363241672516</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1920 0.0005364760290831327</internalNodes>
      <leafValues>-0.08814342319965363 0.08814342319965363</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1921 0.0017087999731302261</internalNodes>
      <leafValues>-0.0771985799074173 0.0771985799074173</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1922 -0.0016116813058033586</internalNodes>
      <leafValues>-0.08160465955734253 0.08160465955734253</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1923 -0.028319768607616425</internalNodes>
      <leafValues>0.09033134579658508 -0.09033134579658508</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1924 -0.003801178652793169</internalNodes>
      <leafValues>-0.08460032939910889 0.08460032939910889</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1925 0.05719411373138428</internalNodes>
      <leafValues>-0.08114200830459595 0.08114200830459595</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1926 0.0007490699645131826</internalNodes>
      <leafValues>0.08204194903373718 -0.08204194903373718</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1927 -0.0003179488703608513</internalNodes>
      <leafValues>0.07336877286434174 -0.07336877286434174</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1928 -0.001347177429124713</internalNodes>
      <leafValues>0.07067690789699554 -0.07067690789699554</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1929 0.001234077150002122</internalNodes>
      <leafValues>-0.07204721868038177 0.07204721868038177</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1930 -0.0011329406406730413</internalNodes>
      <leafValues>-0.08379636704921722 0.08379636704921722</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1931 -0.00716049037873745</internalNodes>
      <leafValues>0.08428813517093658 -0.08428813517093658</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1932 0.0046799881383776665</internalNodes>
      <leafValues>0.07793174684047699 -0.07793174684047699</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1933 0.3941657543182373</internalNodes>
      <leafValues>-0.08749554306268692 0.08749554306268692</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1934 0.0085389269515872</internalNodes>
      <leafValues>0.0874059647321701 -0.0874059647321701</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1935 -0.009400039911270142</internalNodes>
      <leafValues>0.08558370918035507 -0.08558370918035507</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1936 -0.0031264489516615868</internalNodes>
      <leafValues>0.06899416446685791 -0.06899416446685791</leafValues>
     </_>
    </weakClassifiers>
   </_>
  </stages>
  <features>
   <_>
    <rects>
     <_>12 2 8 8 -1.</_>
     <_>16 2 4 8 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 10 15 -1.</_>
     <_>8 9 10 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 8 13 -1.</_>
     <_>4 5 4 13 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 8 9 -1.</_>
     <_>3 5 8 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 16 4 4 -1.</_>
     <_>12 18 4 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 6 12 -1.</_>
     <_>4 1 3 12 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 7 10 -1.</_>
     <_>12 5 7 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 14 3 3 -1.</_>
     <_>12 15 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 18 16 -1.</_>
     <_>9 4 9 16 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 6 6 -1.</_>
     <_>4 13 6 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 14 4 -1.</_>
     <_>13 0 7 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 6 8 -1.</_>
     <_>3 6 3 8 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 9 4 -1.</_>
     <_>4 8 9 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 3 8 9 -1.</_>
     <_>16 3 4 9 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 14 1 6 -1.</_>
     <_>14 17 1 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 6 13 -1.</_>
     <_>3 2 3 13 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 10 15 -1.</_>
     <_>10 8 10 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 14 20 -1.</_>
     <_>7 0 7 20 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 8 4 -1.</_>
     <_>3 9 8 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 19 2 -1.</_>
     <_>0 1 19 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 18 5 2 -1.</_>
     <_>10 19 5 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 16 6 2 -1.</_>
     <_>4 17 6 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 6 14 -1.</_>
     <_>5 9 6 7 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 4 9 -1.</_>
     <_>5 7 2 9 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 4 14 -1.</_>
     <_>2 0 2 7 2.</_>
     <_>4 7 2 7 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 16 3 1 -1.</_>
     <_>13 16 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 4 15 -1.</_>
     <_>2 0 2 15 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 15 1 3 -1.</_>
     <_>13 16 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 4 14 -1.</_>
     <_>2 1 2 14 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 15 3 3 -1.</_>
     <_>13 15 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 8 8 -1.</_>
     <_>8 0 4 4 2.</_>
     <_>12 4 4 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 14 6 -1.</_>
     <_>6 8 14 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 15 12 5 -1.</_>
     <_>6 15 6 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 8 17 -1.</_>
     <_>16 0 4 17 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 7 4 -1.</_>
     <_>1 2 7 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 17 6 2 -1.</_>
     <_>11 18 6 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 6 9 -1.</_>
     <_>3 7 3 9 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 8 20 -1.</_>
     <_>4 0 4 20 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 4 6 -1.</_>
     <_>8 14 4 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 5 6 -1.</_>
     <_>2 9 5 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 20 20 -1.</_>
     <_>10 0 10 20 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>19 0 1 20 -1.</_>
     <_>19 10 1 10 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 6 12 -1.</_>
     <_>6 8 3 12 2.</_>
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
     <_>2 14 6 6 -1.</_>
     <_>2 14 3 3 2.</_>
     <_>5 17 3 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 15 10 5 -1.</_>
     <_>13 15 5 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 11 4 3 -1.</_>
     <_>3 12 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 11 2 3 -1.</_>
     <_>13 12 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 4 9 -1.</_>
     <_>2 4 2 9 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 7 6 -1.</_>
     <_>6 6 7 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 13 1 3 -1.</_>
     <_>13 14 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 8 15 -1.</_>
     <_>4 0 4 15 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 13 3 3 -1.</_>
     <_>14 14 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 13 5 3 -1.</_>
     <_>3 14 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 16 1 2 -1.</_>
     <_>15 17 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 13 4 3 -1.</_>
     <_>3 14 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 17 2 3 -1.</_>
     <_>11 18 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 14 19 -1.</_>
     <_>7 0 7 19 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 2 3 18 -1.</_>
     <_>14 8 3 6 3.</_>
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
     <_>2 8 5 6 -1.</_>
     <_>2 10 5 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 9 18 -1.</_>
     <_>0 7 9 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 5 6 -1.</_>
     <_>9 7 5 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 8 6 -1.</_>
     <_>4 3 8 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 11 3 3 -1.</_>
     <_>14 12 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 12 2 3 -1.</_>
     <_>5 13 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 14 10 -1.</_>
     <_>6 10 7 5 2.</_>
     <_>13 15 7 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 6 4 -1.</_>
     <_>2 9 2 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 12 2 6 -1.</_>
     <_>12 12 1 3 2.</_>
     <_>13 15 1 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 6 4 2 -1.</_>
     <_>17 6 2 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 6 6 -1.</_>
     <_>7 9 6 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 8 17 -1.</_>
     <_>4 3 4 17 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 10 1 -1.</_>
     <_>14 3 5 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 6 9 -1.</_>
     <_>4 1 3 9 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 16 1 4 -1.</_>
     <_>13 18 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 17 14 3 -1.</_>
     <_>7 17 7 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 7 10 -1.</_>
     <_>6 9 7 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 17 12 3 -1.</_>
     <_>6 17 6 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 8 6 -1.</_>
     <_>7 13 8 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 4 5 -1.</_>
     <_>2 7 2 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 9 2 -1.</_>
     <_>2 1 9 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 6 6 -1.</_>
     <_>2 8 2 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 15 5 2 -1.</_>
     <_>13 16 5 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 14 1 -1.</_>
     <_>13 0 7 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 14 3 6 -1.</_>
     <_>13 14 1 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 14 7 -1.</_>
     <_>7 0 7 7 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 4 6 -1.</_>
     <_>2 9 4 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 4 1 9 -1.</_>
     <_>14 7 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 4 15 -1.</_>
     <_>4 1 2 15 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 13 2 3 -1.</_>
     <_>15 14 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 16 5 2 -1.</_>
     <_>4 17 5 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 18 4 2 -1.</_>
     <_>11 19 4 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 3 2 -1.</_>
     <_>4 8 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>19 2 1 18 -1.</_>
     <_>19 11 1 9 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 11 5 6 -1.</_>
     <_>3 13 5 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 14 1 3 -1.</_>
     <_>13 15 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 13 6 3 -1.</_>
     <_>3 14 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 12 4 3 -1.</_>
     <_>4 13 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 11 3 8 -1.</_>
     <_>11 11 1 8 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 14 4 3 -1.</_>
     <_>4 15 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 16 2 4 -1.</_>
     <_>1 16 1 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 15 5 3 -1.</_>
     <_>4 16 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 11 3 3 -1.</_>
     <_>4 12 3 1 3.</_>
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
     <_>0 0 6 18 -1.</_>
     <_>3 0 3 18 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 16 6 3 -1.</_>
     <_>11 17 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 20 15 -1.</_>
     <_>10 5 10 15 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 15 1 4 -1.</_>
     <_>16 17 1 2 2.</_>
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
     <_>11 16 6 3 -1.</_>
     <_>11 17 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 3 5 -1.</_>
     <_>2 8 1 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 11 6 2 -1.</_>
     <_>4 11 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 2 2 -1.</_>
     <_>10 0 1 1 2.</_>
     <_>11 1 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 7 3 -1.</_>
     <_>1 11 7 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 6 9 -1.</_>
     <_>7 4 2 9 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 1 9 -1.</_>
     <_>0 10 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 8 3 -1.</_>
     <_>5 8 8 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 10 10 -1.</_>
     <_>10 5 10 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 9 6 -1.</_>
     <_>5 7 9 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 11 3 2 -1.</_>
     <_>14 11 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 16 14 -1.</_>
     <_>12 0 8 14 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 17 12 3 -1.</_>
     <_>2 18 12 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 11 3 4 -1.</_>
     <_>14 11 1 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 3 7 -1.</_>
     <_>3 5 1 7 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 9 6 3 -1.</_>
     <_>5 9 2 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 11 3 2 -1.</_>
     <_>12 11 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 3 4 -1.</_>
     <_>1 10 1 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 2 2 1 -1.</_>
     <_>17 2 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 3 9 9 -1.</_>
     <_>14 3 3 9 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 2 6 5 -1.</_>
     <_>15 2 2 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 11 3 2 -1.</_>
     <_>13 11 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 15 12 5 -1.</_>
     <_>6 15 6 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 1 3 3 -1.</_>
     <_>14 1 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 7 6 -1.</_>
     <_>4 5 7 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 5 8 1 -1.</_>
     <_>16 5 4 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 6 5 -1.</_>
     <_>3 10 3 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 17 1 2 -1.</_>
     <_>14 18 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 4 14 -1.</_>
     <_>3 0 2 14 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 12 15 -1.</_>
     <_>8 9 12 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 16 20 -1.</_>
     <_>8 0 8 20 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 8 17 -1.</_>
     <_>16 0 4 17 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 9 7 3 -1.</_>
     <_>3 10 7 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 11 3 3 -1.</_>
     <_>13 12 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 9 1 -1.</_>
     <_>5 7 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 11 1 3 -1.</_>
     <_>14 12 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 16 14 3 -1.</_>
     <_>7 16 7 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 12 2 -1.</_>
     <_>4 8 12 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 19 4 -1.</_>
     <_>1 2 19 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 13 6 4 -1.</_>
     <_>7 13 3 2 2.</_>
     <_>10 15 3 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 15 1 2 -1.</_>
     <_>15 16 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 18 4 -1.</_>
     <_>6 0 6 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 14 1 3 -1.</_>
     <_>15 15 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 6 9 -1.</_>
     <_>3 3 3 9 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 18 10 -1.</_>
     <_>7 9 6 10 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 16 3 3 -1.</_>
     <_>12 17 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 11 5 3 -1.</_>
     <_>2 12 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 18 1 2 -1.</_>
     <_>12 19 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 6 6 -1.</_>
     <_>2 5 3 3 2.</_>
     <_>5 8 3 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 16 1 4 -1.</_>
     <_>0 18 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 3 6 -1.</_>
     <_>2 5 3 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 3 20 -1.</_>
     <_>12 0 1 20 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 13 3 3 -1.</_>
     <_>4 14 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 5 3 -1.</_>
     <_>3 9 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 6 3 -1.</_>
     <_>3 11 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 12 3 3 -1.</_>
     <_>13 13 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 13 3 3 -1.</_>
     <_>5 14 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 18 3 1 -1.</_>
     <_>11 18 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 3 6 -1.</_>
     <_>2 7 3 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 4 9 -1.</_>
     <_>2 3 4 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 16 1 4 -1.</_>
     <_>0 18 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 19 9 1 -1.</_>
     <_>3 19 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 13 1 3 -1.</_>
     <_>14 14 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 3 4 6 -1.</_>
     <_>18 3 2 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 4 1 9 -1.</_>
     <_>14 7 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 14 1 -1.</_>
     <_>11 0 7 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 16 9 2 -1.</_>
     <_>4 16 3 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 6 8 -1.</_>
     <_>6 7 2 8 3.</_>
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
     <_>8 4 5 4 -1.</_>
     <_>8 6 5 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 18 3 2 -1.</_>
     <_>13 18 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 6 15 -1.</_>
     <_>5 2 3 15 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 3 2 15 -1.</_>
     <_>11 8 2 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 12 3 3 -1.</_>
     <_>3 13 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 6 3 -1.</_>
     <_>1 13 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 11 7 8 -1.</_>
     <_>6 15 7 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 4 9 -1.</_>
     <_>2 7 2 9 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 2 3 -1.</_>
     <_>0 2 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 3 9 -1.</_>
     <_>3 6 1 9 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 13 3 4 -1.</_>
     <_>8 15 3 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 4 6 -1.</_>
     <_>4 5 2 3 2.</_>
     <_>6 8 2 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 14 6 6 -1.</_>
     <_>16 14 2 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 16 1 3 -1.</_>
     <_>12 17 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 20 6 -1.</_>
     <_>10 1 10 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 2 2 -1.</_>
     <_>11 6 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 13 1 3 -1.</_>
     <_>14 14 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 8 4 -1.</_>
     <_>7 4 4 2 2.</_>
     <_>11 6 4 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 2 2 6 -1.</_>
     <_>16 5 2 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 13 2 1 -1.</_>
     <_>15 13 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 6 4 -1.</_>
     <_>2 10 6 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 6 6 -1.</_>
     <_>1 8 6 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 6 10 -1.</_>
     <_>4 9 6 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 3 11 -1.</_>
     <_>2 5 1 11 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 5 1 15 -1.</_>
     <_>16 10 1 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 9 3 3 -1.</_>
     <_>4 9 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 6 3 -1.</_>
     <_>6 5 2 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 3 7 -1.</_>
     <_>11 0 1 7 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 16 12 4 -1.</_>
     <_>7 16 6 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 16 2 2 -1.</_>
     <_>12 16 1 1 2.</_>
     <_>13 17 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 3 8 -1.</_>
     <_>10 5 3 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 1 6 -1.</_>
     <_>0 9 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 3 6 -1.</_>
     <_>5 10 1 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 14 13 -1.</_>
     <_>13 1 7 13 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 8 3 5 -1.</_>
     <_>12 8 1 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 15 3 2 -1.</_>
     <_>6 16 3 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 1 2 -1.</_>
     <_>3 1 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 14 8 3 -1.</_>
     <_>2 15 8 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 14 2 2 -1.</_>
     <_>5 15 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 10 3 9 -1.</_>
     <_>11 10 1 9 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 9 3 2 -1.</_>
     <_>3 10 3 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 16 12 2 -1.</_>
     <_>0 17 12 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>19 6 1 14 -1.</_>
     <_>19 13 1 7 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 10 18 -1.</_>
     <_>0 7 10 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 15 7 3 -1.</_>
     <_>5 16 7 1 3.</_>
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
     <_>4 5 4 8 -1.</_>
     <_>4 5 2 4 2.</_>
     <_>6 9 2 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 13 3 1 -1.</_>
     <_>11 13 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 6 5 -1.</_>
     <_>3 0 3 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 2 2 -1.</_>
     <_>1 9 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 14 1 4 -1.</_>
     <_>11 16 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 2 3 -1.</_>
     <_>3 7 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 12 5 3 -1.</_>
     <_>13 13 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 3 2 -1.</_>
     <_>3 8 3 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 9 2 9 -1.</_>
     <_>17 9 1 9 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 6 3 -1.</_>
     <_>13 5 2 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 16 12 4 -1.</_>
     <_>6 16 6 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 4 6 -1.</_>
     <_>8 9 4 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 12 10 -1.</_>
     <_>14 0 6 10 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 8 20 -1.</_>
     <_>4 0 4 20 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 16 5 2 -1.</_>
     <_>12 17 5 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 6 17 -1.</_>
     <_>4 3 3 17 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 4 10 -1.</_>
     <_>7 9 4 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 4 9 -1.</_>
     <_>4 0 2 9 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 5 12 -1.</_>
     <_>14 6 5 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 20 20 -1.</_>
     <_>10 0 10 20 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 18 1 2 -1.</_>
     <_>14 19 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 5 6 -1.</_>
     <_>8 5 5 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 17 2 1 -1.</_>
     <_>13 17 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 5 3 -1.</_>
     <_>8 7 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 16 8 4 -1.</_>
     <_>2 16 4 2 2.</_>
     <_>6 18 4 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 12 3 3 -1.</_>
     <_>15 13 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 12 5 3 -1.</_>
     <_>3 13 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 11 9 -1.</_>
     <_>3 13 11 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 13 7 3 -1.</_>
     <_>3 14 7 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 10 3 1 -1.</_>
     <_>13 10 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 13 12 6 -1.</_>
     <_>6 13 6 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 6 10 -1.</_>
     <_>3 9 3 10 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 11 3 1 -1.</_>
     <_>13 11 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 14 7 3 -1.</_>
     <_>3 15 7 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 8 2 -1.</_>
     <_>1 2 8 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 5 2 4 -1.</_>
     <_>18 5 1 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 10 5 8 -1.</_>
     <_>9 14 5 4 2.</_>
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
     <_>13 15 2 4 -1.</_>
     <_>14 15 1 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 4 12 -1.</_>
     <_>2 3 2 12 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 14 3 3 -1.</_>
     <_>13 15 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 15 6 2 -1.</_>
     <_>4 16 6 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 16 1 3 -1.</_>
     <_>13 17 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 6 6 -1.</_>
     <_>2 9 2 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>19 0 1 20 -1.</_>
     <_>19 10 1 10 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 4 10 -1.</_>
     <_>3 3 2 5 2.</_>
     <_>5 8 2 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 12 1 3 -1.</_>
     <_>16 13 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 4 4 -1.</_>
     <_>3 5 2 2 2.</_>
     <_>5 7 2 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 1 6 -1.</_>
     <_>0 11 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 5 6 -1.</_>
     <_>2 10 5 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 3 6 -1.</_>
     <_>2 8 3 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 1 6 -1.</_>
     <_>0 11 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 4 9 -1.</_>
     <_>6 9 2 9 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 6 5 -1.</_>
     <_>5 6 2 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 6 1 -1.</_>
     <_>11 5 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 14 4 2 -1.</_>
     <_>13 15 4 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 11 4 3 -1.</_>
     <_>2 12 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 6 10 -1.</_>
     <_>8 2 3 10 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 3 6 -1.</_>
     <_>1 8 1 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 16 3 4 -1.</_>
     <_>14 16 1 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 11 5 3 -1.</_>
     <_>2 12 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 7 3 -1.</_>
     <_>11 1 7 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 10 3 -1.</_>
     <_>5 1 5 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 17 2 2 -1.</_>
     <_>1 17 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 17 8 3 -1.</_>
     <_>3 18 8 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 2 10 -1.</_>
     <_>3 3 1 10 2.</_>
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
     <_>0 17 14 2 -1.</_>
     <_>7 17 7 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 0 2 5 -1.</_>
     <_>19 0 1 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 16 9 3 -1.</_>
     <_>3 17 9 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 9 1 6 -1.</_>
     <_>13 12 1 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 13 8 4 -1.</_>
     <_>8 13 4 2 2.</_>
     <_>12 15 4 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 4 6 -1.</_>
     <_>7 4 4 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 11 3 -1.</_>
     <_>6 8 11 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 11 3 9 -1.</_>
     <_>13 11 1 9 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 13 10 4 -1.</_>
     <_>6 13 5 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 7 15 -1.</_>
     <_>11 10 7 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 9 7 -1.</_>
     <_>14 4 3 7 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 0 2 7 -1.</_>
     <_>14 0 1 7 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 9 14 -1.</_>
     <_>14 5 3 14 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 3 19 -1.</_>
     <_>13 1 1 19 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 8 6 -1.</_>
     <_>10 5 4 3 2.</_>
     <_>14 8 4 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 6 6 -1.</_>
     <_>8 1 3 3 2.</_>
     <_>11 4 3 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 1 9 -1.</_>
     <_>10 5 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 3 3 11 -1.</_>
     <_>12 3 1 11 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 14 6 -1.</_>
     <_>6 7 14 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 6 3 -1.</_>
     <_>9 5 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 16 1 3 -1.</_>
     <_>1 17 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 3 3 -1.</_>
     <_>2 9 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 16 1 2 -1.</_>
     <_>13 17 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 2 2 -1.</_>
     <_>2 7 1 1 2.</_>
     <_>3 8 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 19 15 -1.</_>
     <_>0 8 19 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 8 10 -1.</_>
     <_>3 10 4 5 2.</_>
     <_>7 15 4 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 13 1 3 -1.</_>
     <_>15 14 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 9 9 -1.</_>
     <_>3 6 9 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 5 6 3 -1.</_>
     <_>14 6 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 5 20 -1.</_>
     <_>1 10 5 10 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 0 2 2 -1.</_>
     <_>16 0 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 3 6 -1.</_>
     <_>2 7 1 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 4 4 -1.</_>
     <_>4 8 4 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 1 6 -1.</_>
     <_>0 9 1 3 2.</_>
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
     <_>11 16 5 3 -1.</_>
     <_>11 17 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 6 4 -1.</_>
     <_>6 10 2 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 11 10 3 -1.</_>
     <_>9 11 5 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 2 2 -1.</_>
     <_>5 5 1 1 2.</_>
     <_>6 6 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 4 6 7 -1.</_>
     <_>14 4 2 7 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 8 3 10 -1.</_>
     <_>12 8 1 10 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 1 6 -1.</_>
     <_>4 6 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 11 2 -1.</_>
     <_>0 9 11 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 4 18 -1.</_>
     <_>3 10 4 9 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 15 2 4 -1.</_>
     <_>0 17 2 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 16 1 2 -1.</_>
     <_>0 17 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 16 20 -1.</_>
     <_>1 10 16 10 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 14 1 6 -1.</_>
     <_>14 16 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 20 15 -1.</_>
     <_>10 0 10 15 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 2 10 -1.</_>
     <_>10 8 1 5 2.</_>
     <_>11 13 1 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 18 2 -1.</_>
     <_>7 1 6 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 14 1 4 -1.</_>
     <_>17 16 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 10 4 3 -1.</_>
     <_>14 11 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 13 6 2 -1.</_>
     <_>3 13 3 1 2.</_>
     <_>6 14 3 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 3 4 -1.</_>
     <_>11 7 3 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>19 14 1 4 -1.</_>
     <_>19 16 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 3 6 -1.</_>
     <_>11 0 1 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 8 8 2 -1.</_>
     <_>15 8 4 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 10 6 3 -1.</_>
     <_>12 11 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 13 4 3 -1.</_>
     <_>3 14 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 1 3 -1.</_>
     <_>0 5 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 13 3 3 -1.</_>
     <_>4 14 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 13 6 2 -1.</_>
     <_>5 13 3 1 2.</_>
     <_>8 14 3 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 13 2 3 -1.</_>
     <_>12 14 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 4 1 16 -1.</_>
     <_>15 12 1 8 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 13 2 6 -1.</_>
     <_>14 16 2 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 3 5 -1.</_>
     <_>6 9 1 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 5 7 15 -1.</_>
     <_>13 10 7 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 2 9 -1.</_>
     <_>1 5 1 9 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 7 3 -1.</_>
     <_>12 2 7 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 10 3 -1.</_>
     <_>2 4 10 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 6 4 -1.</_>
     <_>3 9 2 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 6 7 9 -1.</_>
     <_>13 9 7 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 3 3 -1.</_>
     <_>1 10 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 7 18 -1.</_>
     <_>3 6 7 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 6 6 -1.</_>
     <_>8 1 3 3 2.</_>
     <_>11 4 3 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 20 20 -1.</_>
     <_>10 0 10 20 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 0 4 12 -1.</_>
     <_>17 0 2 12 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 7 10 -1.</_>
     <_>6 9 7 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 14 12 6 -1.</_>
     <_>6 14 6 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 4 4 -1.</_>
     <_>14 1 2 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 8 10 -1.</_>
     <_>4 0 4 10 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 18 1 2 -1.</_>
     <_>13 19 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 6 14 -1.</_>
     <_>3 1 3 14 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 14 1 6 -1.</_>
     <_>0 17 1 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 18 10 2 -1.</_>
     <_>5 18 5 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 5 6 -1.</_>
     <_>7 14 5 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 9 3 6 -1.</_>
     <_>12 11 3 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 3 6 -1.</_>
     <_>2 9 3 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 14 2 -1.</_>
     <_>2 1 14 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 2 5 -1.</_>
     <_>2 8 1 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 1 9 -1.</_>
     <_>0 14 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 6 6 -1.</_>
     <_>6 6 3 3 2.</_>
     <_>9 9 3 3 2.</_>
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
     <_>0 15 12 5 -1.</_>
     <_>6 15 6 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 3 1 15 -1.</_>
     <_>14 8 1 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 12 6 3 -1.</_>
     <_>3 13 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 6 6 -1.</_>
     <_>7 2 3 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 14 1 6 -1.</_>
     <_>14 17 1 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 18 1 -1.</_>
     <_>7 0 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 13 2 2 -1.</_>
     <_>14 13 1 1 2.</_>
     <_>15 14 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 6 4 -1.</_>
     <_>2 10 2 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 13 2 1 -1.</_>
     <_>1 13 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 8 3 -1.</_>
     <_>1 13 8 1 3.</_>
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
     <_>2 10 5 3 -1.</_>
     <_>2 11 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 6 8 -1.</_>
     <_>6 7 2 8 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 14 3 1 -1.</_>
     <_>14 14 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 14 2 3 -1.</_>
     <_>5 15 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 15 10 2 -1.</_>
     <_>0 16 10 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 18 2 2 -1.</_>
     <_>0 18 1 1 2.</_>
     <_>1 19 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 6 3 -1.</_>
     <_>2 9 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 18 5 -1.</_>
     <_>7 7 6 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 5 5 2 -1.</_>
     <_>15 6 5 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 12 20 -1.</_>
     <_>6 0 6 20 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 16 2 3 -1.</_>
     <_>13 17 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 8 6 -1.</_>
     <_>4 3 8 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 18 2 2 -1.</_>
     <_>18 19 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 14 1 2 -1.</_>
     <_>16 15 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 4 8 -1.</_>
     <_>4 4 2 4 2.</_>
     <_>6 8 2 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 16 2 3 -1.</_>
     <_>14 17 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 2 2 -1.</_>
     <_>5 7 1 1 2.</_>
     <_>6 8 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 3 9 6 -1.</_>
     <_>14 3 3 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 11 8 3 -1.</_>
     <_>10 12 8 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 18 7 -1.</_>
     <_>10 1 9 7 2.</_>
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
     <_>3 11 3 3 -1.</_>
     <_>3 12 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 13 8 3 -1.</_>
     <_>2 14 8 1 3.</_>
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
     <_>1 10 3 2 -1.</_>
     <_>2 10 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 11 3 -1.</_>
     <_>0 10 11 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 6 1 -1.</_>
     <_>14 6 3 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 3 5 -1.</_>
     <_>2 8 1 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 11 3 9 -1.</_>
     <_>11 11 1 9 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 2 9 6 -1.</_>
     <_>14 2 3 6 3.</_>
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
     <_>4 13 4 3 -1.</_>
     <_>4 14 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 13 1 6 -1.</_>
     <_>16 15 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 1 6 -1.</_>
     <_>0 2 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 3 2 -1.</_>
     <_>4 7 3 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 4 9 -1.</_>
     <_>2 7 4 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 3 12 -1.</_>
     <_>9 8 1 12 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 15 14 3 -1.</_>
     <_>8 15 7 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 17 9 -1.</_>
     <_>1 13 17 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 4 3 -1.</_>
     <_>2 8 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 9 7 -1.</_>
     <_>4 7 3 7 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 1 3 -1.</_>
     <_>0 12 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 3 7 -1.</_>
     <_>5 5 1 7 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 10 1 4 -1.</_>
     <_>11 12 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 8 3 -1.</_>
     <_>3 6 8 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 12 8 -1.</_>
     <_>8 15 12 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 7 9 -1.</_>
     <_>6 8 7 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 15 2 -1.</_>
     <_>2 9 15 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 3 16 -1.</_>
     <_>4 11 3 8 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 3 9 -1.</_>
     <_>1 4 1 9 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 12 9 3 -1.</_>
     <_>9 13 9 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 10 6 -1.</_>
     <_>3 7 10 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 7 18 -1.</_>
     <_>2 6 7 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 6 12 -1.</_>
     <_>4 8 3 12 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 6 3 -1.</_>
     <_>6 5 2 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 1 3 13 -1.</_>
     <_>14 1 1 13 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 20 20 -1.</_>
     <_>0 10 20 10 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 3 5 -1.</_>
     <_>4 5 1 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 12 2 6 -1.</_>
     <_>8 15 2 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 11 2 6 -1.</_>
     <_>14 11 1 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 7 9 -1.</_>
     <_>6 12 7 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 2 6 -1.</_>
     <_>0 7 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 8 2 -1.</_>
     <_>4 0 4 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 3 3 -1.</_>
     <_>12 1 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 12 5 -1.</_>
     <_>6 1 6 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 3 7 -1.</_>
     <_>11 0 1 7 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 4 2 -1.</_>
     <_>9 6 2 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 14 1 4 -1.</_>
     <_>13 16 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 4 4 -1.</_>
     <_>1 10 4 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 15 1 3 -1.</_>
     <_>13 16 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 9 4 6 -1.</_>
     <_>2 11 4 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 13 4 3 -1.</_>
     <_>13 14 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 19 14 1 -1.</_>
     <_>7 19 7 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 4 3 -1.</_>
     <_>10 8 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 15 1 3 -1.</_>
     <_>0 16 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 6 3 -1.</_>
     <_>6 8 2 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 10 6 -1.</_>
     <_>9 5 5 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 2 7 -1.</_>
     <_>1 7 1 7 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 12 6 4 -1.</_>
     <_>8 12 3 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 3 6 -1.</_>
     <_>9 8 1 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 10 12 -1.</_>
     <_>2 1 5 6 2.</_>
     <_>7 7 5 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 2 2 -1.</_>
     <_>9 6 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 1 4 -1.</_>
     <_>0 4 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 20 20 -1.</_>
     <_>10 0 10 20 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 2 12 -1.</_>
     <_>5 1 1 12 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 1 12 -1.</_>
     <_>0 5 1 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 18 20 -1.</_>
     <_>1 10 18 10 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 14 2 2 -1.</_>
     <_>12 15 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 6 1 -1.</_>
     <_>13 8 3 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 9 4 6 -1.</_>
     <_>12 9 2 3 2.</_>
     <_>14 12 2 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 4 14 -1.</_>
     <_>7 10 4 7 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 14 1 3 -1.</_>
     <_>7 15 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 14 1 2 -1.</_>
     <_>7 15 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 15 1 3 -1.</_>
     <_>0 16 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 15 2 3 -1.</_>
     <_>6 16 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 15 3 5 -1.</_>
     <_>12 15 1 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 15 9 3 -1.</_>
     <_>1 16 9 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 1 4 6 -1.</_>
     <_>15 4 4 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 16 16 1 -1.</_>
     <_>12 16 8 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 7 4 2 -1.</_>
     <_>15 8 4 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 20 17 -1.</_>
     <_>10 1 10 17 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 3 19 -1.</_>
     <_>12 1 1 19 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 2 2 18 -1.</_>
     <_>15 11 2 9 2.</_>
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
     <_>10 5 6 8 -1.</_>
     <_>10 5 3 4 2.</_>
     <_>13 9 3 4 2.</_>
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
     <_>0 1 20 19 -1.</_>
     <_>10 1 10 19 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 11 3 2 -1.</_>
     <_>12 11 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 3 6 8 -1.</_>
     <_>16 3 2 8 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 10 3 -1.</_>
     <_>7 10 5 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 16 -1.</_>
     <_>0 8 2 8 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 8 10 -1.</_>
     <_>8 3 4 10 2.</_>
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
     <_>4 14 4 2 -1.</_>
     <_>4 14 2 1 2.</_>
     <_>6 15 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 19 3 1 -1.</_>
     <_>12 19 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 17 4 2 -1.</_>
     <_>7 17 2 1 2.</_>
     <_>9 18 2 1 2.</_>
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
     <_>12 6 6 1 -1.</_>
     <_>14 6 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 13 10 1 -1.</_>
     <_>10 13 5 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 6 8 -1.</_>
     <_>5 6 2 8 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 6 6 -1.</_>
     <_>4 6 3 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 11 2 6 -1.</_>
     <_>15 13 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 4 4 -1.</_>
     <_>11 6 2 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 7 2 2 -1.</_>
     <_>12 7 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 11 3 1 -1.</_>
     <_>12 11 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 7 4 6 -1.</_>
     <_>11 7 2 3 2.</_>
     <_>13 10 2 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 12 2 4 -1.</_>
     <_>16 12 1 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 15 6 2 -1.</_>
     <_>1 15 3 1 2.</_>
     <_>4 16 3 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 11 4 6 -1.</_>
     <_>11 11 2 3 2.</_>
     <_>13 14 2 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 18 13 -1.</_>
     <_>8 7 6 13 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 19 12 1 -1.</_>
     <_>4 19 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 12 3 8 -1.</_>
     <_>8 12 1 8 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 4 15 -1.</_>
     <_>2 2 2 15 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 2 4 -1.</_>
     <_>1 9 1 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 8 3 -1.</_>
     <_>1 11 8 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 3 4 -1.</_>
     <_>10 0 1 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 2 1 -1.</_>
     <_>7 5 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 3 2 -1.</_>
     <_>10 2 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 14 7 2 -1.</_>
     <_>1 15 7 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 10 18 -1.</_>
     <_>0 8 10 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 11 6 -1.</_>
     <_>5 8 11 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 5 2 -1.</_>
     <_>7 8 5 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 16 4 -1.</_>
     <_>12 0 8 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 19 14 1 -1.</_>
     <_>7 19 7 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 1 2 11 -1.</_>
     <_>16 1 1 11 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 3 4 -1.</_>
     <_>2 8 3 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 18 1 2 -1.</_>
     <_>11 19 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 6 14 -1.</_>
     <_>3 0 3 14 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 8 20 -1.</_>
     <_>4 0 4 20 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 11 15 -1.</_>
     <_>9 8 11 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 19 9 1 -1.</_>
     <_>14 19 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 16 6 4 -1.</_>
     <_>2 16 3 2 2.</_>
     <_>5 18 3 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 17 4 -1.</_>
     <_>2 2 17 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 6 8 -1.</_>
     <_>6 6 2 8 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 7 1 12 -1.</_>
     <_>14 11 1 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 20 19 -1.</_>
     <_>10 1 10 19 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 10 6 -1.</_>
     <_>1 1 5 3 2.</_>
     <_>6 4 5 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>19 1 1 18 -1.</_>
     <_>19 10 1 9 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 18 8 -1.</_>
     <_>8 10 6 8 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 16 2 1 -1.</_>
     <_>1 16 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 13 3 3 -1.</_>
     <_>5 14 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 9 3 9 -1.</_>
     <_>13 9 1 9 3.</_>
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
     <_>3 9 5 3 -1.</_>
     <_>3 10 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 11 5 3 -1.</_>
     <_>3 12 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 12 1 3 -1.</_>
     <_>14 13 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 6 12 -1.</_>
     <_>3 0 3 12 2.</_>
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
     <_>1 8 4 12 -1.</_>
     <_>3 8 2 12 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 13 1 6 -1.</_>
     <_>15 16 1 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 4 9 -1.</_>
     <_>9 7 4 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 15 3 3 -1.</_>
     <_>13 16 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 5 3 -1.</_>
     <_>7 7 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 12 3 3 -1.</_>
     <_>3 13 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 10 9 -1.</_>
     <_>5 12 10 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 3 6 -1.</_>
     <_>3 2 3 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 9 8 -1.</_>
     <_>3 8 3 8 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 18 3 1 -1.</_>
     <_>12 18 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 14 6 -1.</_>
     <_>7 0 7 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 15 1 4 -1.</_>
     <_>12 17 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 3 8 -1.</_>
     <_>10 5 3 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 16 2 2 -1.</_>
     <_>0 16 1 1 2.</_>
     <_>1 17 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 2 1 -1.</_>
     <_>10 7 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 6 3 4 -1.</_>
     <_>18 6 1 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 14 5 3 -1.</_>
     <_>12 15 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 12 20 -1.</_>
     <_>6 0 6 20 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 10 11 -1.</_>
     <_>9 4 5 11 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 5 20 -1.</_>
     <_>1 10 5 10 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 17 3 3 -1.</_>
     <_>10 17 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 3 4 -1.</_>
     <_>6 10 1 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 3 4 -1.</_>
     <_>3 10 1 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 6 1 -1.</_>
     <_>12 6 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 3 2 -1.</_>
     <_>5 10 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 11 10 -1.</_>
     <_>4 9 11 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 13 3 1 -1.</_>
     <_>2 13 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 6 10 -1.</_>
     <_>4 9 6 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 2 4 -1.</_>
     <_>1 8 1 2 2.</_>
     <_>2 10 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 9 3 5 -1.</_>
     <_>4 9 1 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 5 14 -1.</_>
     <_>2 13 5 7 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 16 11 2 -1.</_>
     <_>1 17 11 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 2 6 3 -1.</_>
     <_>14 3 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 14 7 3 -1.</_>
     <_>4 15 7 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 11 6 -1.</_>
     <_>9 6 11 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 0 6 3 -1.</_>
     <_>13 1 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 13 9 -1.</_>
     <_>3 7 13 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 5 6 -1.</_>
     <_>2 8 5 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 6 18 -1.</_>
     <_>17 0 3 18 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 9 3 1 -1.</_>
     <_>11 9 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 9 5 -1.</_>
     <_>13 4 3 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 10 1 2 -1.</_>
     <_>13 11 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 15 2 3 -1.</_>
     <_>6 16 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 3 15 -1.</_>
     <_>11 0 1 15 3.</_>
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
     <_>11 11 6 3 -1.</_>
     <_>11 12 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 13 2 3 -1.</_>
     <_>4 14 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 9 3 6 -1.</_>
     <_>3 11 3 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 10 18 -1.</_>
     <_>0 8 10 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 18 20 -1.</_>
     <_>9 0 9 20 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 2 5 -1.</_>
     <_>1 1 1 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 2 1 -1.</_>
     <_>13 1 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 6 4 -1.</_>
     <_>2 0 2 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 8 1 3 -1.</_>
     <_>17 9 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 20 20 -1.</_>
     <_>0 10 20 10 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 8 18 -1.</_>
     <_>0 8 8 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 2 9 -1.</_>
     <_>3 5 2 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 10 6 -1.</_>
     <_>5 6 10 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 2 6 -1.</_>
     <_>11 6 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 3 6 3 -1.</_>
     <_>14 4 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 6 3 -1.</_>
     <_>7 9 2 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 4 2 -1.</_>
     <_>10 11 2 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 17 1 2 -1.</_>
     <_>14 18 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 4 6 -1.</_>
     <_>5 3 2 6 2.</_>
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
     <_>0 10 1 3 -1.</_>
     <_>0 11 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 18 12 -1.</_>
     <_>11 0 9 12 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 9 12 -1.</_>
     <_>11 9 9 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 13 6 3 -1.</_>
     <_>2 13 2 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 16 3 4 -1.</_>
     <_>11 16 1 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 5 6 4 -1.</_>
     <_>15 5 2 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 18 12 2 -1.</_>
     <_>10 18 4 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 12 8 4 -1.</_>
     <_>9 12 4 2 2.</_>
     <_>13 14 4 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 15 10 5 -1.</_>
     <_>7 15 5 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 19 3 1 -1.</_>
     <_>9 19 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 18 6 2 -1.</_>
     <_>16 18 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 6 6 -1.</_>
     <_>6 3 2 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 17 17 3 -1.</_>
     <_>1 18 17 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 4 2 -1.</_>
     <_>3 8 4 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 4 3 -1.</_>
     <_>1 7 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 11 3 1 -1.</_>
     <_>10 11 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 6 6 -1.</_>
     <_>1 7 6 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 12 4 5 -1.</_>
     <_>15 12 2 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 1 6 -1.</_>
     <_>1 2 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 4 8 -1.</_>
     <_>3 5 2 4 2.</_>
     <_>5 9 2 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 17 2 2 -1.</_>
     <_>14 17 1 1 2.</_>
     <_>15 18 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 2 6 -1.</_>
     <_>1 6 1 3 2.</_>
     <_>2 9 1 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 3 10 -1.</_>
     <_>8 9 1 10 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 6 3 3 -1.</_>
     <_>18 6 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 3 2 -1.</_>
     <_>4 1 3 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 8 2 -1.</_>
     <_>7 11 8 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 9 4 3 -1.</_>
     <_>14 10 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 6 9 -1.</_>
     <_>7 8 6 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 7 3 3 -1.</_>
     <_>16 8 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 4 10 -1.</_>
     <_>3 2 2 5 2.</_>
     <_>5 7 2 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 14 3 4 -1.</_>
     <_>0 16 3 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 14 1 6 -1.</_>
     <_>0 16 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 6 8 -1.</_>
     <_>1 11 3 4 2.</_>
     <_>4 15 3 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 13 3 4 -1.</_>
     <_>8 15 3 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 15 9 3 -1.</_>
     <_>2 16 9 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 16 9 3 -1.</_>
     <_>3 17 9 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 8 3 -1.</_>
     <_>7 10 4 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 17 4 1 -1.</_>
     <_>7 17 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 3 4 -1.</_>
     <_>2 14 3 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 9 2 1 -1.</_>
     <_>17 9 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 11 2 4 -1.</_>
     <_>9 13 2 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 0 2 10 -1.</_>
     <_>18 5 2 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 14 2 4 -1.</_>
     <_>8 16 2 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 11 12 -1.</_>
     <_>8 14 11 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 5 3 -1.</_>
     <_>3 8 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 14 2 -1.</_>
     <_>3 9 14 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 1 6 -1.</_>
     <_>11 7 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 3 2 -1.</_>
     <_>13 1 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 20 20 -1.</_>
     <_>0 10 20 10 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 13 1 4 -1.</_>
     <_>0 15 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 4 2 4 -1.</_>
     <_>12 4 1 2 2.</_>
     <_>13 6 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 16 15 -1.</_>
     <_>8 0 8 15 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 4 8 -1.</_>
     <_>4 12 2 8 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 9 2 3 -1.</_>
     <_>15 10 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 15 16 5 -1.</_>
     <_>9 15 8 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 8 2 -1.</_>
     <_>12 2 8 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 10 4 -1.</_>
     <_>13 7 5 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 9 3 1 -1.</_>
     <_>12 9 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 19 4 1 -1.</_>
     <_>15 19 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 13 2 4 -1.</_>
     <_>17 15 2 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 1 3 -1.</_>
     <_>0 2 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 2 2 -1.</_>
     <_>2 7 1 1 2.</_>
     <_>3 8 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 1 9 -1.</_>
     <_>0 9 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 2 5 -1.</_>
     <_>6 4 1 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 9 3 3 -1.</_>
     <_>12 9 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 2 6 -1.</_>
     <_>1 8 1 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 5 15 -1.</_>
     <_>5 5 5 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 14 6 -1.</_>
     <_>0 4 14 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 10 3 -1.</_>
     <_>9 7 5 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 6 4 -1.</_>
     <_>10 10 3 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 6 7 -1.</_>
     <_>7 10 3 7 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 20 1 -1.</_>
     <_>10 11 10 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 7 9 3 -1.</_>
     <_>11 8 9 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 1 3 -1.</_>
     <_>10 6 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 8 3 12 -1.</_>
     <_>14 8 1 12 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 5 3 -1.</_>
     <_>2 11 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 4 2 -1.</_>
     <_>12 5 2 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 14 2 -1.</_>
     <_>0 10 14 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 7 14 -1.</_>
     <_>5 11 7 7 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 6 2 14 -1.</_>
     <_>15 13 2 7 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 3 17 -1.</_>
     <_>13 0 1 17 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 18 2 -1.</_>
     <_>8 1 6 2 3.</_>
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
     <_>0 4 20 7 -1.</_>
     <_>10 4 10 7 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 9 18 -1.</_>
     <_>1 8 9 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 2 12 -1.</_>
     <_>2 0 1 12 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 10 18 -1.</_>
     <_>1 7 10 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 2 5 18 -1.</_>
     <_>14 11 5 9 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 12 2 3 -1.</_>
     <_>11 13 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 3 3 -1.</_>
     <_>6 7 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 6 7 -1.</_>
     <_>8 7 2 7 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 2 3 3 -1.</_>
     <_>18 2 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 18 14 2 -1.</_>
     <_>3 18 7 1 2.</_>
     <_>10 19 7 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 6 12 -1.</_>
     <_>11 8 2 12 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 13 2 1 -1.</_>
     <_>14 13 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 10 6 -1.</_>
     <_>10 9 5 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 6 10 -1.</_>
     <_>10 4 3 10 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 2 6 -1.</_>
     <_>9 1 1 3 2.</_>
     <_>10 4 1 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 10 6 -1.</_>
     <_>10 5 10 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 14 1 2 -1.</_>
     <_>16 15 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 3 3 -1.</_>
     <_>1 8 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 6 5 6 -1.</_>
     <_>15 8 5 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 2 2 -1.</_>
     <_>2 7 1 1 2.</_>
     <_>3 8 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 6 7 -1.</_>
     <_>12 2 2 7 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 2 6 -1.</_>
     <_>9 4 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 2 2 -1.</_>
     <_>10 6 2 1 2.</_>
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
     <_>8 5 9 3 -1.</_>
     <_>11 5 3 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 8 4 -1.</_>
     <_>8 6 4 2 2.</_>
     <_>12 8 4 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 0 1 18 -1.</_>
     <_>17 9 1 9 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 17 14 2 -1.</_>
     <_>7 17 7 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 7 6 -1.</_>
     <_>7 6 7 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 15 3 3 -1.</_>
     <_>13 16 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 18 20 -1.</_>
     <_>7 0 6 20 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 8 1 8 -1.</_>
     <_>12 12 1 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 4 4 -1.</_>
     <_>3 10 2 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 8 18 -1.</_>
     <_>16 1 4 18 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 8 8 -1.</_>
     <_>8 4 4 8 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 14 3 3 -1.</_>
     <_>5 15 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 15 1 2 -1.</_>
     <_>15 16 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 4 5 -1.</_>
     <_>3 0 2 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 11 3 3 -1.</_>
     <_>13 12 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 18 18 -1.</_>
     <_>9 1 9 18 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 7 6 -1.</_>
     <_>4 2 7 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 1 3 6 -1.</_>
     <_>14 3 3 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 18 6 2 -1.</_>
     <_>10 19 6 1 2.</_>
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
     <_>11 15 3 5 -1.</_>
     <_>12 15 1 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 12 20 -1.</_>
     <_>6 0 6 20 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 3 10 -1.</_>
     <_>12 0 1 10 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 6 3 -1.</_>
     <_>2 13 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 16 1 2 -1.</_>
     <_>0 17 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 16 8 2 -1.</_>
     <_>1 16 4 1 2.</_>
     <_>5 17 4 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 16 1 2 -1.</_>
     <_>0 17 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 3 5 -1.</_>
     <_>4 6 1 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 4 1 -1.</_>
     <_>10 5 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 17 7 3 -1.</_>
     <_>11 18 7 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 14 2 3 -1.</_>
     <_>6 15 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 8 4 -1.</_>
     <_>2 6 4 2 2.</_>
     <_>6 8 4 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 2 2 18 -1.</_>
     <_>14 8 2 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 3 6 -1.</_>
     <_>1 9 1 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 11 13 9 -1.</_>
     <_>4 14 13 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 18 1 2 -1.</_>
     <_>5 19 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 10 9 -1.</_>
     <_>5 13 10 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 2 4 -1.</_>
     <_>2 9 1 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 1 3 -1.</_>
     <_>0 12 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 10 4 2 -1.</_>
     <_>14 10 2 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>19 4 1 16 -1.</_>
     <_>19 12 1 8 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 2 6 -1.</_>
     <_>3 10 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 3 8 -1.</_>
     <_>5 5 1 8 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 14 2 3 -1.</_>
     <_>14 15 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 11 4 3 -1.</_>
     <_>3 12 4 1 3.</_>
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
     <_>11 13 6 3 -1.</_>
     <_>11 14 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 11 4 3 -1.</_>
     <_>4 12 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 20 2 -1.</_>
     <_>0 1 20 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 4 6 -1.</_>
     <_>5 7 2 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 1 2 -1.</_>
     <_>6 2 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 8 3 -1.</_>
     <_>5 6 8 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 8 5 3 -1.</_>
     <_>13 9 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 9 6 -1.</_>
     <_>2 7 9 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 5 15 -1.</_>
     <_>3 5 5 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 8 3 -1.</_>
     <_>5 5 8 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 13 1 3 -1.</_>
     <_>13 14 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 4 6 -1.</_>
     <_>2 8 2 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 13 2 5 -1.</_>
     <_>2 13 1 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 16 1 2 -1.</_>
     <_>16 17 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 11 4 8 -1.</_>
     <_>2 11 2 4 2.</_>
     <_>4 15 2 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 15 2 4 -1.</_>
     <_>0 17 2 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 9 2 10 -1.</_>
     <_>9 9 1 5 2.</_>
     <_>10 14 1 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 13 2 3 -1.</_>
     <_>15 13 1 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 15 8 3 -1.</_>
     <_>2 16 8 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 12 6 3 -1.</_>
     <_>12 13 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 13 10 3 -1.</_>
     <_>1 14 10 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 1 3 -1.</_>
     <_>0 12 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 13 6 2 -1.</_>
     <_>4 13 3 1 2.</_>
     <_>7 14 3 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 3 6 -1.</_>
     <_>13 0 1 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 3 6 -1.</_>
     <_>2 7 3 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 3 2 -1.</_>
     <_>1 3 3 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 3 6 -1.</_>
     <_>2 7 3 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 1 6 -1.</_>
     <_>0 3 1 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 14 6 -1.</_>
     <_>0 5 14 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 6 12 -1.</_>
     <_>5 9 6 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 3 9 -1.</_>
     <_>10 6 3 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 4 3 -1.</_>
     <_>10 7 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 3 20 -1.</_>
     <_>9 0 1 20 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 4 20 -1.</_>
     <_>2 10 4 10 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 9 3 10 -1.</_>
     <_>11 9 1 10 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 20 9 -1.</_>
     <_>10 2 10 9 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 4 6 6 -1.</_>
     <_>14 4 2 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 6 3 -1.</_>
     <_>1 9 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 16 6 3 -1.</_>
     <_>11 17 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 16 12 4 -1.</_>
     <_>6 16 6 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 12 4 4 -1.</_>
     <_>7 14 4 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 3 7 -1.</_>
     <_>3 3 1 7 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 7 18 -1.</_>
     <_>1 6 7 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 17 20 -1.</_>
     <_>1 10 17 10 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 16 1 3 -1.</_>
     <_>12 17 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 15 2 2 -1.</_>
     <_>3 15 1 1 2.</_>
     <_>4 16 1 1 2.</_>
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
     <_>0 0 18 1 -1.</_>
     <_>6 0 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 6 4 -1.</_>
     <_>5 5 2 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 8 8 -1.</_>
     <_>8 7 4 8 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 14 10 3 -1.</_>
     <_>0 15 10 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 11 6 4 -1.</_>
     <_>9 11 3 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 9 3 4 -1.</_>
     <_>9 11 3 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 12 9 -1.</_>
     <_>5 12 12 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 8 8 -1.</_>
     <_>5 1 4 4 2.</_>
     <_>9 5 4 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 4 8 -1.</_>
     <_>11 5 4 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 0 2 4 -1.</_>
     <_>19 0 1 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 3 2 -1.</_>
     <_>7 6 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 15 1 2 -1.</_>
     <_>17 16 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 6 2 -1.</_>
     <_>9 10 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 11 3 1 -1.</_>
     <_>10 11 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 16 19 -1.</_>
     <_>8 0 8 19 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 2 2 -1.</_>
     <_>9 9 2 1 2.</_>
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
     <_>0 12 11 3 -1.</_>
     <_>0 13 11 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 13 3 -1.</_>
     <_>0 11 13 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 4 9 -1.</_>
     <_>6 11 4 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 9 4 -1.</_>
     <_>14 4 3 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 12 3 1 -1.</_>
     <_>13 12 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 5 6 2 -1.</_>
     <_>16 5 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 3 2 4 -1.</_>
     <_>11 3 1 2 2.</_>
     <_>12 5 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 3 15 -1.</_>
     <_>13 1 1 15 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 14 4 2 -1.</_>
     <_>3 14 2 1 2.</_>
     <_>5 15 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 14 4 2 -1.</_>
     <_>3 14 2 1 2.</_>
     <_>5 15 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 15 6 -1.</_>
     <_>9 3 5 6 3.</_>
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
     <_>10 1 3 3 -1.</_>
     <_>11 1 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 8 6 -1.</_>
     <_>5 8 8 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 7 3 -1.</_>
     <_>8 8 7 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 4 15 -1.</_>
     <_>4 5 4 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 2 8 -1.</_>
     <_>0 4 1 4 2.</_>
     <_>1 8 1 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 1 6 -1.</_>
     <_>0 13 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 3 4 -1.</_>
     <_>2 8 1 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 16 1 3 -1.</_>
     <_>14 17 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 15 2 2 -1.</_>
     <_>12 16 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 7 3 7 -1.</_>
     <_>18 7 1 7 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 5 18 -1.</_>
     <_>11 7 5 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 19 15 1 -1.</_>
     <_>5 19 5 1 3.</_>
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
     <_>2 17 18 3 -1.</_>
     <_>11 17 9 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 13 3 7 -1.</_>
     <_>11 13 1 7 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 4 3 -1.</_>
     <_>8 4 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 19 6 1 -1.</_>
     <_>13 19 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 10 1 -1.</_>
     <_>14 8 5 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 3 2 -1.</_>
     <_>8 1 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>19 12 1 6 -1.</_>
     <_>19 14 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 0 3 4 -1.</_>
     <_>17 0 1 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 4 16 -1.</_>
     <_>2 2 2 16 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 16 2 3 -1.</_>
     <_>1 16 1 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 13 2 2 -1.</_>
     <_>5 13 1 1 2.</_>
     <_>6 14 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 17 8 3 -1.</_>
     <_>3 18 8 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 12 2 -1.</_>
     <_>2 3 12 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 14 20 -1.</_>
     <_>0 10 14 10 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 4 14 -1.</_>
     <_>9 10 4 7 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 3 4 -1.</_>
     <_>3 8 1 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 1 3 -1.</_>
     <_>2 3 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 6 12 -1.</_>
     <_>2 8 2 12 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 5 14 -1.</_>
     <_>3 13 5 7 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 7 18 -1.</_>
     <_>1 6 7 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 11 9 -1.</_>
     <_>2 7 11 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 5 8 -1.</_>
     <_>4 10 5 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 7 6 1 -1.</_>
     <_>13 7 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 6 2 -1.</_>
     <_>12 6 3 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 1 4 9 -1.</_>
     <_>13 4 4 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 18 20 -1.</_>
     <_>0 10 18 10 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 10 3 3 -1.</_>
     <_>12 11 3 1 3.</_>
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
     <_>9 13 6 7 -1.</_>
     <_>11 13 2 7 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 10 10 -1.</_>
     <_>10 0 5 5 2.</_>
     <_>15 5 5 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 14 9 -1.</_>
     <_>0 12 14 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 6 2 -1.</_>
     <_>6 1 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 5 10 -1.</_>
     <_>5 10 5 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 12 5 -1.</_>
     <_>6 0 6 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 12 2 2 -1.</_>
     <_>12 12 1 1 2.</_>
     <_>13 13 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 10 7 -1.</_>
     <_>5 0 5 7 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 3 7 -1.</_>
     <_>7 8 1 7 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 12 1 3 -1.</_>
     <_>12 13 1 1 3.</_>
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
     <_>11 2 4 15 -1.</_>
     <_>11 7 4 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>19 12 1 4 -1.</_>
     <_>19 14 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 3 3 4 -1.</_>
     <_>16 3 1 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 3 2 3 -1.</_>
     <_>16 4 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 13 2 3 -1.</_>
     <_>6 14 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 0 3 18 -1.</_>
     <_>14 0 1 18 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 11 1 3 -1.</_>
     <_>6 12 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 9 3 7 -1.</_>
     <_>12 9 1 7 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 12 4 -1.</_>
     <_>11 1 4 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 10 3 1 -1.</_>
     <_>12 10 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 16 10 4 -1.</_>
     <_>10 16 5 2 2.</_>
     <_>15 18 5 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 15 3 3 -1.</_>
     <_>10 16 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 17 9 2 -1.</_>
     <_>10 18 9 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 2 2 -1.</_>
     <_>1 7 1 1 2.</_>
     <_>2 8 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 2 1 -1.</_>
     <_>1 10 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 18 16 2 -1.</_>
     <_>2 18 8 1 2.</_>
     <_>10 19 8 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 17 7 3 -1.</_>
     <_>11 18 7 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 17 12 3 -1.</_>
     <_>6 17 6 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>19 16 1 3 -1.</_>
     <_>19 17 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 16 9 3 -1.</_>
     <_>2 17 9 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 3 6 -1.</_>
     <_>5 13 3 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 18 13 -1.</_>
     <_>11 0 9 13 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 10 1 8 -1.</_>
     <_>13 14 1 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 11 4 6 -1.</_>
     <_>9 11 2 3 2.</_>
     <_>11 14 2 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 14 2 3 -1.</_>
     <_>9 15 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 6 3 -1.</_>
     <_>9 9 2 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 17 5 3 -1.</_>
     <_>9 18 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 6 6 -1.</_>
     <_>7 9 6 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 4 8 10 -1.</_>
     <_>12 4 4 5 2.</_>
     <_>16 9 4 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 4 14 -1.</_>
     <_>4 6 2 14 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 18 1 2 -1.</_>
     <_>12 19 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 6 17 -1.</_>
     <_>4 0 3 17 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 10 10 -1.</_>
     <_>6 9 10 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 20 14 -1.</_>
     <_>10 6 10 14 2.</_>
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
     <_>0 18 1 2 -1.</_>
     <_>0 19 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 18 1 2 -1.</_>
     <_>0 19 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 4 9 -1.</_>
     <_>8 7 4 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 11 2 -1.</_>
     <_>0 1 11 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 12 4 3 -1.</_>
     <_>7 12 2 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 5 9 -1.</_>
     <_>7 14 5 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 8 17 -1.</_>
     <_>16 0 4 17 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 11 1 3 -1.</_>
     <_>14 12 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 6 2 -1.</_>
     <_>5 6 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 12 3 1 -1.</_>
     <_>14 12 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 14 19 -1.</_>
     <_>7 0 7 19 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 4 14 -1.</_>
     <_>3 4 2 14 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 11 1 8 -1.</_>
     <_>12 15 1 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 15 1 2 -1.</_>
     <_>7 16 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 6 2 2 -1.</_>
     <_>15 7 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 11 2 8 -1.</_>
     <_>2 11 1 4 2.</_>
     <_>3 15 1 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 13 2 4 -1.</_>
     <_>14 13 1 2 2.</_>
     <_>15 15 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 6 10 -1.</_>
     <_>3 10 3 5 2.</_>
     <_>6 15 3 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 5 6 -1.</_>
     <_>1 8 5 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 12 1 3 -1.</_>
     <_>12 13 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 3 4 -1.</_>
     <_>2 8 3 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 9 3 -1.</_>
     <_>1 10 9 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 1 6 -1.</_>
     <_>0 10 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 11 3 3 -1.</_>
     <_>3 12 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 1 6 -1.</_>
     <_>0 10 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 12 5 3 -1.</_>
     <_>3 13 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 10 3 10 -1.</_>
     <_>10 10 1 10 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 13 5 3 -1.</_>
     <_>3 14 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 2 1 -1.</_>
     <_>10 0 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 4 14 -1.</_>
     <_>2 0 2 14 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 18 5 -1.</_>
     <_>6 8 6 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 6 8 -1.</_>
     <_>2 5 3 4 2.</_>
     <_>5 9 3 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 13 2 3 -1.</_>
     <_>15 14 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 4 12 -1.</_>
     <_>9 6 4 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 6 3 -1.</_>
     <_>6 5 2 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 3 5 -1.</_>
     <_>11 1 1 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 8 9 -1.</_>
     <_>5 6 8 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 0 3 3 -1.</_>
     <_>14 0 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 18 6 2 -1.</_>
     <_>4 18 3 1 2.</_>
     <_>7 19 3 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 4 3 -1.</_>
     <_>2 11 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 14 10 -1.</_>
     <_>3 5 7 5 2.</_>
     <_>10 10 7 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 3 6 -1.</_>
     <_>4 7 1 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 13 1 6 -1.</_>
     <_>16 16 1 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>19 10 1 10 -1.</_>
     <_>19 15 1 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 7 1 12 -1.</_>
     <_>15 11 1 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 10 20 -1.</_>
     <_>0 10 10 10 2.</_>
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
     <_>1 10 3 5 -1.</_>
     <_>2 10 1 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 17 2 2 -1.</_>
     <_>0 17 1 1 2.</_>
     <_>1 18 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 14 6 -1.</_>
     <_>0 3 14 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 8 6 4 -1.</_>
     <_>11 8 3 2 2.</_>
     <_>14 10 3 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 4 2 -1.</_>
     <_>10 0 2 1 2.</_>
     <_>12 1 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 15 4 3 -1.</_>
     <_>5 16 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 18 3 1 -1.</_>
     <_>11 18 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 6 6 -1.</_>
     <_>3 5 3 3 2.</_>
     <_>6 8 3 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 17 6 2 -1.</_>
     <_>11 18 6 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 16 4 -1.</_>
     <_>12 0 8 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 16 20 2 -1.</_>
     <_>0 17 20 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 16 1 2 -1.</_>
     <_>11 17 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 14 7 3 -1.</_>
     <_>2 15 7 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 16 1 3 -1.</_>
     <_>11 17 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 14 16 3 -1.</_>
     <_>1 15 16 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 16 1 3 -1.</_>
     <_>12 17 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 4 6 -1.</_>
     <_>2 10 4 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 9 15 -1.</_>
     <_>11 9 9 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 17 18 2 -1.</_>
     <_>8 17 6 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 6 2 12 -1.</_>
     <_>16 10 2 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 3 5 -1.</_>
     <_>5 6 1 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 9 4 -1.</_>
     <_>7 5 3 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 3 7 -1.</_>
     <_>3 8 1 7 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 10 6 -1.</_>
     <_>9 8 5 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 14 18 -1.</_>
     <_>7 0 7 18 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 7 3 7 -1.</_>
     <_>12 7 1 7 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 6 3 -1.</_>
     <_>11 6 3 3 2.</_>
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
     <_>9 4 4 3 -1.</_>
     <_>9 5 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 5 2 -1.</_>
     <_>10 6 5 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 4 5 3 -1.</_>
     <_>14 5 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 9 3 -1.</_>
     <_>14 5 3 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 15 1 3 -1.</_>
     <_>0 16 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 17 11 2 -1.</_>
     <_>1 18 11 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 17 3 2 -1.</_>
     <_>9 17 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 3 15 -1.</_>
     <_>3 2 1 15 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 2 19 -1.</_>
     <_>3 0 1 19 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 3 3 -1.</_>
     <_>4 0 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 7 3 4 -1.</_>
     <_>18 7 1 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 9 2 -1.</_>
     <_>2 2 9 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 13 4 2 -1.</_>
     <_>3 13 2 1 2.</_>
     <_>5 14 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 15 1 2 -1.</_>
     <_>14 16 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 3 4 -1.</_>
     <_>1 9 1 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 13 2 6 -1.</_>
     <_>11 13 1 3 2.</_>
     <_>12 16 1 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 6 3 -1.</_>
     <_>10 9 3 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 10 2 4 -1.</_>
     <_>10 10 1 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 3 3 -1.</_>
     <_>6 9 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 6 3 -1.</_>
     <_>8 10 2 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 15 3 2 -1.</_>
     <_>0 16 3 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 3 3 -1.</_>
     <_>6 9 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 11 6 5 -1.</_>
     <_>6 11 3 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 14 6 2 -1.</_>
     <_>2 15 6 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 12 10 2 -1.</_>
     <_>8 12 5 1 2.</_>
     <_>13 13 5 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 9 6 -1.</_>
     <_>6 9 9 2 3.</_>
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
     <_>10 7 3 2 -1.</_>
     <_>10 8 3 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 1 3 -1.</_>
     <_>10 7 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 11 2 2 -1.</_>
     <_>11 11 1 1 2.</_>
     <_>12 12 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 18 11 -1.</_>
     <_>7 8 6 11 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 18 2 -1.</_>
     <_>0 1 9 1 2.</_>
     <_>9 2 9 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 16 15 -1.</_>
     <_>12 0 8 15 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 7 10 -1.</_>
     <_>4 10 7 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 5 16 -1.</_>
     <_>4 12 5 8 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 4 2 -1.</_>
     <_>11 6 2 1 2.</_>
     <_>13 7 2 1 2.</_>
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
     <_>11 3 3 7 -1.</_>
     <_>12 3 1 7 3.</_>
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
     <_>6 11 4 6 -1.</_>
     <_>6 14 4 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 9 13 -1.</_>
     <_>14 4 3 13 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 6 2 -1.</_>
     <_>10 11 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 15 1 4 -1.</_>
     <_>15 17 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 17 14 3 -1.</_>
     <_>2 18 14 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>19 15 1 2 -1.</_>
     <_>19 16 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 17 1 3 -1.</_>
     <_>3 18 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 10 2 6 -1.</_>
     <_>14 13 2 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 0 4 20 -1.</_>
     <_>13 10 4 10 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 8 2 3 -1.</_>
     <_>16 9 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 2 10 -1.</_>
     <_>1 5 1 10 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 14 3 6 -1.</_>
     <_>13 14 1 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 16 20 -1.</_>
     <_>1 10 16 10 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 16 10 3 -1.</_>
     <_>6 17 10 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 10 1 3 -1.</_>
     <_>14 11 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 14 3 3 -1.</_>
     <_>3 14 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 8 10 -1.</_>
     <_>1 6 4 5 2.</_>
     <_>5 11 4 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 10 6 -1.</_>
     <_>5 0 5 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 4 15 -1.</_>
     <_>5 5 4 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 20 8 -1.</_>
     <_>0 4 20 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 15 8 -1.</_>
     <_>10 10 5 8 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 15 3 5 -1.</_>
     <_>13 15 1 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 18 1 -1.</_>
     <_>7 0 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 8 10 -1.</_>
     <_>8 5 4 10 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 8 20 -1.</_>
     <_>0 10 8 10 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 1 9 -1.</_>
     <_>0 6 1 3 3.</_>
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
     <_>6 10 4 5 -1.</_>
     <_>8 10 2 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 10 3 3 -1.</_>
     <_>15 10 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 2 1 -1.</_>
     <_>8 11 1 1 2.</_>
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
     <_>14 4 3 3 -1.</_>
     <_>14 5 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 12 3 -1.</_>
     <_>6 7 12 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 2 3 -1.</_>
     <_>11 7 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 10 3 9 -1.</_>
     <_>9 10 1 9 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 9 12 2 -1.</_>
     <_>14 9 6 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 9 3 1 -1.</_>
     <_>13 9 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 5 3 3 -1.</_>
     <_>17 5 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 4 6 16 -1.</_>
     <_>16 4 2 16 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 10 6 9 -1.</_>
     <_>11 10 2 9 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 12 3 8 -1.</_>
     <_>11 12 1 8 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 2 4 -1.</_>
     <_>4 7 1 2 2.</_>
     <_>5 9 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 9 3 -1.</_>
     <_>3 4 9 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 20 2 -1.</_>
     <_>0 0 10 1 2.</_>
     <_>10 1 10 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 2 2 18 -1.</_>
     <_>15 11 2 9 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 0 3 16 -1.</_>
     <_>14 0 1 16 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 4 3 -1.</_>
     <_>5 4 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 1 9 -1.</_>
     <_>14 3 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 14 2 6 -1.</_>
     <_>2 14 1 3 2.</_>
     <_>3 17 1 3 2.</_>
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
     <_>10 6 6 8 -1.</_>
     <_>10 6 3 4 2.</_>
     <_>13 10 3 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 6 6 -1.</_>
     <_>12 3 6 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 3 4 3 -1.</_>
     <_>15 4 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 1 12 -1.</_>
     <_>2 6 1 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 17 4 3 -1.</_>
     <_>14 18 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 3 3 6 -1.</_>
     <_>17 6 3 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 15 5 3 -1.</_>
     <_>7 16 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 4 6 -1.</_>
     <_>1 2 4 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 2 3 -1.</_>
     <_>3 7 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 14 8 6 -1.</_>
     <_>9 16 8 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 15 12 4 -1.</_>
     <_>7 15 6 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 11 8 4 -1.</_>
     <_>8 11 4 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 14 2 2 -1.</_>
     <_>4 14 1 1 2.</_>
     <_>5 15 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 14 2 2 -1.</_>
     <_>4 14 1 1 2.</_>
     <_>5 15 1 1 2.</_>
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
     <_>2 7 5 2 -1.</_>
     <_>2 8 5 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 2 6 -1.</_>
     <_>3 5 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 4 12 -1.</_>
     <_>8 12 4 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 13 6 -1.</_>
     <_>5 8 13 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 11 18 -1.</_>
     <_>0 8 11 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 20 14 -1.</_>
     <_>10 4 10 14 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 6 3 3 -1.</_>
     <_>15 7 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 15 4 2 -1.</_>
     <_>15 15 2 1 2.</_>
     <_>17 16 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 16 3 3 -1.</_>
     <_>1 16 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 16 12 4 -1.</_>
     <_>4 16 4 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 17 2 2 -1.</_>
     <_>1 17 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 10 2 4 -1.</_>
     <_>18 10 1 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 10 2 3 -1.</_>
     <_>15 11 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 8 6 -1.</_>
     <_>4 5 8 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 10 3 -1.</_>
     <_>15 3 5 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 14 20 -1.</_>
     <_>7 0 7 20 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 6 6 3 -1.</_>
     <_>14 6 2 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 3 2 -1.</_>
     <_>1 2 3 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 6 3 -1.</_>
     <_>5 5 2 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 16 2 4 -1.</_>
     <_>12 18 2 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 16 5 2 -1.</_>
     <_>5 17 5 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 13 2 1 -1.</_>
     <_>10 13 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 13 2 -1.</_>
     <_>7 8 13 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 13 1 2 -1.</_>
     <_>0 14 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 19 12 1 -1.</_>
     <_>6 19 6 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 13 1 2 -1.</_>
     <_>0 14 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 6 11 -1.</_>
     <_>3 0 3 11 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 8 1 -1.</_>
     <_>12 0 4 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 4 5 -1.</_>
     <_>3 1 2 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 11 2 8 -1.</_>
     <_>10 15 2 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 11 6 3 -1.</_>
     <_>2 12 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 3 3 17 -1.</_>
     <_>13 3 1 17 3.</_>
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
     <_>14 10 3 9 -1.</_>
     <_>15 10 1 9 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 12 1 3 -1.</_>
     <_>4 13 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 14 6 6 -1.</_>
     <_>13 14 3 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 6 6 -1.</_>
     <_>5 6 2 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 5 6 -1.</_>
     <_>2 10 5 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 15 1 4 -1.</_>
     <_>0 17 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 20 -1.</_>
     <_>1 0 1 20 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 4 13 -1.</_>
     <_>4 0 2 13 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 15 7 3 -1.</_>
     <_>11 16 7 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 6 6 -1.</_>
     <_>1 10 6 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 14 2 6 -1.</_>
     <_>13 16 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 2 1 15 -1.</_>
     <_>13 7 1 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 15 1 3 -1.</_>
     <_>5 16 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 15 1 4 -1.</_>
     <_>0 17 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 15 2 2 -1.</_>
     <_>4 15 1 1 2.</_>
     <_>5 16 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 13 3 3 -1.</_>
     <_>14 14 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 4 10 -1.</_>
     <_>0 10 2 5 2.</_>
     <_>2 15 2 5 2.</_>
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
     <_>19 0 1 20 -1.</_>
     <_>19 10 1 10 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 8 8 -1.</_>
     <_>11 8 8 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 6 3 -1.</_>
     <_>6 5 2 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 13 2 2 -1.</_>
     <_>11 13 1 1 2.</_>
     <_>12 14 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 19 10 1 -1.</_>
     <_>5 19 5 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 11 4 6 -1.</_>
     <_>16 11 2 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 4 2 15 -1.</_>
     <_>17 9 2 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 6 10 -1.</_>
     <_>2 10 3 5 2.</_>
     <_>5 15 3 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 10 7 -1.</_>
     <_>9 6 5 7 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 3 3 -1.</_>
     <_>9 6 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 5 6 -1.</_>
     <_>6 3 5 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 2 3 9 -1.</_>
     <_>12 2 1 9 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 7 3 -1.</_>
     <_>4 4 7 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 9 3 3 -1.</_>
     <_>11 9 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 5 6 -1.</_>
     <_>1 5 5 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 12 3 3 -1.</_>
     <_>4 12 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 2 3 -1.</_>
     <_>4 9 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 11 2 3 -1.</_>
     <_>4 12 2 1 3.</_>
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
     <_>1 13 7 3 -1.</_>
     <_>1 14 7 1 3.</_>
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
     <_>3 13 6 3 -1.</_>
     <_>3 14 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 13 1 3 -1.</_>
     <_>12 14 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 16 5 -1.</_>
     <_>8 1 8 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 6 15 -1.</_>
     <_>10 9 6 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 7 2 9 -1.</_>
     <_>11 10 2 3 3.</_>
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
     <_>0 0 12 5 -1.</_>
     <_>6 0 6 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 6 3 -1.</_>
     <_>10 9 3 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 12 12 3 -1.</_>
     <_>10 12 6 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 3 2 -1.</_>
     <_>1 12 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 17 1 3 -1.</_>
     <_>13 18 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 2 3 -1.</_>
     <_>10 5 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 4 3 -1.</_>
     <_>11 1 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 10 3 -1.</_>
     <_>2 5 10 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 19 4 1 -1.</_>
     <_>17 19 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 0 2 1 -1.</_>
     <_>19 0 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 12 20 -1.</_>
     <_>1 10 12 10 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 5 14 -1.</_>
     <_>4 12 5 7 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 4 10 -1.</_>
     <_>1 7 2 5 2.</_>
     <_>3 12 2 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 18 8 -1.</_>
     <_>7 7 6 8 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 0 3 8 -1.</_>
     <_>16 4 3 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 10 18 -1.</_>
     <_>8 8 10 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 14 6 3 -1.</_>
     <_>4 15 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 18 2 1 -1.</_>
     <_>3 18 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 14 1 3 -1.</_>
     <_>6 15 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 16 5 3 -1.</_>
     <_>13 17 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 14 16 6 -1.</_>
     <_>9 14 8 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 6 12 -1.</_>
     <_>7 10 6 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 10 2 4 -1.</_>
     <_>9 12 2 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 6 9 -1.</_>
     <_>3 9 3 9 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 10 6 -1.</_>
     <_>8 13 10 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 7 6 3 -1.</_>
     <_>14 7 3 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 6 4 -1.</_>
     <_>6 5 2 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 6 10 -1.</_>
     <_>4 9 6 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 6 4 -1.</_>
     <_>7 6 2 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 6 8 -1.</_>
     <_>7 1 2 8 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 10 4 1 -1.</_>
     <_>15 10 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 10 6 9 -1.</_>
     <_>16 10 2 9 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 3 3 -1.</_>
     <_>9 7 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 4 1 15 -1.</_>
     <_>15 9 1 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 7 18 -1.</_>
     <_>0 9 7 9 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 16 1 2 -1.</_>
     <_>13 17 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 1 3 -1.</_>
     <_>3 7 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 2 6 -1.</_>
     <_>7 14 2 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 2 6 -1.</_>
     <_>6 3 1 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 2 14 -1.</_>
     <_>8 13 2 7 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 10 2 6 -1.</_>
     <_>12 12 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 5 6 -1.</_>
     <_>1 6 5 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 11 8 3 -1.</_>
     <_>10 12 8 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 12 13 -1.</_>
     <_>13 1 6 13 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 3 6 -1.</_>
     <_>11 0 1 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 2 1 16 -1.</_>
     <_>16 10 1 8 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 1 8 -1.</_>
     <_>0 12 1 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 1 2 -1.</_>
     <_>1 4 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 5 6 -1.</_>
     <_>0 9 5 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 1 2 -1.</_>
     <_>1 4 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 16 -1.</_>
     <_>0 0 1 8 2.</_>
     <_>1 8 1 8 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 12 3 -1.</_>
     <_>6 12 4 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 17 16 1 -1.</_>
     <_>8 17 8 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 4 9 -1.</_>
     <_>2 3 2 9 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 12 3 7 -1.</_>
     <_>8 12 1 7 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 20 6 -1.</_>
     <_>10 3 10 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 13 8 3 -1.</_>
     <_>4 13 4 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 3 4 -1.</_>
     <_>9 1 1 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 9 5 -1.</_>
     <_>14 4 3 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 6 6 3 -1.</_>
     <_>15 6 2 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 6 6 -1.</_>
     <_>8 2 3 3 2.</_>
     <_>11 5 3 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 7 3 -1.</_>
     <_>5 8 7 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 17 15 2 -1.</_>
     <_>10 17 5 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 14 3 6 -1.</_>
     <_>6 14 1 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 4 2 -1.</_>
     <_>9 7 2 1 2.</_>
     <_>11 8 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 9 3 1 -1.</_>
     <_>4 9 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 13 15 1 -1.</_>
     <_>10 13 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 7 6 -1.</_>
     <_>8 7 7 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 3 3 -1.</_>
     <_>3 1 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 2 1 -1.</_>
     <_>6 8 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 11 8 3 -1.</_>
     <_>6 11 4 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 4 8 -1.</_>
     <_>4 5 2 4 2.</_>
     <_>6 9 2 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 3 5 -1.</_>
     <_>5 9 1 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 0 3 5 -1.</_>
     <_>17 0 1 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 2 2 -1.</_>
     <_>7 10 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 8 7 -1.</_>
     <_>7 5 4 7 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 10 4 2 -1.</_>
     <_>10 10 2 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 6 3 -1.</_>
     <_>7 6 3 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 2 2 -1.</_>
     <_>4 2 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 6 3 4 -1.</_>
     <_>17 6 1 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 10 3 2 -1.</_>
     <_>11 10 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 6 9 -1.</_>
     <_>6 3 6 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 10 3 9 -1.</_>
     <_>12 10 1 9 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 6 1 -1.</_>
     <_>3 0 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 3 11 -1.</_>
     <_>3 4 1 11 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 1 2 -1.</_>
     <_>3 4 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 6 5 -1.</_>
     <_>5 5 2 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 1 4 -1.</_>
     <_>1 4 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 15 4 4 -1.</_>
     <_>14 15 2 2 2.</_>
     <_>16 17 2 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 8 2 8 -1.</_>
     <_>16 8 1 8 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 14 1 2 -1.</_>
     <_>17 15 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 3 9 3 -1.</_>
     <_>14 3 3 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 12 8 -1.</_>
     <_>1 0 6 4 2.</_>
     <_>7 4 6 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 3 2 -1.</_>
     <_>3 8 3 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 13 2 2 -1.</_>
     <_>10 13 1 1 2.</_>
     <_>11 14 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 11 1 3 -1.</_>
     <_>16 12 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 20 15 -1.</_>
     <_>10 3 10 15 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 13 1 3 -1.</_>
     <_>10 14 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 13 2 3 -1.</_>
     <_>6 14 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 0 3 5 -1.</_>
     <_>14 0 1 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 13 2 3 -1.</_>
     <_>4 14 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 14 1 6 -1.</_>
     <_>11 16 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 12 12 7 -1.</_>
     <_>10 12 4 7 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 14 10 -1.</_>
     <_>3 4 7 5 2.</_>
     <_>10 9 7 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 3 4 -1.</_>
     <_>2 10 3 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 11 2 4 -1.</_>
     <_>15 11 1 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 11 12 9 -1.</_>
     <_>3 14 12 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 14 10 3 -1.</_>
     <_>0 15 10 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 11 3 3 -1.</_>
     <_>16 11 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 13 7 3 -1.</_>
     <_>12 14 7 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 12 9 -1.</_>
     <_>2 6 12 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 9 3 7 -1.</_>
     <_>10 9 1 7 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 16 10 1 -1.</_>
     <_>7 16 5 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 14 3 6 -1.</_>
     <_>8 14 1 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 4 3 -1.</_>
     <_>8 4 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 12 1 6 -1.</_>
     <_>8 15 1 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 15 8 2 -1.</_>
     <_>7 15 4 1 2.</_>
     <_>11 16 4 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 12 3 1 -1.</_>
     <_>11 12 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 19 20 -1.</_>
     <_>0 10 19 10 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 1 6 6 -1.</_>
     <_>14 3 6 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 8 2 -1.</_>
     <_>6 3 4 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 3 4 4 -1.</_>
     <_>12 3 2 2 2.</_>
     <_>14 5 2 2 2.</_>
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
     <_>1 12 3 1 -1.</_>
     <_>2 12 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 3 4 -1.</_>
     <_>2 11 1 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 6 5 -1.</_>
     <_>7 10 3 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 12 20 -1.</_>
     <_>6 0 6 20 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 12 6 -1.</_>
     <_>4 11 4 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 16 1 -1.</_>
     <_>12 2 8 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 11 2 3 -1.</_>
     <_>11 12 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 17 9 3 -1.</_>
     <_>3 18 9 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 11 1 3 -1.</_>
     <_>12 12 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 17 11 3 -1.</_>
     <_>0 18 11 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 3 6 -1.</_>
     <_>8 7 1 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 14 1 3 -1.</_>
     <_>0 15 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 2 4 -1.</_>
     <_>8 8 2 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 3 1 12 -1.</_>
     <_>18 9 1 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 13 6 -1.</_>
     <_>1 2 13 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 20 12 -1.</_>
     <_>10 8 10 12 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 3 4 14 -1.</_>
     <_>16 3 2 14 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 13 8 4 -1.</_>
     <_>7 13 4 2 2.</_>
     <_>11 15 4 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 6 10 -1.</_>
     <_>4 0 3 10 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 16 1 2 -1.</_>
     <_>14 17 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 8 18 -1.</_>
     <_>4 2 4 18 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 12 6 -1.</_>
     <_>6 13 12 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 16 10 4 -1.</_>
     <_>6 16 5 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 1 9 -1.</_>
     <_>0 12 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 15 2 2 -1.</_>
     <_>3 15 1 1 2.</_>
     <_>4 16 1 1 2.</_>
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
     <_>4 14 6 3 -1.</_>
     <_>4 15 6 1 3.</_>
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
     <_>3 9 7 3 -1.</_>
     <_>3 10 7 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 13 2 3 -1.</_>
     <_>5 14 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 5 3 2 -1.</_>
     <_>15 6 3 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 13 1 3 -1.</_>
     <_>5 14 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 18 8 2 -1.</_>
     <_>9 19 8 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 3 4 -1.</_>
     <_>4 7 1 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 8 8 -1.</_>
     <_>9 3 4 8 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 18 2 -1.</_>
     <_>6 0 6 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 12 1 3 -1.</_>
     <_>12 13 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 6 6 -1.</_>
     <_>1 10 6 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 10 2 8 -1.</_>
     <_>13 10 1 4 2.</_>
     <_>14 14 1 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 11 6 3 -1.</_>
     <_>2 12 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 17 9 3 -1.</_>
     <_>14 17 3 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 15 3 -1.</_>
     <_>10 5 5 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 6 6 -1.</_>
     <_>2 5 3 3 2.</_>
     <_>5 8 3 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 2 2 -1.</_>
     <_>1 9 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 4 14 -1.</_>
     <_>2 0 2 14 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 15 2 3 -1.</_>
     <_>13 16 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 1 4 -1.</_>
     <_>3 7 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 4 6 -1.</_>
     <_>1 8 4 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 13 1 4 -1.</_>
     <_>0 15 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 10 3 -1.</_>
     <_>2 11 10 1 3.</_>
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
     <_>5 8 5 9 -1.</_>
     <_>5 11 5 3 3.</_>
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
     <_>11 9 1 6 -1.</_>
     <_>11 11 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 2 1 18 -1.</_>
     <_>14 8 1 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 14 18 -1.</_>
     <_>7 0 7 18 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 17 3 3 -1.</_>
     <_>12 17 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 12 3 3 -1.</_>
     <_>5 13 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 8 18 -1.</_>
     <_>0 6 8 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 14 8 -1.</_>
     <_>0 4 14 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 14 2 -1.</_>
     <_>5 8 7 1 2.</_>
     <_>12 9 7 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 7 3 -1.</_>
     <_>1 13 7 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 13 10 6 -1.</_>
     <_>1 15 10 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 13 2 3 -1.</_>
     <_>14 14 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 18 11 -1.</_>
     <_>10 0 9 11 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 14 1 3 -1.</_>
     <_>14 15 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 3 9 7 -1.</_>
     <_>14 3 3 7 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 1 6 -1.</_>
     <_>0 13 1 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 6 2 -1.</_>
     <_>7 10 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 11 3 1 -1.</_>
     <_>14 11 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 14 6 -1.</_>
     <_>13 8 7 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 2 10 -1.</_>
     <_>2 10 1 5 2.</_>
     <_>3 15 1 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 9 4 -1.</_>
     <_>11 2 9 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 3 2 -1.</_>
     <_>2 12 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 0 2 1 -1.</_>
     <_>19 0 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 14 12 5 -1.</_>
     <_>8 14 6 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 18 3 1 -1.</_>
     <_>10 18 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 14 3 2 -1.</_>
     <_>3 14 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 16 2 2 -1.</_>
     <_>15 17 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 2 4 -1.</_>
     <_>5 6 1 2 2.</_>
     <_>6 8 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 6 4 -1.</_>
     <_>3 6 3 2 2.</_>
     <_>6 8 3 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 5 4 -1.</_>
     <_>7 13 5 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 14 1 3 -1.</_>
     <_>9 15 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 12 6 3 -1.</_>
     <_>8 12 3 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 6 3 -1.</_>
     <_>9 10 2 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 6 4 -1.</_>
     <_>6 8 2 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 10 8 -1.</_>
     <_>10 7 5 8 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 13 14 3 -1.</_>
     <_>4 14 14 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 15 13 2 -1.</_>
     <_>1 16 13 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 9 6 8 -1.</_>
     <_>6 9 3 8 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 11 12 4 -1.</_>
     <_>7 11 4 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 6 9 -1.</_>
     <_>0 8 6 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 16 1 4 -1.</_>
     <_>1 18 1 2 2.</_>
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
     <_>2 7 4 4 -1.</_>
     <_>2 9 4 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 20 14 -1.</_>
     <_>0 1 10 7 2.</_>
     <_>10 8 10 7 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 16 1 4 -1.</_>
     <_>0 18 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 2 1 -1.</_>
     <_>11 6 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 14 2 1 -1.</_>
     <_>11 14 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 6 2 -1.</_>
     <_>8 0 3 1 2.</_>
     <_>11 1 3 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 6 10 -1.</_>
     <_>1 10 3 5 2.</_>
     <_>4 15 3 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 9 18 -1.</_>
     <_>0 8 9 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 7 10 -1.</_>
     <_>9 5 7 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 17 3 3 -1.</_>
     <_>12 17 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 2 2 -1.</_>
     <_>2 7 1 1 2.</_>
     <_>3 8 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 3 15 -1.</_>
     <_>5 5 3 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 4 2 -1.</_>
     <_>9 6 2 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 3 2 -1.</_>
     <_>1 12 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>19 18 1 2 -1.</_>
     <_>19 19 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 14 1 -1.</_>
     <_>9 1 7 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 8 3 -1.</_>
     <_>6 0 4 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 9 9 -1.</_>
     <_>1 13 9 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 18 7 -1.</_>
     <_>7 12 6 7 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 15 6 4 -1.</_>
     <_>7 15 2 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 2 4 -1.</_>
     <_>6 3 1 2 2.</_>
     <_>7 5 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 10 3 -1.</_>
     <_>10 1 10 1 3.</_>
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
     <_>4 6 6 3 -1.</_>
     <_>6 6 2 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 8 1 3 -1.</_>
     <_>14 9 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 13 6 3 -1.</_>
     <_>4 14 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 15 1 2 -1.</_>
     <_>13 16 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 16 1 3 -1.</_>
     <_>14 17 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 3 4 -1.</_>
     <_>3 10 1 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 11 2 2 -1.</_>
     <_>14 11 1 1 2.</_>
     <_>15 12 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 13 5 3 -1.</_>
     <_>10 14 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 8 6 -1.</_>
     <_>10 0 4 3 2.</_>
     <_>14 3 4 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 10 1 -1.</_>
     <_>9 7 5 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 8 6 -1.</_>
     <_>4 4 8 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 7 2 1 -1.</_>
     <_>15 7 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 6 8 -1.</_>
     <_>4 3 2 8 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 3 12 -1.</_>
     <_>11 8 1 12 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 6 2 -1.</_>
     <_>4 7 3 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 10 9 2 -1.</_>
     <_>11 10 3 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 8 6 -1.</_>
     <_>10 9 4 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 8 12 -1.</_>
     <_>5 9 8 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 18 20 -1.</_>
     <_>0 10 18 10 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 3 9 -1.</_>
     <_>11 0 1 9 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 20 19 -1.</_>
     <_>10 1 10 19 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 13 3 3 -1.</_>
     <_>11 14 3 1 3.</_>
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
     <_>10 2 4 6 -1.</_>
     <_>10 2 2 3 2.</_>
     <_>12 5 2 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 3 1 -1.</_>
     <_>9 3 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 6 1 -1.</_>
     <_>12 7 3 1 2.</_>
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
     <_>3 13 2 2 -1.</_>
     <_>3 13 1 1 2.</_>
     <_>4 14 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 12 6 7 -1.</_>
     <_>7 12 2 7 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 9 6 -1.</_>
     <_>6 8 9 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 10 3 -1.</_>
     <_>10 8 10 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 6 18 -1.</_>
     <_>4 6 6 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 3 18 -1.</_>
     <_>2 11 3 9 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 15 4 2 -1.</_>
     <_>7 15 2 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 1 2 -1.</_>
     <_>3 1 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>19 8 1 12 -1.</_>
     <_>19 14 1 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 12 1 6 -1.</_>
     <_>8 15 1 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 15 5 2 -1.</_>
     <_>6 16 5 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 16 6 3 -1.</_>
     <_>11 17 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 10 8 1 -1.</_>
     <_>16 10 4 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 12 2 1 -1.</_>
     <_>15 12 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 14 1 3 -1.</_>
     <_>6 15 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 11 3 9 -1.</_>
     <_>15 11 1 9 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 3 1 -1.</_>
     <_>7 6 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 2 4 -1.</_>
     <_>1 2 1 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 14 19 3 -1.</_>
     <_>1 15 19 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 8 9 -1.</_>
     <_>1 14 8 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 4 4 -1.</_>
     <_>2 1 2 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 3 7 -1.</_>
     <_>9 11 1 7 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 15 5 3 -1.</_>
     <_>5 16 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 19 9 -1.</_>
     <_>0 12 19 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 4 9 -1.</_>
     <_>2 7 4 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 4 3 -1.</_>
     <_>3 8 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 1 9 -1.</_>
     <_>6 12 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 9 9 -1.</_>
     <_>4 8 9 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 3 3 -1.</_>
     <_>5 9 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 15 6 3 -1.</_>
     <_>6 16 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 4 2 15 -1.</_>
     <_>17 9 2 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 10 3 4 -1.</_>
     <_>18 10 1 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 7 2 3 -1.</_>
     <_>17 8 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 16 12 -1.</_>
     <_>9 8 8 12 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 19 3 1 -1.</_>
     <_>9 19 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 2 2 -1.</_>
     <_>1 7 1 1 2.</_>
     <_>2 8 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 11 4 2 -1.</_>
     <_>10 11 2 1 2.</_>
     <_>12 12 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 3 4 -1.</_>
     <_>7 10 1 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 3 4 -1.</_>
     <_>5 10 1 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 10 3 1 -1.</_>
     <_>12 10 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 4 3 4 -1.</_>
     <_>15 4 1 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 8 2 -1.</_>
     <_>4 10 8 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 6 4 1 -1.</_>
     <_>14 6 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 10 1 2 -1.</_>
     <_>14 11 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 10 9 -1.</_>
     <_>0 10 10 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 7 10 -1.</_>
     <_>3 15 7 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 17 14 2 -1.</_>
     <_>3 17 7 1 2.</_>
     <_>10 18 7 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 16 7 3 -1.</_>
     <_>4 17 7 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 13 12 6 -1.</_>
     <_>8 16 12 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 15 2 2 -1.</_>
     <_>8 16 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 9 3 3 -1.</_>
     <_>14 10 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 16 8 4 -1.</_>
     <_>12 16 4 2 2.</_>
     <_>16 18 4 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 18 1 2 -1.</_>
     <_>3 19 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 2 1 -1.</_>
     <_>8 10 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 3 1 -1.</_>
     <_>5 2 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 4 8 -1.</_>
     <_>8 5 4 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 10 6 -1.</_>
     <_>1 2 5 3 2.</_>
     <_>6 5 5 3 2.</_>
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
     <_>0 0 6 6 -1.</_>
     <_>0 3 6 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 4 6 -1.</_>
     <_>6 2 2 3 2.</_>
     <_>8 5 2 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 3 16 -1.</_>
     <_>12 0 1 16 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 14 14 5 -1.</_>
     <_>7 14 7 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 19 3 1 -1.</_>
     <_>13 19 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 19 15 1 -1.</_>
     <_>8 19 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 13 2 4 -1.</_>
     <_>15 13 1 2 2.</_>
     <_>16 15 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 19 9 1 -1.</_>
     <_>3 19 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 6 3 -1.</_>
     <_>1 10 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 3 6 -1.</_>
     <_>2 7 3 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 12 6 -1.</_>
     <_>7 2 6 3 2.</_>
     <_>13 5 6 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 7 8 6 -1.</_>
     <_>12 7 4 3 2.</_>
     <_>16 10 4 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 17 14 3 -1.</_>
     <_>7 17 7 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 7 4 9 -1.</_>
     <_>16 7 2 9 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 10 6 -1.</_>
     <_>6 6 10 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 16 6 4 -1.</_>
     <_>2 16 3 2 2.</_>
     <_>5 18 3 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 0 7 14 -1.</_>
     <_>13 7 7 7 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 6 9 -1.</_>
     <_>7 6 2 9 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 16 1 2 -1.</_>
     <_>15 17 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 6 20 -1.</_>
     <_>4 0 3 20 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 16 14 -1.</_>
     <_>3 2 8 7 2.</_>
     <_>11 9 8 7 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 6 13 -1.</_>
     <_>4 3 3 13 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 6 8 -1.</_>
     <_>8 2 3 8 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 18 4 -1.</_>
     <_>6 7 6 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 11 6 3 -1.</_>
     <_>2 12 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 12 5 3 -1.</_>
     <_>12 13 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 14 1 3 -1.</_>
     <_>5 15 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 17 1 2 -1.</_>
     <_>1 18 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 11 3 3 -1.</_>
     <_>3 12 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 16 1 4 -1.</_>
     <_>0 18 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 15 8 4 -1.</_>
     <_>3 15 4 2 2.</_>
     <_>7 17 4 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 2 4 -1.</_>
     <_>9 2 1 2 2.</_>
     <_>10 4 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 4 5 -1.</_>
     <_>2 10 2 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 6 6 -1.</_>
     <_>8 14 6 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 4 14 -1.</_>
     <_>2 1 2 14 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 3 6 -1.</_>
     <_>7 14 3 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 18 3 -1.</_>
     <_>7 0 6 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 17 1 2 -1.</_>
     <_>12 18 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 15 16 5 -1.</_>
     <_>8 15 8 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 17 1 3 -1.</_>
     <_>12 18 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 13 9 3 -1.</_>
     <_>0 14 9 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 18 12 -1.</_>
     <_>0 8 18 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 13 5 3 -1.</_>
     <_>4 14 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 15 3 5 -1.</_>
     <_>13 15 1 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 20 7 -1.</_>
     <_>10 2 10 7 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 11 6 4 -1.</_>
     <_>9 11 3 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 10 2 10 -1.</_>
     <_>12 10 1 5 2.</_>
     <_>13 15 1 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 1 4 8 -1.</_>
     <_>18 1 2 8 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 10 2 2 -1.</_>
     <_>13 10 1 1 2.</_>
     <_>14 11 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 5 4 -1.</_>
     <_>0 2 5 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 6 8 -1.</_>
     <_>6 5 3 4 2.</_>
     <_>9 9 3 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 4 2 -1.</_>
     <_>6 8 2 1 2.</_>
     <_>8 9 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 3 2 -1.</_>
     <_>10 1 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 6 6 -1.</_>
     <_>3 5 3 3 2.</_>
     <_>6 8 3 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 1 2 -1.</_>
     <_>0 8 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 4 8 -1.</_>
     <_>0 3 2 4 2.</_>
     <_>2 7 2 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 10 2 3 -1.</_>
     <_>10 11 2 1 3.</_>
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
     <_>5 5 11 6 -1.</_>
     <_>5 7 11 2 3.</_>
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
     <_>2 6 18 2 -1.</_>
     <_>2 7 18 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 15 2 1 -1.</_>
     <_>14 15 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 11 6 -1.</_>
     <_>2 8 11 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 14 1 2 -1.</_>
     <_>13 15 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 4 3 -1.</_>
     <_>7 4 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 10 3 3 -1.</_>
     <_>12 10 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 17 15 3 -1.</_>
     <_>7 17 5 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 2 3 3 -1.</_>
     <_>13 2 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 8 16 -1.</_>
     <_>5 4 4 16 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 4 3 6 -1.</_>
     <_>13 4 1 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 2 6 -1.</_>
     <_>4 2 1 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 12 1 -1.</_>
     <_>7 0 6 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 8 8 -1.</_>
     <_>7 4 4 8 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 6 3 -1.</_>
     <_>2 11 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 2 3 -1.</_>
     <_>3 11 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 13 1 3 -1.</_>
     <_>13 14 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 13 3 3 -1.</_>
     <_>5 14 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 13 4 4 -1.</_>
     <_>8 13 2 2 2.</_>
     <_>10 15 2 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 2 12 -1.</_>
     <_>3 6 1 6 2.</_>
     <_>4 12 1 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 2 4 -1.</_>
     <_>7 7 1 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 3 16 -1.</_>
     <_>9 10 3 8 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 3 2 -1.</_>
     <_>6 7 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 4 11 -1.</_>
     <_>6 8 2 11 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 4 8 -1.</_>
     <_>3 5 2 4 2.</_>
     <_>5 9 2 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 8 15 -1.</_>
     <_>9 10 8 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 6 3 -1.</_>
     <_>5 5 2 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 2 2 -1.</_>
     <_>7 6 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 10 10 -1.</_>
     <_>0 6 5 5 2.</_>
     <_>5 11 5 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 1 18 -1.</_>
     <_>1 9 1 9 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 14 1 6 -1.</_>
     <_>0 17 1 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 13 6 -1.</_>
     <_>0 5 13 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 16 3 3 -1.</_>
     <_>12 17 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 7 4 3 -1.</_>
     <_>14 7 2 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 15 1 2 -1.</_>
     <_>0 16 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 8 19 -1.</_>
     <_>15 0 4 19 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 15 1 2 -1.</_>
     <_>0 16 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 16 11 3 -1.</_>
     <_>3 17 11 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 18 2 2 -1.</_>
     <_>18 18 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 16 1 3 -1.</_>
     <_>15 17 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 16 11 3 -1.</_>
     <_>0 17 11 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 9 3 2 -1.</_>
     <_>11 9 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 4 1 -1.</_>
     <_>12 7 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 3 13 -1.</_>
     <_>12 0 1 13 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 16 2 -1.</_>
     <_>11 2 8 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 3 7 -1.</_>
     <_>12 0 1 7 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 15 1 3 -1.</_>
     <_>7 16 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 14 1 3 -1.</_>
     <_>15 15 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 5 9 -1.</_>
     <_>1 6 5 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 12 9 -1.</_>
     <_>5 13 12 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 4 8 -1.</_>
     <_>1 12 2 4 2.</_>
     <_>3 16 2 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 3 1 -1.</_>
     <_>2 10 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 13 6 2 -1.</_>
     <_>7 13 3 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 14 20 -1.</_>
     <_>7 0 7 20 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 1 6 -1.</_>
     <_>0 11 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 2 3 -1.</_>
     <_>8 5 1 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 6 3 -1.</_>
     <_>6 6 2 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 6 11 -1.</_>
     <_>10 4 3 11 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 14 2 3 -1.</_>
     <_>15 15 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 2 1 18 -1.</_>
     <_>15 11 1 9 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 0 3 10 -1.</_>
     <_>15 5 3 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 19 3 -1.</_>
     <_>1 1 19 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 4 6 -1.</_>
     <_>1 8 4 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 10 3 4 -1.</_>
     <_>14 10 1 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 8 11 -1.</_>
     <_>13 4 4 11 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 9 8 9 -1.</_>
     <_>3 12 8 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 12 4 3 -1.</_>
     <_>4 13 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 4 3 -1.</_>
     <_>2 13 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 17 3 3 -1.</_>
     <_>14 17 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 14 4 2 -1.</_>
     <_>7 14 2 1 2.</_>
     <_>9 15 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 6 4 -1.</_>
     <_>12 4 2 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 7 9 -1.</_>
     <_>1 7 7 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 16 7 2 -1.</_>
     <_>1 17 7 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 4 14 -1.</_>
     <_>3 13 4 7 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 1 9 -1.</_>
     <_>6 11 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 6 10 -1.</_>
     <_>2 10 3 5 2.</_>
     <_>5 15 3 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 16 1 2 -1.</_>
     <_>2 17 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 15 8 4 -1.</_>
     <_>12 15 4 2 2.</_>
     <_>16 17 4 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 10 2 -1.</_>
     <_>10 8 10 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 6 3 6 -1.</_>
     <_>14 8 3 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 10 10 -1.</_>
     <_>1 2 5 5 2.</_>
     <_>6 7 5 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 16 2 4 -1.</_>
     <_>17 18 2 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 10 3 10 -1.</_>
     <_>9 10 1 10 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 4 9 -1.</_>
     <_>8 7 4 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 6 8 -1.</_>
     <_>0 7 3 4 2.</_>
     <_>3 11 3 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 3 11 -1.</_>
     <_>4 4 1 11 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 6 1 -1.</_>
     <_>4 0 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 12 2 -1.</_>
     <_>2 3 12 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 1 3 19 -1.</_>
     <_>18 1 1 19 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 16 1 2 -1.</_>
     <_>2 17 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 14 6 6 -1.</_>
     <_>3 14 3 3 2.</_>
     <_>6 17 3 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 14 2 6 -1.</_>
     <_>10 17 2 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 3 3 -1.</_>
     <_>2 7 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 16 2 -1.</_>
     <_>2 9 16 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 16 1 3 -1.</_>
     <_>10 17 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 3 4 16 -1.</_>
     <_>17 3 2 16 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 6 4 9 -1.</_>
     <_>15 9 4 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 11 6 -1.</_>
     <_>1 9 11 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 10 1 -1.</_>
     <_>9 9 5 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 7 3 -1.</_>
     <_>4 3 7 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 3 3 -1.</_>
     <_>11 2 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 6 17 -1.</_>
     <_>17 0 3 17 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 9 2 -1.</_>
     <_>13 2 3 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 8 2 10 -1.</_>
     <_>11 13 2 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 18 19 -1.</_>
     <_>9 1 9 19 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 3 6 4 -1.</_>
     <_>14 3 3 2 2.</_>
     <_>17 5 3 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 16 10 -1.</_>
     <_>1 13 16 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 9 1 6 -1.</_>
     <_>14 11 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 12 8 -1.</_>
     <_>2 6 6 4 2.</_>
     <_>8 10 6 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 9 3 3 -1.</_>
     <_>2 10 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 3 1 9 -1.</_>
     <_>12 6 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 5 3 -1.</_>
     <_>2 8 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 14 6 -1.</_>
     <_>1 11 14 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 3 6 -1.</_>
     <_>5 4 1 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 6 7 -1.</_>
     <_>7 2 2 7 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 1 12 -1.</_>
     <_>0 7 1 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 6 4 -1.</_>
     <_>10 5 3 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 6 6 -1.</_>
     <_>6 2 6 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 2 6 -1.</_>
     <_>1 3 1 3 2.</_>
     <_>2 6 1 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 13 3 6 -1.</_>
     <_>14 15 3 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 16 20 -1.</_>
     <_>0 10 16 10 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 14 2 -1.</_>
     <_>5 0 7 1 2.</_>
     <_>12 1 7 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 14 1 2 -1.</_>
     <_>7 15 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 14 8 3 -1.</_>
     <_>4 15 8 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 15 8 2 -1.</_>
     <_>0 16 8 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 13 1 6 -1.</_>
     <_>15 16 1 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 2 6 -1.</_>
     <_>3 5 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 4 3 -1.</_>
     <_>2 9 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 16 2 2 -1.</_>
     <_>15 16 1 1 2.</_>
     <_>16 17 1 1 2.</_>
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
     <_>19 3 1 10 -1.</_>
     <_>19 8 1 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 12 4 5 -1.</_>
     <_>15 12 2 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 8 3 12 -1.</_>
     <_>13 8 1 12 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 6 5 -1.</_>
     <_>8 10 2 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 12 2 6 -1.</_>
     <_>10 12 1 3 2.</_>
     <_>11 15 1 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 15 2 2 -1.</_>
     <_>4 15 1 1 2.</_>
     <_>5 16 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>19 18 1 2 -1.</_>
     <_>19 19 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 4 2 -1.</_>
     <_>7 1 2 2 2.</_>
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
     <_>3 7 6 5 -1.</_>
     <_>5 7 2 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 16 1 3 -1.</_>
     <_>13 17 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 2 10 -1.</_>
     <_>5 2 1 10 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 14 18 -1.</_>
     <_>9 0 7 18 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 10 6 -1.</_>
     <_>9 5 5 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 3 20 -1.</_>
     <_>3 10 3 10 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 5 10 -1.</_>
     <_>3 9 5 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 3 2 -1.</_>
     <_>1 10 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 2 10 -1.</_>
     <_>1 8 1 5 2.</_>
     <_>2 13 1 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 0 4 1 -1.</_>
     <_>18 0 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 3 4 -1.</_>
     <_>1 12 1 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 4 18 -1.</_>
     <_>3 6 4 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 8 4 -1.</_>
     <_>8 6 4 2 2.</_>
     <_>12 8 4 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 0 3 18 -1.</_>
     <_>16 9 3 9 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 19 12 1 -1.</_>
     <_>6 19 6 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 6 3 3 -1.</_>
     <_>14 6 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 4 6 -1.</_>
     <_>2 3 4 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 9 6 10 -1.</_>
     <_>15 9 3 10 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 10 9 -1.</_>
     <_>6 12 10 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 6 14 -1.</_>
     <_>3 0 3 14 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 18 2 2 -1.</_>
     <_>1 18 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 6 3 -1.</_>
     <_>3 10 3 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 13 15 -1.</_>
     <_>7 9 13 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 19 15 1 -1.</_>
     <_>5 19 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 13 6 4 -1.</_>
     <_>7 13 3 2 2.</_>
     <_>10 15 3 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 14 1 2 -1.</_>
     <_>0 15 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 8 3 -1.</_>
     <_>1 13 8 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 16 1 4 -1.</_>
     <_>14 18 1 2 2.</_>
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
     <_>4 6 10 6 -1.</_>
     <_>9 6 5 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 18 2 -1.</_>
     <_>7 0 6 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 4 11 -1.</_>
     <_>2 1 2 11 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 12 2 3 -1.</_>
     <_>15 13 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 6 3 -1.</_>
     <_>2 10 2 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 2 2 -1.</_>
     <_>4 1 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 9 9 -1.</_>
     <_>4 7 9 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 12 3 6 -1.</_>
     <_>10 15 3 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 14 20 -1.</_>
     <_>7 0 7 20 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 12 3 3 -1.</_>
     <_>15 13 3 1 3.</_>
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
     <_>9 3 4 4 -1.</_>
     <_>9 3 2 2 2.</_>
     <_>11 5 2 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 6 1 -1.</_>
     <_>11 4 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 9 4 -1.</_>
     <_>14 4 3 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 14 1 2 -1.</_>
     <_>0 15 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 16 7 -1.</_>
     <_>8 0 8 7 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 8 3 12 -1.</_>
     <_>12 8 1 12 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 11 5 3 -1.</_>
     <_>2 12 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 15 4 2 -1.</_>
     <_>12 15 2 1 2.</_>
     <_>14 16 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 4 6 -1.</_>
     <_>3 0 2 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 8 18 -1.</_>
     <_>1 7 8 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 15 6 -1.</_>
     <_>0 5 15 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 4 12 -1.</_>
     <_>4 5 4 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 11 6 3 -1.</_>
     <_>2 12 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 14 12 1 -1.</_>
     <_>9 14 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 7 3 3 -1.</_>
     <_>11 8 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 5 6 -1.</_>
     <_>0 9 5 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 6 6 -1.</_>
     <_>10 11 2 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 0 2 9 -1.</_>
     <_>13 3 2 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 2 8 -1.</_>
     <_>6 1 1 4 2.</_>
     <_>7 5 1 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 2 6 -1.</_>
     <_>7 6 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 5 9 -1.</_>
     <_>2 8 5 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 17 2 2 -1.</_>
     <_>0 18 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 15 4 2 -1.</_>
     <_>6 16 4 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 11 1 2 -1.</_>
     <_>12 12 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 15 3 2 -1.</_>
     <_>6 16 3 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 15 2 1 -1.</_>
     <_>14 15 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 6 2 -1.</_>
     <_>8 11 3 1 2.</_>
     <_>11 12 3 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 13 12 -1.</_>
     <_>4 9 13 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 3 9 -1.</_>
     <_>8 4 3 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 8 1 3 -1.</_>
     <_>13 9 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 4 6 -1.</_>
     <_>2 10 4 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 20 9 -1.</_>
     <_>0 14 20 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 18 9 2 -1.</_>
     <_>3 18 3 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 1 3 -1.</_>
     <_>0 2 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 3 3 -1.</_>
     <_>10 7 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 12 6 6 -1.</_>
     <_>5 15 6 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 16 20 -1.</_>
     <_>1 10 16 10 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 1 3 -1.</_>
     <_>0 4 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 7 6 -1.</_>
     <_>7 5 7 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 13 1 6 -1.</_>
     <_>11 16 1 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 13 3 3 -1.</_>
     <_>3 13 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 14 1 6 -1.</_>
     <_>12 16 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 11 3 4 -1.</_>
     <_>3 11 1 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 3 5 -1.</_>
     <_>6 9 1 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 17 3 3 -1.</_>
     <_>11 17 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 6 12 -1.</_>
     <_>6 4 2 12 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 6 4 -1.</_>
     <_>6 6 2 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 3 6 -1.</_>
     <_>11 0 1 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 2 2 -1.</_>
     <_>2 6 1 1 2.</_>
     <_>3 7 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 10 6 8 -1.</_>
     <_>15 10 2 8 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 15 1 3 -1.</_>
     <_>8 16 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 18 3 -1.</_>
     <_>8 5 6 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 16 19 -1.</_>
     <_>9 0 8 19 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 15 6 5 -1.</_>
     <_>9 15 2 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 3 6 -1.</_>
     <_>7 9 1 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 2 8 -1.</_>
     <_>8 7 1 8 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 10 11 -1.</_>
     <_>9 4 5 11 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 17 10 2 -1.</_>
     <_>0 18 10 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 12 10 -1.</_>
     <_>2 15 12 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 6 12 -1.</_>
     <_>1 11 6 4 3.</_>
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
     <_>3 8 2 4 -1.</_>
     <_>3 10 2 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 12 4 4 -1.</_>
     <_>9 12 2 2 2.</_>
     <_>11 14 2 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 9 6 8 -1.</_>
     <_>5 9 3 8 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 8 3 -1.</_>
     <_>0 8 8 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 11 10 1 -1.</_>
     <_>7 11 5 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 20 1 -1.</_>
     <_>10 6 10 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 4 3 7 -1.</_>
     <_>16 4 1 7 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 10 1 3 -1.</_>
     <_>13 11 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 7 20 -1.</_>
     <_>1 10 7 10 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 10 1 3 -1.</_>
     <_>14 11 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 18 20 -1.</_>
     <_>7 0 6 20 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 3 3 -1.</_>
     <_>8 0 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 8 3 -1.</_>
     <_>6 4 8 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 1 9 -1.</_>
     <_>0 8 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 9 6 3 -1.</_>
     <_>11 9 3 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 6 2 -1.</_>
     <_>5 9 6 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 16 18 1 -1.</_>
     <_>9 16 9 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 2 6 -1.</_>
     <_>8 11 1 3 2.</_>
     <_>9 14 1 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 11 6 4 -1.</_>
     <_>8 11 3 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 9 9 -1.</_>
     <_>3 8 3 9 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 5 14 -1.</_>
     <_>7 11 5 7 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 15 20 -1.</_>
     <_>2 10 15 10 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 13 3 1 -1.</_>
     <_>13 13 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 2 1 -1.</_>
     <_>9 7 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 16 2 -1.</_>
     <_>1 1 16 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 4 12 -1.</_>
     <_>7 4 2 6 2.</_>
     <_>9 10 2 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 6 8 -1.</_>
     <_>8 3 3 8 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 18 10 2 -1.</_>
     <_>5 19 10 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 5 10 -1.</_>
     <_>4 9 5 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 3 6 15 -1.</_>
     <_>17 3 3 15 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 0 2 5 -1.</_>
     <_>19 0 1 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 14 1 3 -1.</_>
     <_>8 15 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 9 3 3 -1.</_>
     <_>4 9 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 4 4 -1.</_>
     <_>9 10 2 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 4 5 3 -1.</_>
     <_>14 5 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 14 1 3 -1.</_>
     <_>7 15 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 14 9 4 -1.</_>
     <_>6 14 3 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 10 5 -1.</_>
     <_>5 0 5 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 5 5 2 -1.</_>
     <_>15 6 5 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 4 4 -1.</_>
     <_>2 9 4 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 13 2 2 -1.</_>
     <_>12 13 1 1 2.</_>
     <_>13 14 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 12 2 -1.</_>
     <_>14 8 6 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 10 3 8 -1.</_>
     <_>14 10 1 8 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 18 20 -1.</_>
     <_>1 10 18 10 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 1 14 -1.</_>
     <_>9 10 1 7 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 2 14 -1.</_>
     <_>1 1 1 14 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 2 6 -1.</_>
     <_>0 11 1 3 2.</_>
     <_>1 14 1 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 2 10 -1.</_>
     <_>8 4 1 5 2.</_>
     <_>9 9 1 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 9 4 3 -1.</_>
     <_>14 10 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 5 10 -1.</_>
     <_>9 5 5 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 12 1 3 -1.</_>
     <_>11 13 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 6 8 -1.</_>
     <_>6 4 3 4 2.</_>
     <_>9 8 3 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 1 6 -1.</_>
     <_>0 12 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 7 3 -1.</_>
     <_>5 7 7 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 4 2 -1.</_>
     <_>10 6 2 1 2.</_>
     <_>12 7 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 6 3 1 -1.</_>
     <_>13 6 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 9 4 -1.</_>
     <_>7 6 3 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 13 18 -1.</_>
     <_>0 8 13 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 10 9 -1.</_>
     <_>5 8 5 9 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 6 1 -1.</_>
     <_>6 2 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 2 2 -1.</_>
     <_>4 7 1 1 2.</_>
     <_>5 8 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 6 2 -1.</_>
     <_>3 0 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 14 4 4 -1.</_>
     <_>14 16 4 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 2 2 -1.</_>
     <_>4 7 1 1 2.</_>
     <_>5 8 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 16 10 2 -1.</_>
     <_>9 17 10 1 2.</_>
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
     <_>1 0 2 5 -1.</_>
     <_>2 0 1 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 6 8 -1.</_>
     <_>3 3 3 8 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 8 4 -1.</_>
     <_>1 1 4 2 2.</_>
     <_>5 3 4 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 14 3 6 -1.</_>
     <_>15 16 3 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 14 2 6 -1.</_>
     <_>17 16 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 12 2 2 -1.</_>
     <_>9 12 1 1 2.</_>
     <_>10 13 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 3 2 -1.</_>
     <_>1 10 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 4 4 -1.</_>
     <_>8 11 2 2 2.</_>
     <_>10 13 2 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 14 1 3 -1.</_>
     <_>5 15 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 0 3 2 -1.</_>
     <_>17 0 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 10 2 -1.</_>
     <_>7 0 5 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 1 -1.</_>
     <_>13 0 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 14 2 2 -1.</_>
     <_>6 14 1 1 2.</_>
     <_>7 15 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 4 9 -1.</_>
     <_>5 13 4 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 3 6 8 -1.</_>
     <_>16 3 2 8 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 4 2 3 -1.</_>
     <_>15 5 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 3 7 -1.</_>
     <_>1 3 1 7 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 12 2 3 -1.</_>
     <_>14 12 1 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 13 3 2 -1.</_>
     <_>15 13 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 4 2 16 -1.</_>
     <_>15 12 2 8 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 14 3 6 -1.</_>
     <_>8 14 1 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 8 3 -1.</_>
     <_>0 11 8 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 13 3 -1.</_>
     <_>3 11 13 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 10 5 3 -1.</_>
     <_>9 11 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 11 1 4 -1.</_>
     <_>11 13 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 5 8 -1.</_>
     <_>6 11 5 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 1 9 -1.</_>
     <_>4 11 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 10 6 -1.</_>
     <_>1 8 5 3 2.</_>
     <_>6 11 5 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 7 3 1 -1.</_>
     <_>15 7 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 6 4 6 -1.</_>
     <_>12 6 2 3 2.</_>
     <_>14 9 2 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 11 2 3 -1.</_>
     <_>15 12 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 7 6 -1.</_>
     <_>7 8 7 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 3 6 -1.</_>
     <_>15 0 1 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 16 8 4 -1.</_>
     <_>7 16 4 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 11 6 3 -1.</_>
     <_>9 12 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 0 1 6 -1.</_>
     <_>18 2 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 15 6 2 -1.</_>
     <_>5 15 3 1 2.</_>
     <_>8 16 3 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 13 4 3 -1.</_>
     <_>3 14 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 0 2 2 -1.</_>
     <_>18 1 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 13 7 3 -1.</_>
     <_>3 14 7 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 14 3 6 -1.</_>
     <_>9 14 1 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 18 18 -1.</_>
     <_>10 0 9 18 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 12 3 8 -1.</_>
     <_>7 12 1 8 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 11 4 4 -1.</_>
     <_>14 11 2 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 3 6 -1.</_>
     <_>3 4 1 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
  </features>
 </cascade>
</opencv_storage>
