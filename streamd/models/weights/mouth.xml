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
    <maxWeakCount>11</maxWeakCount>
    <stageThreshold>-1.2732747793197632</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>0 -1 0 -0.05699708312749863</internalNodes>
      <leafValues>0.6131354570388794 -0.6131354570388794</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1 -0.008521856740117073</internalNodes>
      <leafValues>0.4918487071990967 -0.4918487071990967</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 2 0.012258624657988548</internalNodes>
      <leafValues>-0.381496399641037 0.381496399641037</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 3 -0.014353619888424873</internalNodes>
      <leafValues>0.35503089427948 -0.35503089427948</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 4 0.005865409504622221</internalNodes>
      <leafValues>-0.3586276173591614 0.3586276173591614</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 5 -0.004383995197713375</internalNodes>
      <leafValues>0.3113713562488556 -0.3113713562488556</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 6 -0.006328563205897808</internalNodes>
      <leafValues>0.27115780115127563 -0.27115780115127563</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 7 -0.3563705086708069</internalNodes>
      <leafValues>-0.29616567492485046 0.29616567492485046</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 8 0.007623833604156971</internalNodes>
      <leafValues>-0.22652468085289001 0.22652468085289001</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 9 0.0006447327323257923</internalNodes>
      <leafValues>0.2685137391090393 -0.2685137391090393</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 10 -0.006350340321660042</internalNodes>
      <leafValues>0.26540809869766235 -0.26540809869766235</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>52</maxWeakCount>
    <stageThreshold>-1.5852940082550049</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>0 -1 11 -0.029953118413686752</internalNodes>
      <leafValues>0.4108247458934784 -0.4108247458934784</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 12 -0.014433132484555244</internalNodes>
      <leafValues>0.32901662588119507 -0.32901662588119507</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 13 -0.026290010660886765</internalNodes>
      <leafValues>0.30671459436416626 -0.30671459436416626</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 14 0.0035450144205242395</internalNodes>
      <leafValues>-0.2672692835330963 0.2672692835330963</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 15 -0.0020980972331017256</internalNodes>
      <leafValues>0.2654222548007965 -0.2654222548007965</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 16 0.006633030250668526</internalNodes>
      <leafValues>-0.25579068064689636 0.25579068064689636</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 17 0.002066668588668108</internalNodes>
      <leafValues>0.3117322623729706 -0.3117322623729706</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 18 0.006303069181740284</internalNodes>
      <leafValues>-0.2563774883747101 0.2563774883747101</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 19 0.0003271268797107041</internalNodes>
      <leafValues>0.23820455372333527 -0.23820455372333527</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 20 0.004574423655867577</internalNodes>
      <leafValues>-0.2263999879360199 0.2263999879360199</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 21 -0.0012487737694755197</internalNodes>
      <leafValues>0.22815380990505219 -0.22815380990505219</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 22 0.00014038660447113216</internalNodes>
      <leafValues>0.22493770718574524 -0.22493770718574524</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 23 0.00690077617764473</internalNodes>
      <leafValues>-0.20945411920547485 0.20945411920547485</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 24 -0.02759479731321335</internalNodes>
      <leafValues>-0.2312660962343216 0.2312660962343216</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 25 -0.012753690592944622</internalNodes>
      <leafValues>0.25078099966049194 -0.25078099966049194</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 26 0.0007505288813263178</internalNodes>
      <leafValues>-0.19648240506649017 0.19648240506649017</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 27 -0.00151425926014781</internalNodes>
      <leafValues>0.18566875159740448 -0.18566875159740448</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 28 -0.010164032690227032</internalNodes>
      <leafValues>0.22400981187820435 -0.22400981187820435</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 29 -0.008979620411992073</internalNodes>
      <leafValues>-0.18119168281555176 0.18119168281555176</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 30 0.004519457463175058</internalNodes>
      <leafValues>-0.2235880345106125 0.2235880345106125</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 31 0.007581319194287062</internalNodes>
      <leafValues>0.17349545657634735 -0.17349545657634735</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 32 0.004280285909771919</internalNodes>
      <leafValues>-0.20910392701625824 0.20910392701625824</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 33 0.0075415922328829765</internalNodes>
      <leafValues>-0.16553932428359985 0.16553932428359985</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 34 0.05242966115474701</internalNodes>
      <leafValues>0.1706906110048294 -0.1706906110048294</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 35 0.013735268265008926</internalNodes>
      <leafValues>-0.2173488587141037 0.2173488587141037</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 36 -0.27154797315597534</internalNodes>
      <leafValues>-0.1738407015800476 0.1738407015800476</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 37 -0.014936508610844612</internalNodes>
      <leafValues>0.18989400565624237 -0.18989400565624237</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 38 0.02418678253889084</internalNodes>
      <leafValues>0.16393311321735382 -0.16393311321735382</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 39 0.004405289422720671</internalNodes>
      <leafValues>-0.18004252016544342 0.18004252016544342</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 40 0.002088308334350586</internalNodes>
      <leafValues>-0.15303507447242737 0.15303507447242737</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 41 0.00043763837311416864</internalNodes>
      <leafValues>0.15939895808696747 -0.15939895808696747</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 42 -0.00252674613147974</internalNodes>
      <leafValues>0.16155119240283966 -0.16155119240283966</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 43 -0.0016733119264245033</internalNodes>
      <leafValues>-0.14832352101802826 0.14832352101802826</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 44 0.12221087515354156</internalNodes>
      <leafValues>-0.17748257517814636 0.17748257517814636</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 45 -0.005030354484915733</internalNodes>
      <leafValues>-0.15558752417564392 0.15558752417564392</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 46 0.0021517123095691204</internalNodes>
      <leafValues>-0.169540137052536 0.169540137052536</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 47 -0.005056890659034252</internalNodes>
      <leafValues>0.15855634212493896 -0.15855634212493896</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 48 0.0006006748881191015</internalNodes>
      <leafValues>0.1705981194972992 -0.1705981194972992</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 49 -0.06407488882541656</internalNodes>
      <leafValues>0.15107181668281555 -0.15107181668281555</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 50 -0.002279960084706545</internalNodes>
      <leafValues>-0.14743785560131073 0.14743785560131073</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 51 0.0159982331097126</internalNodes>
      <leafValues>-0.17538805305957794 0.17538805305957794</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 52 -0.004744849167764187</internalNodes>
      <leafValues>-0.15206855535507202 0.15206855535507202</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 53 0.003381524933502078</internalNodes>
      <leafValues>-0.15901419520378113 0.15901419520378113</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 54 0.0005449986783787608</internalNodes>
      <leafValues>-0.15921397507190704 0.15921397507190704</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 55 0.29422053694725037</internalNodes>
      <leafValues>0.1422601342201233 -0.1422601342201233</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 56 -0.033039070665836334</internalNodes>
      <leafValues>0.15605199337005615 -0.15605199337005615</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 57 0.019413549453020096</internalNodes>
      <leafValues>0.14464275538921356 -0.14464275538921356</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 58 0.003961037844419479</internalNodes>
      <leafValues>-0.16281180083751678 0.16281180083751678</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 59 -0.07277514040470123</internalNodes>
      <leafValues>-0.1366051435470581 0.1366051435470581</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 60 0.010136667639017105</internalNodes>
      <leafValues>-0.14198024570941925 0.14198024570941925</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 61 -0.00019625126151368022</internalNodes>
      <leafValues>-0.14971224963665009 0.14971224963665009</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 62 0.028905581682920456</internalNodes>
      <leafValues>-0.13192996382713318 0.13192996382713318</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>99</maxWeakCount>
    <stageThreshold>-1.4328473806381226</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>0 -1 63 -0.11728502810001373</internalNodes>
      <leafValues>0.3199562728404999 -0.3199562728404999</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 64 -0.0022931338753551245</internalNodes>
      <leafValues>0.29997140169143677 -0.29997140169143677</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 65 0.013194283470511436</internalNodes>
      <leafValues>-0.26080620288848877 0.26080620288848877</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 66 -0.010669621638953686</internalNodes>
      <leafValues>0.22488120198249817 -0.22488120198249817</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 67 -0.003294088877737522</internalNodes>
      <leafValues>0.2431291788816452 -0.2431291788816452</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 68 0.010999362915754318</internalNodes>
      <leafValues>-0.2375078797340393 0.2375078797340393</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 69 -0.0013641042169183493</internalNodes>
      <leafValues>0.2268771380186081 -0.2268771380186081</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 70 -0.010312026366591454</internalNodes>
      <leafValues>0.22712840139865875 -0.22712840139865875</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 71 -6.792854401282966e-05</internalNodes>
      <leafValues>0.20922201871871948 -0.20922201871871948</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 72 -0.008606231771409512</internalNodes>
      <leafValues>0.19437004625797272 -0.19437004625797272</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 73 -0.009457286447286606</internalNodes>
      <leafValues>-0.22019097208976746 0.22019097208976746</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 74 0.006962633691728115</internalNodes>
      <leafValues>-0.2307136058807373 0.2307136058807373</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 75 -0.0029763709753751755</internalNodes>
      <leafValues>0.20321208238601685 -0.20321208238601685</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 76 -0.001362897688522935</internalNodes>
      <leafValues>0.18425926566123962 -0.18425926566123962</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 77 -0.011078448966145515</internalNodes>
      <leafValues>0.17418278753757477 -0.17418278753757477</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 78 -0.3273354172706604</internalNodes>
      <leafValues>-0.21311649680137634 0.21311649680137634</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 79 -0.0009455967228859663</internalNodes>
      <leafValues>0.18291029334068298 -0.18291029334068298</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 80 -0.015204265713691711</internalNodes>
      <leafValues>0.15588879585266113 -0.15588879585266113</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 81 -0.20245996117591858</internalNodes>
      <leafValues>-0.1980336606502533 0.1980336606502533</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 82 0.008313588798046112</internalNodes>
      <leafValues>-0.18120725452899933 0.18120725452899933</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 83 -0.008472923189401627</internalNodes>
      <leafValues>-0.15642288327217102 0.15642288327217102</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 84 0.009738568216562271</internalNodes>
      <leafValues>-0.18223837018013 0.18223837018013</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 85 -0.014186853542923927</internalNodes>
      <leafValues>0.17554756999015808 -0.17554756999015808</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 86 -0.0066003454849123955</internalNodes>
      <leafValues>-0.18879200518131256 0.18879200518131256</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 87 -0.007748724892735481</internalNodes>
      <leafValues>0.17271959781646729 -0.17271959781646729</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 88 -0.0030746283009648323</internalNodes>
      <leafValues>0.1560971736907959 -0.1560971736907959</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 89 -0.03757656365633011</internalNodes>
      <leafValues>0.17263856530189514 -0.17263856530189514</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 90 0.16761517524719238</internalNodes>
      <leafValues>-0.16634950041770935 0.16634950041770935</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 91 0.02120254561305046</internalNodes>
      <leafValues>0.17052710056304932 -0.17052710056304932</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 92 -0.02741636335849762</internalNodes>
      <leafValues>0.1623147577047348 -0.1623147577047348</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 93 0.0020510824397206306</internalNodes>
      <leafValues>0.13933199644088745 -0.13933199644088745</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 94 -0.0405534952878952</internalNodes>
      <leafValues>0.1624239683151245 -0.1624239683151245</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 95 0.002646134002134204</internalNodes>
      <leafValues>-0.13643036782741547 0.13643036782741547</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 96 -0.0013888194225728512</internalNodes>
      <leafValues>-0.14045774936676025 0.14045774936676025</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 97 0.0032337806187570095</internalNodes>
      <leafValues>-0.17452342808246613 0.17452342808246613</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 98 -0.02386965975165367</internalNodes>
      <leafValues>0.1287902444601059 -0.1287902444601059</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 99 -0.006709042005240917</internalNodes>
      <leafValues>-0.15608686208724976 0.15608686208724976</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 100 0.2765197157859802</internalNodes>
      <leafValues>-0.1521473377943039 0.1521473377943039</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 101 -0.006786048877984285</internalNodes>
      <leafValues>0.14916956424713135 -0.14916956424713135</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 102 -0.14063873887062073</internalNodes>
      <leafValues>0.13305193185806274 -0.13305193185806274</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 103 -0.014473321847617626</internalNodes>
      <leafValues>-0.1350652128458023 0.1350652128458023</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 104 0.005572318099439144</internalNodes>
      <leafValues>-0.13228186964988708 0.13228186964988708</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 105 -0.00043287896551191807</internalNodes>
      <leafValues>-0.13511493802070618 0.13511493802070618</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 106 0.002079308032989502</internalNodes>
      <leafValues>-0.13209597766399384 0.13209597766399384</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 107 0.0020878883078694344</internalNodes>
      <leafValues>-0.12676618993282318 0.12676618993282318</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 108 0.0025414731353521347</internalNodes>
      <leafValues>0.1375952810049057 -0.1375952810049057</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 109 -0.007767718285322189</internalNodes>
      <leafValues>0.14815673232078552 -0.14815673232078552</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 110 -0.01065901480615139</internalNodes>
      <leafValues>0.13615916669368744 -0.13615916669368744</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 111 0.018821338191628456</internalNodes>
      <leafValues>0.1584448665380478 -0.1584448665380478</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 112 0.0014129786286503077</internalNodes>
      <leafValues>-0.14446566998958588 0.14446566998958588</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 113 0.002691093133762479</internalNodes>
      <leafValues>-0.13032585382461548 0.13032585382461548</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 114 0.001594563596881926</internalNodes>
      <leafValues>-0.1316656917333603 0.1316656917333603</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 115 0.05593523755669594</internalNodes>
      <leafValues>0.15526574850082397 -0.15526574850082397</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 116 0.0015375094953924417</internalNodes>
      <leafValues>-0.13733017444610596 0.13733017444610596</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 117 -0.00929315946996212</internalNodes>
      <leafValues>0.12926164269447327 -0.12926164269447327</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 118 0.08783550560474396</internalNodes>
      <leafValues>0.12303575128316879 -0.12303575128316879</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 119 -0.004279539920389652</internalNodes>
      <leafValues>0.1388234943151474 -0.1388234943151474</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 120 0.0006009808857925236</internalNodes>
      <leafValues>0.12686751782894135 -0.12686751782894135</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 121 -0.003792935749515891</internalNodes>
      <leafValues>0.13623201847076416 -0.13623201847076416</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 122 0.004605676047503948</internalNodes>
      <leafValues>-0.13002008199691772 0.13002008199691772</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 123 0.0033506928011775017</internalNodes>
      <leafValues>0.1384965181350708 -0.1384965181350708</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 124 0.009015386924147606</internalNodes>
      <leafValues>-0.12933854758739471 0.12933854758739471</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 125 0.0009810647461563349</internalNodes>
      <leafValues>0.12121547013521194 -0.12121547013521194</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 126 0.00354926404543221</internalNodes>
      <leafValues>-0.12524986267089844 0.12524986267089844</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 127 0.0006786644225940108</internalNodes>
      <leafValues>-0.11499407142400742 0.11499407142400742</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 128 -0.002111202571541071</internalNodes>
      <leafValues>-0.11979982256889343 0.11979982256889343</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 129 -0.17147445678710938</internalNodes>
      <leafValues>0.14768311381340027 -0.14768311381340027</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 130 -0.003969924990087748</internalNodes>
      <leafValues>0.12399933487176895 -0.12399933487176895</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 131 0.0013376877177506685</internalNodes>
      <leafValues>0.11860246956348419 -0.11860246956348419</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 132 0.0019870814867317677</internalNodes>
      <leafValues>-0.11157655715942383 0.11157655715942383</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 133 -0.11514998972415924</internalNodes>
      <leafValues>-0.10634022206068039 0.10634022206068039</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 134 -0.0047136712819337845</internalNodes>
      <leafValues>0.14834795892238617 -0.14834795892238617</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 135 0.00259481742978096</internalNodes>
      <leafValues>-0.11488411575555801 0.11488411575555801</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 136 0.0016959921922534704</internalNodes>
      <leafValues>0.14275239408016205 -0.14275239408016205</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 137 -0.0008150440407916903</internalNodes>
      <leafValues>0.12681929767131805 -0.12681929767131805</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 138 0.002734396606683731</internalNodes>
      <leafValues>-0.11648254841566086 0.11648254841566086</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 139 0.004074932541698217</internalNodes>
      <leafValues>0.11836188286542892 -0.11836188286542892</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 140 0.007953811436891556</internalNodes>
      <leafValues>-0.13355624675750732 0.13355624675750732</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 141 0.0021620355546474457</internalNodes>
      <leafValues>0.11825822293758392 -0.11825822293758392</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 142 0.014903077855706215</internalNodes>
      <leafValues>-0.1373560130596161 0.1373560130596161</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 143 -0.001576981507241726</internalNodes>
      <leafValues>0.11820666491985321 -0.11820666491985321</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 144 -0.004386759363114834</internalNodes>
      <leafValues>-0.12654128670692444 0.12654128670692444</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 145 -0.0011709098471328616</internalNodes>
      <leafValues>0.1358889639377594 -0.1358889639377594</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 146 -0.005216535180807114</internalNodes>
      <leafValues>0.127170592546463 -0.127170592546463</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 147 -0.0006313094054348767</internalNodes>
      <leafValues>-0.12401802092790604 0.12401802092790604</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 148 -0.008518274873495102</internalNodes>
      <leafValues>0.12752516567707062 -0.12752516567707062</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 149 0.028916969895362854</internalNodes>
      <leafValues>-0.10491320490837097 0.10491320490837097</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 150 -0.004056146368384361</internalNodes>
      <leafValues>-0.1337415874004364 0.1337415874004364</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 151 -0.010346692986786366</internalNodes>
      <leafValues>0.13148733973503113 -0.13148733973503113</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 152 -0.00031074724392965436</internalNodes>
      <leafValues>-0.1269499957561493 0.1269499957561493</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 153 0.11934205889701843</internalNodes>
      <leafValues>0.11961884051561356 -0.11961884051561356</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 154 0.01627958007156849</internalNodes>
      <leafValues>-0.13151738047599792 0.13151738047599792</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 155 -0.0056141940876841545</internalNodes>
      <leafValues>0.11482702195644379 -0.11482702195644379</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 156 -0.005357425659894943</internalNodes>
      <leafValues>-0.12824442982673645 0.12824442982673645</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 157 -0.016836751252412796</internalNodes>
      <leafValues>0.13556456565856934 -0.13556456565856934</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 158 0.021427474915981293</internalNodes>
      <leafValues>0.12009651213884354 -0.12009651213884354</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 159 0.013766954652965069</internalNodes>
      <leafValues>-0.12454042583703995 0.12454042583703995</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 160 -0.021311398595571518</internalNodes>
      <leafValues>-0.12469058483839035 0.12469058483839035</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 161 0.005928665399551392</internalNodes>
      <leafValues>-0.11271405965089798 0.11271405965089798</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>100</maxWeakCount>
    <stageThreshold>-1.4491066932678223</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>0 -1 162 -0.018639251589775085</internalNodes>
      <leafValues>0.2920677959918976 -0.2920677959918976</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 163 -0.006680516060441732</internalNodes>
      <leafValues>0.2290448546409607 -0.2290448546409607</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 164 0.000394611299270764</internalNodes>
      <leafValues>-0.23274843394756317 0.23274843394756317</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 165 -0.014041086658835411</internalNodes>
      <leafValues>0.2209259271621704 -0.2209259271621704</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 166 -0.012072344310581684</internalNodes>
      <leafValues>0.2195827066898346 -0.2195827066898346</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 167 -0.013091586530208588</internalNodes>
      <leafValues>0.1988111138343811 -0.1988111138343811</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 168 0.0007791254902258515</internalNodes>
      <leafValues>0.2006469964981079 -0.2006469964981079</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 169 0.005890402942895889</internalNodes>
      <leafValues>-0.18873894214630127 0.18873894214630127</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 170 -0.00035203731385990977</internalNodes>
      <leafValues>0.19946682453155518 -0.19946682453155518</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 171 0.019458845257759094</internalNodes>
      <leafValues>-0.16573181748390198 0.16573181748390198</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 172 -0.13160686194896698</internalNodes>
      <leafValues>-0.2027115523815155 0.2027115523815155</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 173 0.012903505936264992</internalNodes>
      <leafValues>-0.1779087781906128 0.1779087781906128</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 174 0.0015772600891068578</internalNodes>
      <leafValues>0.16620945930480957 -0.16620945930480957</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 175 -0.009206497110426426</internalNodes>
      <leafValues>0.17947514355182648 -0.17947514355182648</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 176 0.002104796003550291</internalNodes>
      <leafValues>-0.16502469778060913 0.16502469778060913</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 177 0.00036786842974834144</internalNodes>
      <leafValues>0.14372727274894714 -0.14372727274894714</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 178 0.013637088239192963</internalNodes>
      <leafValues>-0.15720538794994354 0.15720538794994354</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 179 -0.004420044831931591</internalNodes>
      <leafValues>-0.16805873811244965 0.16805873811244965</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 180 -0.008807370439171791</internalNodes>
      <leafValues>0.16747283935546875 -0.16747283935546875</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 181 -0.001796242082491517</internalNodes>
      <leafValues>-0.13436263799667358 0.13436263799667358</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 182 0.2906903624534607</internalNodes>
      <leafValues>-0.1658763885498047 0.1658763885498047</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 183 -0.07468312978744507</internalNodes>
      <leafValues>0.1508595049381256 -0.1508595049381256</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 184 -0.006643183995038271</internalNodes>
      <leafValues>0.15709267556667328 -0.15709267556667328</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 185 -0.02014133147895336</internalNodes>
      <leafValues>0.15600262582302094 -0.15600262582302094</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 186 -0.017380347475409508</internalNodes>
      <leafValues>0.13347725570201874 -0.13347725570201874</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 187 0.005557427182793617</internalNodes>
      <leafValues>-0.14446231722831726 0.14446231722831726</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 188 -0.23391664028167725</internalNodes>
      <leafValues>-0.13122233748435974 0.13122233748435974</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 189 0.0066609736531972885</internalNodes>
      <leafValues>-0.14888522028923035 0.14888522028923035</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 190 -0.00976782850921154</internalNodes>
      <leafValues>-0.131377175450325 0.131377175450325</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 191 0.01719704456627369</internalNodes>
      <leafValues>-0.14727142453193665 0.14727142453193665</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 192 -0.004235108382999897</internalNodes>
      <leafValues>-0.13632693886756897 0.13632693886756897</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 193 0.004714393988251686</internalNodes>
      <leafValues>-0.13094833493232727 0.13094833493232727</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 194 -0.01424202136695385</internalNodes>
      <leafValues>0.1300642490386963 -0.1300642490386963</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 195 0.02908077836036682</internalNodes>
      <leafValues>0.1256999969482422 -0.1256999969482422</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 196 -0.3461148142814636</internalNodes>
      <leafValues>0.12994079291820526 -0.12994079291820526</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 197 -8.965776942204684e-05</internalNodes>
      <leafValues>0.13360854983329773 -0.13360854983329773</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 198 0.0011911027831956744</internalNodes>
      <leafValues>-0.12981007993221283 0.12981007993221283</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 199 -0.01635725051164627</internalNodes>
      <leafValues>-0.12894831597805023 0.12894831597805023</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 200 -0.010701218619942665</internalNodes>
      <leafValues>0.12974849343299866 -0.12974849343299866</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 201 -0.005712886806577444</internalNodes>
      <leafValues>0.12461110204458237 -0.12461110204458237</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 202 -0.009400907903909683</internalNodes>
      <leafValues>-0.13900607824325562 0.13900607824325562</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 203 -0.013093579560518265</internalNodes>
      <leafValues>0.13678383827209473 -0.13678383827209473</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 204 0.006751386448740959</internalNodes>
      <leafValues>-0.11219396442174911 0.11219396442174911</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 205 -0.0007594147464260459</internalNodes>
      <leafValues>-0.12340036034584045 0.12340036034584045</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 206 -0.042902957648038864</internalNodes>
      <leafValues>0.1258659064769745 -0.1258659064769745</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 207 0.2886800169944763</internalNodes>
      <leafValues>0.14316613972187042 -0.14316613972187042</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 208 -0.009306078776717186</internalNodes>
      <leafValues>0.13691185414791107 -0.13691185414791107</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 209 0.0031311376951634884</internalNodes>
      <leafValues>0.12006688117980957 -0.12006688117980957</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 210 0.10693569481372833</internalNodes>
      <leafValues>-0.13214778900146484 0.13214778900146484</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 211 -0.005945402197539806</internalNodes>
      <leafValues>-0.12186529487371445 0.12186529487371445</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 212 -0.006517048459500074</internalNodes>
      <leafValues>0.13732047379016876 -0.13732047379016876</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 213 0.007632633671164513</internalNodes>
      <leafValues>-0.11662537604570389 0.11662537604570389</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 214 0.0016402129549533129</internalNodes>
      <leafValues>0.12172948569059372 -0.12172948569059372</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 215 0.0031296785455197096</internalNodes>
      <leafValues>-0.12937864661216736 0.12937864661216736</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 216 -0.005774669349193573</internalNodes>
      <leafValues>0.11401879787445068 -0.11401879787445068</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 217 -0.006734280847012997</internalNodes>
      <leafValues>-0.1281527578830719 0.1281527578830719</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 218 -0.07709453254938126</internalNodes>
      <leafValues>0.12509508430957794 -0.12509508430957794</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 219 -0.0013112507294863462</internalNodes>
      <leafValues>-0.12190403044223785 0.12190403044223785</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 220 -0.004925861023366451</internalNodes>
      <leafValues>0.12465506047010422 -0.12465506047010422</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 221 -0.007515826262533665</internalNodes>
      <leafValues>0.10114657133817673 -0.10114657133817673</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 222 0.1494455486536026</internalNodes>
      <leafValues>0.14076535403728485 -0.14076535403728485</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 223 0.004897383973002434</internalNodes>
      <leafValues>-0.10720696300268173 0.10720696300268173</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 224 0.040363989770412445</internalNodes>
      <leafValues>0.12753966450691223 -0.12753966450691223</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 225 -0.006833776831626892</internalNodes>
      <leafValues>0.1275307536125183 -0.1275307536125183</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 226 -0.004463843535631895</internalNodes>
      <leafValues>-0.11053052544593811 0.11053052544593811</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 227 -0.0035370769910514355</internalNodes>
      <leafValues>0.12419509887695312 -0.12419509887695312</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 228 -0.00577715877443552</internalNodes>
      <leafValues>-0.10118651390075684 0.10118651390075684</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 229 0.1643177568912506</internalNodes>
      <leafValues>-0.11353358626365662 0.11353358626365662</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 230 -0.002255144063383341</internalNodes>
      <leafValues>-0.11357633024454117 0.11357633024454117</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 231 -0.01069905236363411</internalNodes>
      <leafValues>0.13030220568180084 -0.13030220568180084</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 232 -0.0004194486537016928</internalNodes>
      <leafValues>0.11054592579603195 -0.11054592579603195</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 233 -0.013950626365840435</internalNodes>
      <leafValues>0.09929829090833664 -0.09929829090833664</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 234 0.006109435111284256</internalNodes>
      <leafValues>0.1211111918091774 -0.1211111918091774</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 235 -0.022046243771910667</internalNodes>
      <leafValues>0.12950709462165833 -0.12950709462165833</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 236 0.004231913015246391</internalNodes>
      <leafValues>-0.11427251994609833 0.11427251994609833</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 237 -0.0018725275294855237</internalNodes>
      <leafValues>-0.1217791885137558 0.1217791885137558</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 238 -0.3464372754096985</internalNodes>
      <leafValues>0.11284010112285614 -0.11284010112285614</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 239 0.0154238510876894</internalNodes>
      <leafValues>0.11888141930103302 -0.11888141930103302</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 240 0.004069127142429352</internalNodes>
      <leafValues>-0.10433898866176605 0.10433898866176605</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 241 0.009297404438257217</internalNodes>
      <leafValues>0.11795955151319504 -0.11795955151319504</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 242 -0.04029426351189613</internalNodes>
      <leafValues>0.12794001400470734 -0.12794001400470734</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 243 0.0017617791891098022</internalNodes>
      <leafValues>-0.12585735321044922 0.12585735321044922</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 244 0.003943052142858505</internalNodes>
      <leafValues>0.10714662820100784 -0.10714662820100784</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 245 0.014493456110358238</internalNodes>
      <leafValues>-0.12385167181491852 0.12385167181491852</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 246 0.001092809601686895</internalNodes>
      <leafValues>0.10911377519369125 -0.10911377519369125</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 247 0.038123562932014465</internalNodes>
      <leafValues>-0.10481055080890656 0.10481055080890656</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 248 0.0017259885789826512</internalNodes>
      <leafValues>0.11189019680023193 -0.11189019680023193</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 249 0.005299051757901907</internalNodes>
      <leafValues>-0.11354464292526245 0.11354464292526245</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 250 -0.002384868450462818</internalNodes>
      <leafValues>0.1039392501115799 -0.1039392501115799</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 251 0.007889185100793839</internalNodes>
      <leafValues>0.12404491007328033 -0.12404491007328033</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 252 -0.030748052522540092</internalNodes>
      <leafValues>0.11642980575561523 -0.11642980575561523</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 253 0.0096878781914711</internalNodes>
      <leafValues>0.11070888489484787 -0.11070888489484787</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 254 -0.005907330196350813</internalNodes>
      <leafValues>0.11036619544029236 -0.11036619544029236</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 255 0.0026901536621153355</internalNodes>
      <leafValues>-0.10453342646360397 0.10453342646360397</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 256 0.005433676764369011</internalNodes>
      <leafValues>0.11129526048898697 -0.11129526048898697</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 257 0.0407133512198925</internalNodes>
      <leafValues>-0.11243800818920135 0.11243800818920135</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 258 -0.009307760745286942</internalNodes>
      <leafValues>-0.11598093807697296 0.11598093807697296</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 259 0.057688094675540924</internalNodes>
      <leafValues>-0.10980035364627838 0.10980035364627838</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 260 -3.744891000678763e-05</internalNodes>
      <leafValues>-0.10577445477247238 0.10577445477247238</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 261 0.06974616646766663</internalNodes>
      <leafValues>-0.10840114206075668 0.10840114206075668</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>100</maxWeakCount>
    <stageThreshold>-1.4086697101593018</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>0 -1 262 -0.018747534602880478</internalNodes>
      <leafValues>0.2595975697040558 -0.2595975697040558</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 263 -0.04860837757587433</internalNodes>
      <leafValues>0.23537807166576385 -0.23537807166576385</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 264 0.005637661553919315</internalNodes>
      <leafValues>-0.1999836266040802 0.1999836266040802</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 265 -0.0011273175477981567</internalNodes>
      <leafValues>0.17863957583904266 -0.17863957583904266</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 266 -0.017383504658937454</internalNodes>
      <leafValues>0.19253847002983093 -0.19253847002983093</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 267 0.007848426699638367</internalNodes>
      <leafValues>0.18560899794101715 -0.18560899794101715</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 268 -0.01769741252064705</internalNodes>
      <leafValues>0.18619753420352936 -0.18619753420352936</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 269 -0.0001888281258288771</internalNodes>
      <leafValues>0.17287009954452515 -0.17287009954452515</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 270 -0.0023127449676394463</internalNodes>
      <leafValues>0.15369494259357452 -0.15369494259357452</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 271 -0.0111301951110363</internalNodes>
      <leafValues>-0.16565252840518951 0.16565252840518951</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 272 -0.01781042478978634</internalNodes>
      <leafValues>0.17180955410003662 -0.17180955410003662</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 273 -0.013315128162503242</internalNodes>
      <leafValues>0.13824811577796936 -0.13824811577796936</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 274 5.961838542134501e-05</internalNodes>
      <leafValues>0.14135229587554932 -0.14135229587554932</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 275 0.016361428424715996</internalNodes>
      <leafValues>-0.13158757984638214 0.13158757984638214</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 276 0.013322175480425358</internalNodes>
      <leafValues>0.16707347333431244 -0.16707347333431244</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 277 -0.015148473903536797</internalNodes>
      <leafValues>0.1621178388595581 -0.1621178388595581</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 278 -0.00013192940969020128</internalNodes>
      <leafValues>0.15328402817249298 -0.15328402817249298</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 279 -0.004440048709511757</internalNodes>
      <leafValues>-0.13510379195213318 0.13510379195213318</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 280 -0.01517568901181221</internalNodes>
      <leafValues>0.1528761237859726 -0.1528761237859726</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 281 -0.00025683757849037647</internalNodes>
      <leafValues>-0.1291588693857193 0.1291588693857193</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 282 -0.008231855928897858</internalNodes>
      <leafValues>0.13328450918197632 -0.13328450918197632</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 283 0.20918545126914978</internalNodes>
      <leafValues>0.14076340198516846 -0.14076340198516846</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 284 0.24566954374313354</internalNodes>
      <leafValues>-0.1488187462091446 0.1488187462091446</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 285 -0.0029213186353445053</internalNodes>
      <leafValues>0.12541334331035614 -0.12541334331035614</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 286 -0.0020252522081136703</internalNodes>
      <leafValues>0.1196800246834755 -0.1196800246834755</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 287 0.0036789244040846825</internalNodes>
      <leafValues>0.13841383159160614 -0.13841383159160614</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 288 0.010476124472916126</internalNodes>
      <leafValues>-0.1472558230161667 0.1472558230161667</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 289 -0.003092092229053378</internalNodes>
      <leafValues>-0.1375252604484558 0.1375252604484558</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 290 -0.037220485508441925</internalNodes>
      <leafValues>0.15621444582939148 -0.15621444582939148</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 291 0.009045392274856567</internalNodes>
      <leafValues>-0.13591060042381287 0.13591060042381287</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 292 9.100702300202101e-05</internalNodes>
      <leafValues>0.12500211596488953 -0.12500211596488953</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 293 -0.15329107642173767</internalNodes>
      <leafValues>0.12916317582130432 -0.12916317582130432</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 294 0.005079763941466808</internalNodes>
      <leafValues>0.1304057538509369 -0.1304057538509369</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 295 0.006192925851792097</internalNodes>
      <leafValues>-0.13740763068199158 0.13740763068199158</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 296 -0.01913432404398918</internalNodes>
      <leafValues>0.13251914083957672 -0.13251914083957672</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 297 0.0390302911400795</internalNodes>
      <leafValues>-0.11788967996835709 0.11788967996835709</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 298 -0.3845198154449463</internalNodes>
      <leafValues>-0.1500844955444336 0.1500844955444336</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 299 -0.009761575609445572</internalNodes>
      <leafValues>0.14276932179927826 -0.14276932179927826</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 300 -0.009468676522374153</internalNodes>
      <leafValues>0.12016817927360535 -0.12016817927360535</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 301 0.014944668859243393</internalNodes>
      <leafValues>0.1587846726179123 -0.1587846726179123</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 302 0.0009572579292580485</internalNodes>
      <leafValues>-0.12530693411827087 0.12530693411827087</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 303 0.0044370307587087154</internalNodes>
      <leafValues>-0.11772743612527847 0.11772743612527847</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 304 -0.009471690282225609</internalNodes>
      <leafValues>-0.13013087213039398 0.13013087213039398</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 305 -0.048221275210380554</internalNodes>
      <leafValues>0.12612858414649963 -0.12612858414649963</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 306 -0.0005068859900347888</internalNodes>
      <leafValues>0.11411269009113312 -0.11411269009113312</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 307 0.00017772489809431136</internalNodes>
      <leafValues>-0.12085441499948502 0.12085441499948502</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 308 0.003856969065964222</internalNodes>
      <leafValues>-0.10939042270183563 0.10939042270183563</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 309 0.07888458669185638</internalNodes>
      <leafValues>0.12887772917747498 -0.12887772917747498</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 310 0.003398215165361762</internalNodes>
      <leafValues>-0.1152803897857666 0.1152803897857666</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 311 0.0005388663848862052</internalNodes>
      <leafValues>-0.11241372674703598 0.11241372674703598</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 312 -0.02631625160574913</internalNodes>
      <leafValues>-0.10751635581254959 0.10751635581254959</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 313 0.011222127825021744</internalNodes>
      <leafValues>-0.1174645870923996 0.1174645870923996</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 314 -0.008444838225841522</internalNodes>
      <leafValues>-0.118538498878479 0.118538498878479</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 315 -0.4261306822299957</internalNodes>
      <leafValues>0.134800523519516 -0.134800523519516</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 316 0.0013061575591564178</internalNodes>
      <leafValues>0.11974074691534042 -0.11974074691534042</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 317 0.11042305082082748</internalNodes>
      <leafValues>-0.12119347602128983 0.12119347602128983</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 318 0.0014845948899164796</internalNodes>
      <leafValues>-0.11140126734972 0.11140126734972</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 319 -0.00861632451415062</internalNodes>
      <leafValues>0.11322230100631714 -0.11322230100631714</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 320 -0.025455394759774208</internalNodes>
      <leafValues>0.10536818951368332 -0.10536818951368332</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 321 0.001957361586391926</internalNodes>
      <leafValues>0.11647633463144302 -0.11647633463144302</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 322 0.015561403706669807</internalNodes>
      <leafValues>-0.11982908844947815 0.11982908844947815</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 323 -0.005381210241466761</internalNodes>
      <leafValues>0.12605728209018707 -0.12605728209018707</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 324 -0.03970415145158768</internalNodes>
      <leafValues>-0.13850253820419312 0.13850253820419312</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 325 -0.009451640769839287</internalNodes>
      <leafValues>0.11869208514690399 -0.11869208514690399</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 326 -0.004002036526799202</internalNodes>
      <leafValues>0.11509227752685547 -0.11509227752685547</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 327 0.007377604953944683</internalNodes>
      <leafValues>0.12189468741416931 -0.12189468741416931</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 328 0.005108371376991272</internalNodes>
      <leafValues>-0.1258687973022461 0.1258687973022461</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 329 -0.0005349465645849705</internalNodes>
      <leafValues>-0.11676476150751114 0.11676476150751114</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 330 -0.0026391451247036457</internalNodes>
      <leafValues>0.12027725577354431 -0.12027725577354431</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 331 0.00011453800107119605</internalNodes>
      <leafValues>0.10593785345554352 -0.10593785345554352</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 332 -0.0037331695202738047</internalNodes>
      <leafValues>0.11255472898483276 -0.11255472898483276</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 333 0.018150705844163895</internalNodes>
      <leafValues>-0.09499955177307129 0.09499955177307129</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 334 -0.0012942214962095022</internalNodes>
      <leafValues>-0.12451171875 0.12451171875</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 335 0.005649488419294357</internalNodes>
      <leafValues>-0.1125575602054596 0.1125575602054596</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 336 0.006104515865445137</internalNodes>
      <leafValues>0.10451237112283707 -0.10451237112283707</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 337 0.005425076931715012</internalNodes>
      <leafValues>-0.11819830536842346 0.11819830536842346</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 338 0.0021040714345872402</internalNodes>
      <leafValues>-0.10119275748729706 0.10119275748729706</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 339 0.03375529125332832</internalNodes>
      <leafValues>-0.088490329682827 0.088490329682827</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 340 0.0029920064844191074</internalNodes>
      <leafValues>0.12930645048618317 -0.12930645048618317</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 341 -0.3792310059070587</internalNodes>
      <leafValues>0.10845043510198593 -0.10845043510198593</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 342 -0.023049699142575264</internalNodes>
      <leafValues>-0.11459316313266754 0.11459316313266754</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 343 0.038225993514060974</internalNodes>
      <leafValues>-0.1075446605682373 0.1075446605682373</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 344 0.0028755811508744955</internalNodes>
      <leafValues>0.1165284514427185 -0.1165284514427185</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 345 -0.008890125900506973</internalNodes>
      <leafValues>0.11545862257480621 -0.11545862257480621</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 346 -0.0004713870584964752</internalNodes>
      <leafValues>0.10657995194196701 -0.10657995194196701</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 347 -0.0024523823522031307</internalNodes>
      <leafValues>0.10393338650465012 -0.10393338650465012</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 348 -0.009159624576568604</internalNodes>
      <leafValues>-0.11121587455272675 0.11121587455272675</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 349 0.006082654930651188</internalNodes>
      <leafValues>-0.10485832393169403 0.10485832393169403</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 350 -0.0004101599915884435</internalNodes>
      <leafValues>-0.09694339334964752 0.09694339334964752</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 351 -0.0011265352368354797</internalNodes>
      <leafValues>0.09576823562383652 -0.09576823562383652</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 352 -0.0013081724755465984</internalNodes>
      <leafValues>-0.10607629269361496 0.10607629269361496</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 353 -0.017868056893348694</internalNodes>
      <leafValues>0.10424217581748962 -0.10424217581748962</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 354 0.1728793978691101</internalNodes>
      <leafValues>0.1055309921503067 -0.1055309921503067</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 355 -0.003942194394767284</internalNodes>
      <leafValues>0.10620300471782684 -0.10620300471782684</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 356 0.0004883907968178391</internalNodes>
      <leafValues>-0.10291586071252823 0.10291586071252823</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 357 -0.045646555721759796</internalNodes>
      <leafValues>0.08454706519842148 -0.08454706519842148</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 358 0.053255923092365265</internalNodes>
      <leafValues>0.12439967691898346 -0.12439967691898346</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 359 0.006383396685123444</internalNodes>
      <leafValues>-0.11769423633813858 0.11769423633813858</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 360 -0.14479181170463562</internalNodes>
      <leafValues>0.09894566982984543 -0.09894566982984543</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 361 0.0030586058273911476</internalNodes>
      <leafValues>-0.09420949965715408 0.09420949965715408</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>100</maxWeakCount>
    <stageThreshold>-1.3011904954910278</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>0 -1 362 -0.015921639278531075</internalNodes>
      <leafValues>0.2243340015411377 -0.2243340015411377</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 363 0.004697357304394245</internalNodes>
      <leafValues>-0.22481095790863037 0.22481095790863037</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 364 -0.0011660493910312653</internalNodes>
      <leafValues>0.20619986951351166 -0.20619986951351166</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 365 -0.010121803730726242</internalNodes>
      <leafValues>0.17731092870235443 -0.17731092870235443</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 366 -0.013743388466536999</internalNodes>
      <leafValues>0.16691802442073822 -0.16691802442073822</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 367 -0.017579007893800735</internalNodes>
      <leafValues>0.18580181896686554 -0.18580181896686554</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 368 -0.01651589199900627</internalNodes>
      <leafValues>0.1699705272912979 -0.1699705272912979</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 369 -0.0006217161426320672</internalNodes>
      <leafValues>0.1550060212612152 -0.1550060212612152</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 370 0.0020808782428503036</internalNodes>
      <leafValues>-0.1553272157907486 0.1553272157907486</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 371 0.00019418001465965062</internalNodes>
      <leafValues>-0.15618796646595 0.15618796646595</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 372 0.01628078520298004</internalNodes>
      <leafValues>-0.1380922794342041 0.1380922794342041</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 373 -0.007741396315395832</internalNodes>
      <leafValues>-0.18725544214248657 0.18725544214248657</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 374 0.019330162554979324</internalNodes>
      <leafValues>-0.1686038225889206 0.1686038225889206</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 375 -0.021322324872016907</internalNodes>
      <leafValues>-0.15485543012619019 0.15485543012619019</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 376 0.014641566202044487</internalNodes>
      <leafValues>-0.16442424058914185 0.16442424058914185</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 377 -0.05302892625331879</internalNodes>
      <leafValues>-0.15301261842250824 0.15301261842250824</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 378 0.1848461925983429</internalNodes>
      <leafValues>-0.14689768850803375 0.14689768850803375</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 379 -0.04766494035720825</internalNodes>
      <leafValues>0.1230517029762268 -0.1230517029762268</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 380 0.001510404166765511</internalNodes>
      <leafValues>0.15029823780059814 -0.15029823780059814</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 381 -0.020539257675409317</internalNodes>
      <leafValues>0.14946624636650085 -0.14946624636650085</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 382 0.002076451200991869</internalNodes>
      <leafValues>-0.124923475086689 0.124923475086689</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 383 -0.007940676994621754</internalNodes>
      <leafValues>-0.13342943787574768 0.13342943787574768</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 384 0.017947446554899216</internalNodes>
      <leafValues>-0.1359199434518814 0.1359199434518814</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 385 -0.000827532319817692</internalNodes>
      <leafValues>0.12128949165344238 -0.12128949165344238</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 386 0.0015471682418137789</internalNodes>
      <leafValues>0.11590892821550369 -0.11590892821550369</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 387 0.009321536868810654</internalNodes>
      <leafValues>-0.13580255210399628 0.13580255210399628</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 388 -0.0016565951518714428</internalNodes>
      <leafValues>-0.11947862803936005 0.11947862803936005</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 389 -0.003771984949707985</internalNodes>
      <leafValues>0.12043745070695877 -0.12043745070695877</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 390 0.007366660982370377</internalNodes>
      <leafValues>0.1286945343017578 -0.1286945343017578</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 391 -0.007222277112305164</internalNodes>
      <leafValues>0.14606653153896332 -0.14606653153896332</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 392 0.0021116365678608418</internalNodes>
      <leafValues>-0.10917174071073532 0.10917174071073532</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 393 0.0011802329681813717</internalNodes>
      <leafValues>0.13489338755607605 -0.13489338755607605</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 394 -0.00614364817738533</internalNodes>
      <leafValues>0.11108693480491638 -0.11108693480491638</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 395 -0.0003193669253960252</internalNodes>
      <leafValues>-0.11274301260709763 0.11274301260709763</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 396 -0.013100212439894676</internalNodes>
      <leafValues>0.10638836026191711 -0.10638836026191711</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 397 0.002218416426330805</internalNodes>
      <leafValues>0.1277848333120346 -0.1277848333120346</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 398 -0.14162728190422058</internalNodes>
      <leafValues>0.11793480068445206 -0.11793480068445206</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 399 0.0019263186259195209</internalNodes>
      <leafValues>0.12102581560611725 -0.12102581560611725</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 400 0.20480947196483612</internalNodes>
      <leafValues>-0.12654589116573334 0.12654589116573334</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 401 0.03836698830127716</internalNodes>
      <leafValues>0.11149755120277405 -0.11149755120277405</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 402 0.002155861584469676</internalNodes>
      <leafValues>-0.1281227469444275 0.1281227469444275</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 403 0.0008540640701539814</internalNodes>
      <leafValues>-0.1306149661540985 0.1306149661540985</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 404 -0.00230422499589622</internalNodes>
      <leafValues>0.10810037702322006 -0.10810037702322006</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 405 -0.00782657042145729</internalNodes>
      <leafValues>-0.11934585124254227 0.11934585124254227</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 406 -0.02261997014284134</internalNodes>
      <leafValues>0.12889426946640015 -0.12889426946640015</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 407 0.005697145592421293</internalNodes>
      <leafValues>-0.1093941479921341 0.1093941479921341</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 408 0.007319004274904728</internalNodes>
      <leafValues>-0.10407155007123947 0.10407155007123947</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 409 -0.006776067428290844</internalNodes>
      <leafValues>-0.13366104662418365 0.13366104662418365</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 410 0.01009658444672823</internalNodes>
      <leafValues>-0.12478313595056534 0.12478313595056534</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 411 -0.0008621891029179096</internalNodes>
      <leafValues>-0.11821401864290237 0.11821401864290237</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 412 -0.03103649616241455</internalNodes>
      <leafValues>0.10772480815649033 -0.10772480815649033</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 413 0.06449897587299347</internalNodes>
      <leafValues>0.10953471809625626 -0.10953471809625626</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 414 -0.01964171975851059</internalNodes>
      <leafValues>0.12603935599327087 -0.12603935599327087</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 415 0.009695546701550484</internalNodes>
      <leafValues>0.11117632687091827 -0.11117632687091827</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 416 0.021064836531877518</internalNodes>
      <leafValues>-0.12249556928873062 0.12249556928873062</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 417 0.0010690984781831503</internalNodes>
      <leafValues>-0.12323838472366333 0.12323838472366333</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 418 -0.005335576832294464</internalNodes>
      <leafValues>0.09783793985843658 -0.09783793985843658</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 419 -0.027897600084543228</internalNodes>
      <leafValues>-0.1159602627158165 0.1159602627158165</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 420 0.013026096858084202</internalNodes>
      <leafValues>-0.11796166747808456 0.11796166747808456</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 421 -0.014901027083396912</internalNodes>
      <leafValues>0.10669662803411484 -0.10669662803411484</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 422 -0.002080588834360242</internalNodes>
      <leafValues>-0.1256994903087616 0.1256994903087616</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 423 0.006032457575201988</internalNodes>
      <leafValues>-0.11528099328279495 0.11528099328279495</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 424 0.0014954876387491822</internalNodes>
      <leafValues>-0.10809381306171417 0.10809381306171417</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 425 0.009706586599349976</internalNodes>
      <leafValues>0.11426211893558502 -0.11426211893558502</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 426 -0.006146905943751335</internalNodes>
      <leafValues>0.11646334081888199 -0.11646334081888199</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 427 -0.0015079276636242867</internalNodes>
      <leafValues>-0.11606889963150024 0.11606889963150024</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 428 0.628149151802063</internalNodes>
      <leafValues>-0.10578028857707977 0.10578028857707977</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 429 0.001897226320579648</internalNodes>
      <leafValues>0.12587405741214752 -0.12587405741214752</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 430 -0.05806797370314598</internalNodes>
      <leafValues>0.11749937385320663 -0.11749937385320663</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 431 0.001665295334532857</internalNodes>
      <leafValues>-0.11467137932777405 0.11467137932777405</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 432 -0.007036009803414345</internalNodes>
      <leafValues>-0.12237384170293808 0.12237384170293808</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 433 0.003906695172190666</internalNodes>
      <leafValues>-0.11847926676273346 0.11847926676273346</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 434 0.004698941949754953</internalNodes>
      <leafValues>0.10626588761806488 -0.10626588761806488</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 435 0.016024155542254448</internalNodes>
      <leafValues>-0.11579374969005585 0.11579374969005585</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 436 7.318642019527033e-05</internalNodes>
      <leafValues>0.09761563688516617 -0.09761563688516617</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 437 0.002097278367727995</internalNodes>
      <leafValues>-0.0916815996170044 0.0916815996170044</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 438 0.001326470635831356</internalNodes>
      <leafValues>0.1045699194073677 -0.1045699194073677</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 439 0.0033891061320900917</internalNodes>
      <leafValues>-0.10001321136951447 0.10001321136951447</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 440 -0.004568137694150209</internalNodes>
      <leafValues>0.09229926019906998 -0.09229926019906998</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 441 -0.007853144779801369</internalNodes>
      <leafValues>-0.11691199243068695 0.11691199243068695</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 442 -0.00439799576997757</internalNodes>
      <leafValues>0.11508507281541824 -0.11508507281541824</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 443 -0.4787331819534302</internalNodes>
      <leafValues>-0.10577604919672012 0.10577604919672012</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 444 -0.035602107644081116</internalNodes>
      <leafValues>0.1108907163143158 -0.1108907163143158</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 445 -0.020076919347047806</internalNodes>
      <leafValues>-0.10454535484313965 0.10454535484313965</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 446 0.013722389936447144</internalNodes>
      <leafValues>-0.11387617141008377 0.11387617141008377</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 447 0.00048639357555657625</internalNodes>
      <leafValues>-0.08828384429216385 0.08828384429216385</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 448 -0.013806410133838654</internalNodes>
      <leafValues>0.10560375452041626 -0.10560375452041626</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 449 0.03511064499616623</internalNodes>
      <leafValues>-0.09768923372030258 0.09768923372030258</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 450 -0.003460164414718747</internalNodes>
      <leafValues>-0.10457848757505417 0.10457848757505417</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 451 0.06497390568256378</internalNodes>
      <leafValues>-0.1056622862815857 0.1056622862815857</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 452 0.004839334636926651</internalNodes>
      <leafValues>0.11862268298864365 -0.11862268298864365</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 453 -0.36056947708129883</internalNodes>
      <leafValues>0.09616013616323471 -0.09616013616323471</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 454 0.002803288633003831</internalNodes>
      <leafValues>0.11596367508172989 -0.11596367508172989</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 455 -0.026568574830889702</internalNodes>
      <leafValues>0.10925392061471939 -0.10925392061471939</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 456 -0.002176433801651001</internalNodes>
      <leafValues>-0.10415957868099213 0.10415957868099213</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 457 -0.010194865986704826</internalNodes>
      <leafValues>0.1112748235464096 -0.1112748235464096</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 458 0.0035258736461400986</internalNodes>
      <leafValues>-0.10017691552639008 0.10017691552639008</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 459 0.007476519793272018</internalNodes>
      <leafValues>0.12088540196418762 -0.12088540196418762</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 460 -0.018976852297782898</internalNodes>
      <leafValues>0.10875924676656723 -0.10875924676656723</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 461 -0.0008101355633698404</internalNodes>
      <leafValues>-0.10606999695301056 0.10606999695301056</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>100</maxWeakCount>
    <stageThreshold>-1.2496591806411743</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>0 -1 462 -0.013823788613080978</internalNodes>
      <leafValues>0.23058214783668518 -0.23058214783668518</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 463 -0.006312469020485878</internalNodes>
      <leafValues>0.19817852973937988 -0.19817852973937988</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 464 -0.04332985728979111</internalNodes>
      <leafValues>0.1760341227054596 -0.1760341227054596</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 465 0.002849364187568426</internalNodes>
      <leafValues>-0.17408502101898193 0.17408502101898193</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 466 -0.00013890641275793314</internalNodes>
      <leafValues>0.16576430201530457 -0.16576430201530457</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 467 -0.016787774860858917</internalNodes>
      <leafValues>0.14624254405498505 -0.14624254405498505</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 468 -0.003852206515148282</internalNodes>
      <leafValues>0.17140977084636688 -0.17140977084636688</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 469 0.009690381586551666</internalNodes>
      <leafValues>-0.14067654311656952 0.14067654311656952</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 470 -0.011983305215835571</internalNodes>
      <leafValues>-0.14733746647834778 0.14733746647834778</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 471 -0.032730262726545334</internalNodes>
      <leafValues>0.14870107173919678 -0.14870107173919678</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 472 -0.002793900901451707</internalNodes>
      <leafValues>0.1362343281507492 -0.1362343281507492</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 473 -0.014686720445752144</internalNodes>
      <leafValues>0.1346268206834793 -0.1346268206834793</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 474 -0.10858117043972015</internalNodes>
      <leafValues>-0.1438567042350769 0.1438567042350769</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 475 -0.017675209790468216</internalNodes>
      <leafValues>0.1528666615486145 -0.1528666615486145</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 476 -0.0016786649357527494</internalNodes>
      <leafValues>0.14143335819244385 -0.14143335819244385</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 477 0.010078717023134232</internalNodes>
      <leafValues>-0.12151851505041122 0.12151851505041122</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 478 0.021647224202752113</internalNodes>
      <leafValues>0.15661346912384033 -0.15661346912384033</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 479 0.007685383781790733</internalNodes>
      <leafValues>-0.1234821155667305 0.1234821155667305</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 480 -0.0037395083345472813</internalNodes>
      <leafValues>-0.13006693124771118 0.13006693124771118</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 481 0.38621681928634644</internalNodes>
      <leafValues>-0.119086854159832 0.119086854159832</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 482 0.0031825779005885124</internalNodes>
      <leafValues>0.1273629367351532 -0.1273629367351532</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 483 0.004389142617583275</internalNodes>
      <leafValues>-0.12164853513240814 0.12164853513240814</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 484 -0.0002737146569415927</internalNodes>
      <leafValues>-0.11184468120336533 0.11184468120336533</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 485 -0.006016390863806009</internalNodes>
      <leafValues>0.11328689754009247 -0.11328689754009247</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 486 -0.012375688180327415</internalNodes>
      <leafValues>-0.13291233777999878 0.13291233777999878</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 487 -0.38812774419784546</internalNodes>
      <leafValues>0.1272941529750824 -0.1272941529750824</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 488 0.013109620660543442</internalNodes>
      <leafValues>0.11693359166383743 -0.11693359166383743</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 489 0.015469158068299294</internalNodes>
      <leafValues>-0.12795481085777283 0.12795481085777283</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 490 0.013231281191110611</internalNodes>
      <leafValues>0.11890764534473419 -0.11890764534473419</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 491 0.010416526347398758</internalNodes>
      <leafValues>-0.1279413402080536 0.1279413402080536</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 492 -0.0023551350459456444</internalNodes>
      <leafValues>0.11434801667928696 -0.11434801667928696</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 493 -0.0061515457928180695</internalNodes>
      <leafValues>0.0991205945611 -0.0991205945611</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 494 -0.0013156691566109657</internalNodes>
      <leafValues>-0.11162395030260086 0.11162395030260086</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 495 0.01724795624613762</internalNodes>
      <leafValues>-0.12372825294733047 0.12372825294733047</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 496 -0.0066901338286697865</internalNodes>
      <leafValues>-0.1179267019033432 0.1179267019033432</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 497 -0.012867649085819721</internalNodes>
      <leafValues>0.1240701749920845 -0.1240701749920845</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 498 0.20517510175704956</internalNodes>
      <leafValues>0.11920686811208725 -0.11920686811208725</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 499 -0.022767862305045128</internalNodes>
      <leafValues>0.12292603403329849 -0.12292603403329849</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 500 -0.0018272295128554106</internalNodes>
      <leafValues>0.10218577086925507 -0.10218577086925507</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 501 -0.0033970102667808533</internalNodes>
      <leafValues>0.1044854074716568 -0.1044854074716568</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 502 0.0048498958349227905</internalNodes>
      <leafValues>0.1368725448846817 -0.1368725448846817</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 503 -0.03187309950590134</internalNodes>
      <leafValues>0.117007777094841 -0.117007777094841</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 504 0.0036467507015913725</internalNodes>
      <leafValues>-0.1105920746922493 0.1105920746922493</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 505 -0.00625682482495904</internalNodes>
      <leafValues>0.09756481647491455 -0.09756481647491455</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 506 0.001521980157122016</internalNodes>
      <leafValues>0.12105946987867355 -0.12105946987867355</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 507 -0.05440041422843933</internalNodes>
      <leafValues>0.12423589080572128 -0.12423589080572128</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 508 -0.001986687770113349</internalNodes>
      <leafValues>-0.1314133107662201 0.1314133107662201</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 509 0.35559481382369995</internalNodes>
      <leafValues>-0.10841874033212662 0.10841874033212662</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 510 -0.0007638302631676197</internalNodes>
      <leafValues>-0.12236448377370834 0.12236448377370834</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 511 -0.1227666437625885</internalNodes>
      <leafValues>0.10586702823638916 -0.10586702823638916</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 512 0.0008367639384232461</internalNodes>
      <leafValues>0.11179117113351822 -0.11179117113351822</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 513 0.002277514897286892</internalNodes>
      <leafValues>-0.11231161653995514 0.11231161653995514</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 514 -0.021936513483524323</internalNodes>
      <leafValues>0.10286406427621841 -0.10286406427621841</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 515 0.001802835613489151</internalNodes>
      <leafValues>0.12221481651067734 -0.12221481651067734</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 516 0.006759805604815483</internalNodes>
      <leafValues>-0.11946681141853333 0.11946681141853333</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 517 0.0031319516710937023</internalNodes>
      <leafValues>-0.10072773694992065 0.10072773694992065</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 518 0.059667229652404785</internalNodes>
      <leafValues>0.10790011286735535 -0.10790011286735535</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 519 0.004381987731903791</internalNodes>
      <leafValues>-0.10838299989700317 0.10838299989700317</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 520 -0.003914727829396725</internalNodes>
      <leafValues>-0.1067720502614975 0.1067720502614975</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 521 -0.0022178348153829575</internalNodes>
      <leafValues>0.12834210693836212 -0.12834210693836212</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 522 0.0011039874516427517</internalNodes>
      <leafValues>-0.10133280605077744 0.10133280605077744</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 523 -0.0012030035723000765</internalNodes>
      <leafValues>-0.10040459781885147 0.10040459781885147</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 524 0.012156277894973755</internalNodes>
      <leafValues>-0.10189812630414963 0.10189812630414963</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 525 0.007665746379643679</internalNodes>
      <leafValues>0.11024677753448486 -0.11024677753448486</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 526 -0.03671279549598694</internalNodes>
      <leafValues>0.10044002532958984 -0.10044002532958984</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 527 -0.0008574809180572629</internalNodes>
      <leafValues>-0.10760239511728287 0.10760239511728287</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 528 0.03857343643903732</internalNodes>
      <leafValues>-0.09624381363391876 0.09624381363391876</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 529 -0.011557964608073235</internalNodes>
      <leafValues>0.10735782980918884 -0.10735782980918884</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 530 0.010392764583230019</internalNodes>
      <leafValues>0.11966794729232788 -0.11966794729232788</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 531 0.0645231306552887</internalNodes>
      <leafValues>-0.10970406979322433 0.10970406979322433</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 532 0.014465536922216415</internalNodes>
      <leafValues>0.10723303258419037 -0.10723303258419037</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 533 -0.0025476193986833096</internalNodes>
      <leafValues>0.10360490530729294 -0.10360490530729294</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 534 -0.003244965337216854</internalNodes>
      <leafValues>0.09524247795343399 -0.09524247795343399</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 535 0.0035044620744884014</internalNodes>
      <leafValues>0.1055578887462616 -0.1055578887462616</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 536 0.01008000411093235</internalNodes>
      <leafValues>-0.10001997649669647 0.10001997649669647</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 537 0.0071431659162044525</internalNodes>
      <leafValues>-0.09460888803005219 0.09460888803005219</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 538 -0.011683246120810509</internalNodes>
      <leafValues>-0.11228625476360321 0.11228625476360321</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 539 -0.5519022941589355</internalNodes>
      <leafValues>0.1071171686053276 -0.1071171686053276</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 540 -0.0007655208464711905</internalNodes>
      <leafValues>-0.10336364805698395 0.10336364805698395</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 541 0.0009919453877955675</internalNodes>
      <leafValues>-0.09705930948257446 0.09705930948257446</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 542 0.003934849984943867</internalNodes>
      <leafValues>-0.08928842842578888 0.08928842842578888</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 543 0.003692918922752142</internalNodes>
      <leafValues>0.11274247616529465 -0.11274247616529465</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 544 0.002861719112843275</internalNodes>
      <leafValues>-0.10289124399423599 0.10289124399423599</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 545 -0.00028900266624987125</internalNodes>
      <leafValues>-0.09652061015367508 0.09652061015367508</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 546 0.005340117961168289</internalNodes>
      <leafValues>-0.1017097532749176 0.1017097532749176</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 547 -0.061211757361888885</internalNodes>
      <leafValues>-0.09981539845466614 0.09981539845466614</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 548 -0.00922418013215065</internalNodes>
      <leafValues>0.09198050200939178 -0.09198050200939178</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 549 0.004095819778740406</internalNodes>
      <leafValues>-0.09467006474733353 0.09467006474733353</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 550 0.008630707859992981</internalNodes>
      <leafValues>0.11828538775444031 -0.11828538775444031</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 551 0.043216656893491745</internalNodes>
      <leafValues>-0.10616955161094666 0.10616955161094666</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 552 -0.003523773979395628</internalNodes>
      <leafValues>0.09851185232400894 -0.09851185232400894</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 553 0.034834835678339005</internalNodes>
      <leafValues>0.09972335398197174 -0.09972335398197174</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 554 -0.006564858369529247</internalNodes>
      <leafValues>0.1184319406747818 -0.1184319406747818</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 555 0.007342614699155092</internalNodes>
      <leafValues>-0.09587493538856506 0.09587493538856506</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 556 0.0025432282127439976</internalNodes>
      <leafValues>0.10361504554748535 -0.10361504554748535</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 557 0.05912645533680916</internalNodes>
      <leafValues>-0.10155856609344482 0.10155856609344482</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 558 0.005727237556129694</internalNodes>
      <leafValues>0.10504072904586792 -0.10504072904586792</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 559 0.05438460037112236</internalNodes>
      <leafValues>-0.10095959156751633 0.10095959156751633</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 560 -0.014161370694637299</internalNodes>
      <leafValues>0.0933803990483284 -0.0933803990483284</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 561 -0.005528090056031942</internalNodes>
      <leafValues>0.09027218073606491 -0.09027218073606491</leafValues>
     </_>
    </weakClassifiers>
   </_>
  </stages>
  <features>
   <_>
    <rects>
     <_>1 5 14 6 -1.</_>
     <_>1 7 14 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 4 10 -1.</_>
     <_>0 5 4 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 6 6 -1.</_>
     <_>0 10 3 3 2.</_>
     <_>3 13 3 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 4 10 -1.</_>
     <_>12 5 4 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 3 3 -1.</_>
     <_>7 8 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 8 4 8 -1.</_>
     <_>12 8 2 4 2.</_>
     <_>14 12 2 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 4 3 -1.</_>
     <_>6 8 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 10 14 -1.</_>
     <_>1 7 10 7 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 5 3 -1.</_>
     <_>5 7 5 1 3.</_>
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
     <_>6 6 3 3 -1.</_>
     <_>6 7 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 6 6 -1.</_>
     <_>9 7 6 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 10 6 6 -1.</_>
     <_>10 10 3 3 2.</_>
     <_>13 13 3 3 2.</_>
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
     <_>0 6 2 10 -1.</_>
     <_>0 6 1 5 2.</_>
     <_>1 11 1 5 2.</_>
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
     <_>5 7 3 3 -1.</_>
     <_>5 8 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 4 12 -1.</_>
     <_>12 6 4 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 4 3 -1.</_>
     <_>7 9 4 1 3.</_>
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
     <_>8 6 3 3 -1.</_>
     <_>8 7 3 1 3.</_>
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
     <_>15 14 1 2 -1.</_>
     <_>15 15 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 3 3 -1.</_>
     <_>9 8 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 6 4 -1.</_>
     <_>8 9 2 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 5 3 -1.</_>
     <_>5 8 5 1 3.</_>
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
     <_>0 1 5 10 -1.</_>
     <_>0 6 5 5 2.</_>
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
     <_>4 7 6 3 -1.</_>
     <_>6 7 2 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 4 3 -1.</_>
     <_>2 7 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 2 10 -1.</_>
     <_>6 5 1 5 2.</_>
     <_>7 10 1 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 3 3 -1.</_>
     <_>3 8 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 8 4 -1.</_>
     <_>0 11 4 2 2.</_>
     <_>4 13 4 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 6 15 -1.</_>
     <_>10 5 6 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 6 3 -1.</_>
     <_>5 10 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 7 15 -1.</_>
     <_>0 6 7 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 5 6 -1.</_>
     <_>7 2 5 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 6 8 -1.</_>
     <_>5 8 3 4 2.</_>
     <_>8 12 3 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 4 3 -1.</_>
     <_>5 2 4 1 3.</_>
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
     <_>14 11 2 5 -1.</_>
     <_>15 11 1 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 4 2 -1.</_>
     <_>2 0 2 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 15 3 1 -1.</_>
     <_>9 15 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 14 3 -1.</_>
     <_>8 11 7 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 3 6 -1.</_>
     <_>5 9 1 6 3.</_>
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
     <_>10 6 3 3 -1.</_>
     <_>10 7 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 1 1 4 -1.</_>
     <_>15 3 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 13 14 3 -1.</_>
     <_>7 13 7 3 2.</_>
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
     <_>7 7 4 3 -1.</_>
     <_>7 8 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 3 7 -1.</_>
     <_>9 5 1 7 3.</_>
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
     <_>4 4 1 3 -1.</_>
     <_>4 5 1 1 3.</_>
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
     <_>3 2 7 6 -1.</_>
     <_>3 4 7 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 7 15 -1.</_>
     <_>9 6 7 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 5 2 -1.</_>
     <_>7 5 5 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 1 3 12 -1.</_>
     <_>13 5 3 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 6 2 -1.</_>
     <_>11 0 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 2 7 -1.</_>
     <_>15 0 1 7 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 9 16 -1.</_>
     <_>6 0 3 16 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 14 6 -1.</_>
     <_>1 7 14 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 6 2 10 -1.</_>
     <_>14 6 1 5 2.</_>
     <_>15 11 1 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 4 8 -1.</_>
     <_>0 8 2 4 2.</_>
     <_>2 12 2 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 5 6 -1.</_>
     <_>6 11 5 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 4 10 -1.</_>
     <_>0 5 4 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 4 3 -1.</_>
     <_>7 8 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 0 1 8 -1.</_>
     <_>15 4 1 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 4 3 -1.</_>
     <_>8 8 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 1 4 -1.</_>
     <_>0 14 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 4 3 -1.</_>
     <_>3 7 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 3 9 -1.</_>
     <_>6 6 1 9 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 4 3 -1.</_>
     <_>4 7 4 1 3.</_>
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
     <_>0 0 4 1 -1.</_>
     <_>2 0 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 4 3 -1.</_>
     <_>8 7 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 7 15 -1.</_>
     <_>9 6 7 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 14 2 2 -1.</_>
     <_>14 15 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 6 3 -1.</_>
     <_>6 9 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 13 12 -1.</_>
     <_>3 10 13 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 4 3 -1.</_>
     <_>5 9 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 3 7 -1.</_>
     <_>7 6 1 7 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 5 3 -1.</_>
     <_>4 8 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 5 3 -1.</_>
     <_>4 8 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 9 3 6 -1.</_>
     <_>10 9 1 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 9 1 -1.</_>
     <_>10 0 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 9 1 -1.</_>
     <_>6 0 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 9 12 -1.</_>
     <_>7 6 9 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 10 10 -1.</_>
     <_>7 6 5 10 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 4 8 -1.</_>
     <_>6 6 2 4 2.</_>
     <_>8 10 2 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 9 6 -1.</_>
     <_>3 2 9 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 13 3 2 -1.</_>
     <_>6 13 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 6 6 -1.</_>
     <_>5 5 6 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 4 3 -1.</_>
     <_>10 5 4 1 3.</_>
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
     <_>10 6 2 3 -1.</_>
     <_>10 7 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 4 10 -1.</_>
     <_>10 6 2 10 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 2 8 -1.</_>
     <_>9 7 1 4 2.</_>
     <_>10 11 1 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 14 8 -1.</_>
     <_>8 8 7 8 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 6 12 -1.</_>
     <_>0 6 6 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 14 4 -1.</_>
     <_>8 12 7 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 4 10 -1.</_>
     <_>6 6 2 5 2.</_>
     <_>8 11 2 5 2.</_>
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
     <_>14 0 2 2 -1.</_>
     <_>15 0 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 5 3 -1.</_>
     <_>1 5 5 1 3.</_>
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
     <_>14 4 1 3 -1.</_>
     <_>14 5 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 5 3 -1.</_>
     <_>5 10 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 5 6 -1.</_>
     <_>6 12 5 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 9 15 -1.</_>
     <_>6 5 9 5 3.</_>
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
     <_>10 5 3 3 -1.</_>
     <_>10 6 3 1 3.</_>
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
     <_>0 0 3 9 -1.</_>
     <_>0 3 3 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 1 2 -1.</_>
     <_>4 8 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 3 6 -1.</_>
     <_>4 8 3 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 9 8 -1.</_>
     <_>0 12 9 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 5 3 -1.</_>
     <_>6 11 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 14 2 2 -1.</_>
     <_>10 14 1 1 2.</_>
     <_>11 15 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 6 3 -1.</_>
     <_>3 0 2 3 3.</_>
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
     <_>4 6 3 2 -1.</_>
     <_>5 6 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 6 3 -1.</_>
     <_>6 11 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 12 2 4 -1.</_>
     <_>14 12 1 2 2.</_>
     <_>15 14 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 12 5 3 -1.</_>
     <_>6 13 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 8 3 3 -1.</_>
     <_>12 9 3 1 3.</_>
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
     <_>0 13 16 3 -1.</_>
     <_>8 13 8 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 2 12 -1.</_>
     <_>0 7 2 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 6 -1.</_>
     <_>0 2 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 9 2 2 -1.</_>
     <_>11 10 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 14 6 -1.</_>
     <_>1 7 14 2 3.</_>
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
     <_>7 6 1 3 -1.</_>
     <_>7 7 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 1 3 -1.</_>
     <_>0 1 1 1 3.</_>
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
     <_>2 8 3 2 -1.</_>
     <_>2 9 3 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 4 4 -1.</_>
     <_>12 2 4 2 2.</_>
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
     <_>13 1 1 10 -1.</_>
     <_>13 6 1 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 8 1 -1.</_>
     <_>6 10 4 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 2 3 -1.</_>
     <_>4 8 2 1 3.</_>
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
     <_>10 0 2 1 -1.</_>
     <_>11 0 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 9 2 -1.</_>
     <_>8 0 3 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 14 2 2 -1.</_>
     <_>5 14 1 1 2.</_>
     <_>6 15 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 12 1 -1.</_>
     <_>6 10 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 4 10 -1.</_>
     <_>6 5 2 10 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 12 3 4 -1.</_>
     <_>5 12 1 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 2 6 -1.</_>
     <_>8 4 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 2 4 -1.</_>
     <_>4 3 2 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 9 12 -1.</_>
     <_>0 4 9 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 4 6 -1.</_>
     <_>2 6 4 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 3 2 -1.</_>
     <_>6 6 3 1 2.</_>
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
     <_>4 0 6 4 -1.</_>
     <_>6 0 2 4 3.</_>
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
     <_>6 9 5 3 -1.</_>
     <_>6 10 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 1 2 9 -1.</_>
     <_>13 4 2 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 5 3 -1.</_>
     <_>6 1 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 8 4 8 -1.</_>
     <_>12 8 2 4 2.</_>
     <_>14 12 2 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 5 2 -1.</_>
     <_>1 7 5 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 13 2 3 -1.</_>
     <_>1 13 1 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 5 3 -1.</_>
     <_>9 7 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 4 12 -1.</_>
     <_>12 6 4 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 4 3 -1.</_>
     <_>9 8 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 10 -1.</_>
     <_>1 0 1 10 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 13 11 3 -1.</_>
     <_>5 14 11 1 3.</_>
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
     <_>6 7 5 3 -1.</_>
     <_>6 8 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 14 12 -1.</_>
     <_>0 0 7 6 2.</_>
     <_>7 6 7 6 2.</_>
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
     <_>15 12 1 4 -1.</_>
     <_>15 14 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 6 3 -1.</_>
     <_>4 0 2 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 14 10 2 -1.</_>
     <_>0 14 5 1 2.</_>
     <_>5 15 5 1 2.</_>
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
     <_>3 6 5 3 -1.</_>
     <_>3 7 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 12 3 4 -1.</_>
     <_>6 12 1 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 7 3 -1.</_>
     <_>5 1 7 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 13 3 1 -1.</_>
     <_>9 13 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 12 12 -1.</_>
     <_>7 4 6 12 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 10 8 -1.</_>
     <_>9 8 5 8 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 6 12 -1.</_>
     <_>10 6 6 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 7 6 -1.</_>
     <_>5 2 7 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 6 8 -1.</_>
     <_>0 5 6 4 2.</_>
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
     <_>0 1 5 15 -1.</_>
     <_>0 6 5 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 3 3 -1.</_>
     <_>10 8 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 3 9 -1.</_>
     <_>11 7 1 9 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 6 3 -1.</_>
     <_>5 10 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 2 7 -1.</_>
     <_>15 0 1 7 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 3 3 -1.</_>
     <_>3 8 3 1 3.</_>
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
     <_>4 7 8 8 -1.</_>
     <_>4 7 4 4 2.</_>
     <_>8 11 4 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 12 12 -1.</_>
     <_>8 4 6 12 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 15 2 1 -1.</_>
     <_>15 15 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 10 4 1 -1.</_>
     <_>12 10 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 6 6 -1.</_>
     <_>9 7 2 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 6 2 -1.</_>
     <_>11 0 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 9 2 -1.</_>
     <_>7 0 3 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 3 10 -1.</_>
     <_>7 5 1 10 3.</_>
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
     <_>5 4 5 3 -1.</_>
     <_>5 5 5 1 3.</_>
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
     <_>5 2 5 6 -1.</_>
     <_>5 4 5 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 8 14 -1.</_>
     <_>2 9 8 7 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 2 3 -1.</_>
     <_>4 8 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 2 3 -1.</_>
     <_>14 1 2 1 3.</_>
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
     <_>5 6 3 7 -1.</_>
     <_>6 6 1 7 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 6 3 -1.</_>
     <_>5 0 2 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 7 2 -1.</_>
     <_>1 8 7 1 2.</_>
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
     <_>3 6 2 3 -1.</_>
     <_>3 7 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 2 3 -1.</_>
     <_>4 7 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 3 4 -1.</_>
     <_>5 5 1 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 14 14 2 -1.</_>
     <_>7 14 7 2 2.</_>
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
     <_>7 10 4 3 -1.</_>
     <_>7 11 4 1 3.</_>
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
     <_>0 10 16 6 -1.</_>
     <_>0 13 16 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 2 4 -1.</_>
     <_>2 7 1 2 2.</_>
     <_>3 9 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 16 15 -1.</_>
     <_>0 5 16 5 3.</_>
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
     <_>7 7 2 8 -1.</_>
     <_>7 7 1 4 2.</_>
     <_>8 11 1 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 4 3 -1.</_>
     <_>7 12 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 5 1 6 -1.</_>
     <_>15 7 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 8 14 -1.</_>
     <_>6 0 4 14 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 4 1 3 -1.</_>
     <_>15 5 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 3 3 -1.</_>
     <_>6 8 3 1 3.</_>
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
     <_>5 0 9 3 -1.</_>
     <_>8 0 3 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 2 6 -1.</_>
     <_>7 10 1 3 2.</_>
     <_>8 13 1 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 3 6 -1.</_>
     <_>9 5 3 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 4 3 -1.</_>
     <_>10 6 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 5 1 3 -1.</_>
     <_>15 6 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 12 11 -1.</_>
     <_>9 5 6 11 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 8 14 -1.</_>
     <_>0 7 8 7 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 3 3 -1.</_>
     <_>7 1 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 1 6 -1.</_>
     <_>0 5 1 2 3.</_>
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
     <_>0 9 4 4 -1.</_>
     <_>0 9 2 2 2.</_>
     <_>2 11 2 2 2.</_>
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
     <_>6 0 9 1 -1.</_>
     <_>9 0 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 4 2 -1.</_>
     <_>12 1 4 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 4 6 -1.</_>
     <_>8 3 4 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 3 1 -1.</_>
     <_>6 7 1 1 3.</_>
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
     <_>4 0 6 1 -1.</_>
     <_>6 0 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 3 3 -1.</_>
     <_>1 13 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 4 10 -1.</_>
     <_>0 6 2 5 2.</_>
     <_>2 11 2 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 3 8 -1.</_>
     <_>5 7 1 8 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 2 3 -1.</_>
     <_>8 9 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 3 3 -1.</_>
     <_>10 5 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 3 1 6 -1.</_>
     <_>15 5 1 2 3.</_>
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
     <_>4 7 3 9 -1.</_>
     <_>5 7 1 9 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 6 11 -1.</_>
     <_>9 5 3 11 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 3 9 -1.</_>
     <_>0 10 3 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 12 10 -1.</_>
     <_>6 6 4 10 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 10 6 6 -1.</_>
     <_>10 10 3 3 2.</_>
     <_>13 13 3 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 7 6 -1.</_>
     <_>9 7 7 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 2 10 -1.</_>
     <_>0 6 1 5 2.</_>
     <_>1 11 1 5 2.</_>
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
     <_>4 6 4 3 -1.</_>
     <_>4 7 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 3 8 -1.</_>
     <_>0 6 3 4 2.</_>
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
     <_>15 14 1 2 -1.</_>
     <_>15 15 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 3 3 -1.</_>
     <_>6 11 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 6 3 -1.</_>
     <_>7 7 2 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 9 2 -1.</_>
     <_>10 0 3 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 12 2 -1.</_>
     <_>4 0 4 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 1 2 -1.</_>
     <_>1 1 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 6 3 -1.</_>
     <_>3 8 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 4 6 -1.</_>
     <_>6 10 2 3 2.</_>
     <_>8 13 2 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 3 3 -1.</_>
     <_>7 8 3 1 3.</_>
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
     <_>7 10 2 6 -1.</_>
     <_>7 10 1 3 2.</_>
     <_>8 13 1 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 4 3 -1.</_>
     <_>7 9 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 13 1 3 -1.</_>
     <_>0 14 1 1 3.</_>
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
     <_>7 5 9 10 -1.</_>
     <_>7 10 9 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 12 11 -1.</_>
     <_>8 5 6 11 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 13 2 -1.</_>
     <_>3 1 13 1 2.</_>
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
     <_>8 11 3 3 -1.</_>
     <_>9 11 1 3 3.</_>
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
     <_>8 10 3 5 -1.</_>
     <_>9 10 1 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 4 6 -1.</_>
     <_>9 6 4 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 13 9 3 -1.</_>
     <_>3 13 3 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 8 2 8 -1.</_>
     <_>14 8 1 4 2.</_>
     <_>15 12 1 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 8 11 -1.</_>
     <_>10 5 4 11 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 12 3 4 -1.</_>
     <_>5 12 1 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 4 3 -1.</_>
     <_>2 7 4 1 3.</_>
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
     <_>4 1 4 14 -1.</_>
     <_>6 1 2 14 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 7 15 -1.</_>
     <_>0 5 7 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 5 3 -1.</_>
     <_>5 10 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 3 6 -1.</_>
     <_>6 12 3 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 7 15 -1.</_>
     <_>0 5 7 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 2 3 -1.</_>
     <_>2 8 2 1 3.</_>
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
     <_>0 3 1 6 -1.</_>
     <_>0 5 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 4 6 -1.</_>
     <_>6 5 4 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 2 -1.</_>
     <_>1 0 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 4 1 3 -1.</_>
     <_>12 5 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 3 3 -1.</_>
     <_>3 6 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 9 6 -1.</_>
     <_>0 13 9 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 3 3 -1.</_>
     <_>11 7 3 1 3.</_>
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
     <_>10 3 6 4 -1.</_>
     <_>13 3 3 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 6 2 -1.</_>
     <_>3 1 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 3 5 -1.</_>
     <_>6 4 1 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 14 9 -1.</_>
     <_>9 7 7 9 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 15 3 1 -1.</_>
     <_>9 15 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 11 12 5 -1.</_>
     <_>8 11 6 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 2 2 -1.</_>
     <_>2 9 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 2 4 8 -1.</_>
     <_>11 6 4 4 2.</_>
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
     <_>15 4 1 3 -1.</_>
     <_>15 5 1 1 3.</_>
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
     <_>10 0 6 2 -1.</_>
     <_>12 0 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 6 11 -1.</_>
     <_>9 5 2 11 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 3 3 -1.</_>
     <_>5 6 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 3 3 -1.</_>
     <_>7 8 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 6 -1.</_>
     <_>0 3 2 3 2.</_>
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
     <_>4 10 5 6 -1.</_>
     <_>4 13 5 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 8 4 2 -1.</_>
     <_>11 8 2 1 2.</_>
     <_>13 9 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 2 2 -1.</_>
     <_>14 1 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 6 2 -1.</_>
     <_>3 2 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 6 9 -1.</_>
     <_>2 0 2 9 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 9 1 3 -1.</_>
     <_>15 10 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 4 3 -1.</_>
     <_>6 11 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 2 10 -1.</_>
     <_>5 6 1 5 2.</_>
     <_>6 11 1 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 5 3 -1.</_>
     <_>7 12 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 10 2 -1.</_>
     <_>0 12 5 1 2.</_>
     <_>5 13 5 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 6 10 -1.</_>
     <_>10 6 3 5 2.</_>
     <_>13 11 3 5 2.</_>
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
     <_>1 4 14 12 -1.</_>
     <_>8 4 7 12 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 6 7 -1.</_>
     <_>5 6 2 7 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 15 14 1 -1.</_>
     <_>9 15 7 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 13 3 2 -1.</_>
     <_>13 14 3 1 2.</_>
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
     <_>13 8 2 4 -1.</_>
     <_>13 8 1 2 2.</_>
     <_>14 10 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 6 1 -1.</_>
     <_>10 0 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 3 7 -1.</_>
     <_>11 8 1 7 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 6 1 -1.</_>
     <_>10 0 2 1 3.</_>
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
     <_>2 0 3 1 -1.</_>
     <_>3 0 1 1 3.</_>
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
     <_>4 8 4 3 -1.</_>
     <_>4 9 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 10 8 -1.</_>
     <_>6 12 10 4 2.</_>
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
     <_>4 4 1 3 -1.</_>
     <_>4 5 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 7 6 -1.</_>
     <_>4 4 7 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 8 8 -1.</_>
     <_>1 4 8 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 2 4 -1.</_>
     <_>8 4 2 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 14 12 -1.</_>
     <_>2 6 14 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 2 2 -1.</_>
     <_>7 8 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 7 2 -1.</_>
     <_>8 7 7 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 6 4 -1.</_>
     <_>0 12 3 2 2.</_>
     <_>3 14 3 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 14 3 2 -1.</_>
     <_>13 15 3 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 4 3 -1.</_>
     <_>3 7 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 9 3 -1.</_>
     <_>10 0 3 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 5 10 -1.</_>
     <_>11 5 5 5 2.</_>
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
     <_>0 1 4 1 -1.</_>
     <_>2 1 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 6 2 -1.</_>
     <_>0 11 3 1 2.</_>
     <_>3 12 3 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 15 2 1 -1.</_>
     <_>1 15 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 5 3 -1.</_>
     <_>6 8 5 1 3.</_>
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
     <_>6 8 5 3 -1.</_>
     <_>6 9 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 4 10 -1.</_>
     <_>7 6 2 5 2.</_>
     <_>9 11 2 5 2.</_>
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
     <_>6 2 2 14 -1.</_>
     <_>6 9 2 7 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 14 7 -1.</_>
     <_>8 9 7 7 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 6 12 -1.</_>
     <_>9 2 3 12 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 5 10 -1.</_>
     <_>0 6 5 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 5 6 -1.</_>
     <_>4 2 5 2 3.</_>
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
     <_>8 5 3 8 -1.</_>
     <_>9 5 1 8 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 6 4 -1.</_>
     <_>3 0 2 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 0 3 2 -1.</_>
     <_>13 1 3 1 2.</_>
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
     <_>9 0 6 2 -1.</_>
     <_>11 0 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 2 10 -1.</_>
     <_>15 0 1 10 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 7 4 2 -1.</_>
     <_>11 7 2 1 2.</_>
     <_>13 8 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 9 3 6 -1.</_>
     <_>9 9 1 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 2 3 -1.</_>
     <_>10 8 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 1 3 -1.</_>
     <_>10 8 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 11 2 5 -1.</_>
     <_>15 11 1 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 6 2 -1.</_>
     <_>4 0 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 13 1 3 -1.</_>
     <_>1 14 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 4 3 -1.</_>
     <_>4 9 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 5 1 3 -1.</_>
     <_>15 6 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 14 4 -1.</_>
     <_>7 11 7 4 2.</_>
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
     <_>2 1 8 15 -1.</_>
     <_>6 1 4 15 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 10 15 -1.</_>
     <_>0 5 10 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 2 3 -1.</_>
     <_>8 2 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 4 2 -1.</_>
     <_>8 4 4 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 3 3 -1.</_>
     <_>6 11 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 2 10 -1.</_>
     <_>6 6 1 5 2.</_>
     <_>7 11 1 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 5 6 -1.</_>
     <_>6 12 5 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 3 9 -1.</_>
     <_>2 10 3 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 6 3 -1.</_>
     <_>1 8 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 3 6 -1.</_>
     <_>6 9 1 6 3.</_>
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
     <_>13 4 2 3 -1.</_>
     <_>13 5 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 6 6 -1.</_>
     <_>9 6 6 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 6 16 -1.</_>
     <_>10 8 6 8 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 3 6 -1.</_>
     <_>6 3 3 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 0 1 9 -1.</_>
     <_>15 3 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 4 6 -1.</_>
     <_>4 3 4 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 2 3 -1.</_>
     <_>2 6 2 1 3.</_>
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
     <_>6 6 6 10 -1.</_>
     <_>8 6 2 10 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 13 8 1 -1.</_>
     <_>10 13 4 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 9 4 -1.</_>
     <_>10 1 3 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 2 3 -1.</_>
     <_>1 13 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 5 3 -1.</_>
     <_>1 7 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 1 2 -1.</_>
     <_>5 9 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 1 9 -1.</_>
     <_>0 4 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 3 3 -1.</_>
     <_>5 10 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 2 3 -1.</_>
     <_>0 5 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 16 13 -1.</_>
     <_>8 3 8 13 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 14 3 1 -1.</_>
     <_>10 14 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 8 5 -1.</_>
     <_>10 9 4 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 10 4 1 -1.</_>
     <_>12 10 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 3 8 -1.</_>
     <_>10 8 1 8 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 2 2 -1.</_>
     <_>4 0 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 16 8 -1.</_>
     <_>0 4 16 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 6 3 -1.</_>
     <_>2 0 2 3 3.</_>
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
     <_>7 0 3 4 -1.</_>
     <_>8 0 1 4 3.</_>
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
     <_>1 7 4 2 -1.</_>
     <_>1 7 2 1 2.</_>
     <_>3 8 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 2 3 -1.</_>
     <_>7 8 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 2 8 -1.</_>
     <_>8 5 1 4 2.</_>
     <_>9 9 1 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 1 3 -1.</_>
     <_>8 9 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 10 15 -1.</_>
     <_>6 6 10 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 4 8 -1.</_>
     <_>11 6 2 4 2.</_>
     <_>13 10 2 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 4 6 -1.</_>
     <_>5 5 2 3 2.</_>
     <_>7 8 2 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 6 4 -1.</_>
     <_>10 0 2 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 3 3 -1.</_>
     <_>0 8 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 6 12 -1.</_>
     <_>0 6 6 4 3.</_>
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
     <_>7 7 2 6 -1.</_>
     <_>7 7 1 3 2.</_>
     <_>8 10 1 3 2.</_>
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
     <_>7 6 2 6 -1.</_>
     <_>7 6 1 3 2.</_>
     <_>8 9 1 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 14 7 -1.</_>
     <_>8 9 7 7 2.</_>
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
     <_>1 7 4 8 -1.</_>
     <_>1 7 2 4 2.</_>
     <_>3 11 2 4 2.</_>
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
     <_>9 6 3 3 -1.</_>
     <_>9 7 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 3 3 -1.</_>
     <_>11 7 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 3 4 -1.</_>
     <_>10 4 1 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 9 2 -1.</_>
     <_>8 1 3 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 8 4 3 -1.</_>
     <_>12 9 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 8 4 -1.</_>
     <_>8 11 4 2 2.</_>
     <_>12 13 4 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 5 2 -1.</_>
     <_>11 7 5 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 5 6 -1.</_>
     <_>0 7 5 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 4 4 -1.</_>
     <_>0 11 2 2 2.</_>
     <_>2 13 2 2 2.</_>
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
     <_>5 6 4 3 -1.</_>
     <_>5 7 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 0 3 10 -1.</_>
     <_>13 5 3 5 2.</_>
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
     <_>6 6 4 6 -1.</_>
     <_>6 6 2 3 2.</_>
     <_>8 9 2 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 6 11 -1.</_>
     <_>12 2 2 11 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 14 2 -1.</_>
     <_>1 1 14 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 9 2 -1.</_>
     <_>3 0 3 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 16 10 -1.</_>
     <_>0 1 8 5 2.</_>
     <_>8 6 8 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 4 3 -1.</_>
     <_>5 8 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 14 5 2 -1.</_>
     <_>0 15 5 1 2.</_>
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
     <_>6 4 4 8 -1.</_>
     <_>6 4 2 4 2.</_>
     <_>8 8 2 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 5 3 -1.</_>
     <_>0 7 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 2 8 -1.</_>
     <_>9 7 1 4 2.</_>
     <_>10 11 1 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 12 13 -1.</_>
     <_>7 3 6 13 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 13 3 3 -1.</_>
     <_>10 13 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 2 2 -1.</_>
     <_>3 8 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 15 3 1 -1.</_>
     <_>14 15 1 1 3.</_>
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
     <_>4 5 3 11 -1.</_>
     <_>5 5 1 11 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 14 12 -1.</_>
     <_>8 4 7 12 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 4 14 -1.</_>
     <_>0 7 4 7 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 4 3 -1.</_>
     <_>7 9 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 1 9 -1.</_>
     <_>0 4 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 4 4 -1.</_>
     <_>0 8 2 2 2.</_>
     <_>2 10 2 2 2.</_>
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
     <_>4 0 12 1 -1.</_>
     <_>8 0 4 1 3.</_>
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
     <_>8 7 3 3 -1.</_>
     <_>8 8 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 2 12 -1.</_>
     <_>7 4 1 6 2.</_>
     <_>8 10 1 6 2.</_>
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
     <_>6 6 10 10 -1.</_>
     <_>6 11 10 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 3 6 -1.</_>
     <_>11 6 3 2 3.</_>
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
     <_>7 9 3 3 -1.</_>
     <_>7 10 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 2 8 -1.</_>
     <_>6 8 1 4 2.</_>
     <_>7 12 1 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 6 10 -1.</_>
     <_>2 1 2 10 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 6 3 -1.</_>
     <_>1 5 6 1 3.</_>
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
     <_>15 4 1 3 -1.</_>
     <_>15 5 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 7 6 -1.</_>
     <_>4 4 7 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 4 1 3 -1.</_>
     <_>15 5 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 16 6 -1.</_>
     <_>8 10 8 6 2.</_>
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
     <_>6 8 8 8 -1.</_>
     <_>10 8 4 8 2.</_>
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
     <_>10 9 4 1 -1.</_>
     <_>12 9 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 4 6 -1.</_>
     <_>6 12 4 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 3 1 -1.</_>
     <_>5 6 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 11 4 2 -1.</_>
     <_>6 12 4 1 2.</_>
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
     <_>0 0 5 9 -1.</_>
     <_>0 3 5 3 3.</_>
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
     <_>5 9 3 2 -1.</_>
     <_>6 9 1 2 3.</_>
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
     <_>1 8 3 3 -1.</_>
     <_>1 9 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 2 5 -1.</_>
     <_>1 11 1 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 4 3 -1.</_>
     <_>7 10 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 3 5 -1.</_>
     <_>2 11 1 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 6 10 -1.</_>
     <_>0 6 3 5 2.</_>
     <_>3 11 3 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 1 3 -1.</_>
     <_>1 10 1 1 3.</_>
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
     <_>6 0 6 6 -1.</_>
     <_>6 2 6 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 3 9 -1.</_>
     <_>9 6 1 9 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 8 4 -1.</_>
     <_>5 9 4 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 8 12 -1.</_>
     <_>7 7 8 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 6 1 -1.</_>
     <_>12 0 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 11 9 1 -1.</_>
     <_>6 11 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 4 1 -1.</_>
     <_>2 5 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 6 3 -1.</_>
     <_>7 8 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 9 7 2 -1.</_>
     <_>3 10 7 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 3 11 -1.</_>
     <_>9 2 1 11 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 16 10 -1.</_>
     <_>8 6 8 10 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 9 2 3 -1.</_>
     <_>14 10 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 2 2 -1.</_>
     <_>5 3 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 5 3 -1.</_>
     <_>5 2 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 6 2 -1.</_>
     <_>0 1 6 1 2.</_>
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
     <_>14 12 1 3 -1.</_>
     <_>14 13 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 3 3 -1.</_>
     <_>2 8 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 3 12 -1.</_>
     <_>1 4 3 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 6 2 -1.</_>
     <_>10 8 6 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 4 2 -1.</_>
     <_>10 8 4 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 3 5 -1.</_>
     <_>6 4 1 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 6 6 -1.</_>
     <_>5 6 3 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 13 6 1 -1.</_>
     <_>6 13 3 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 11 8 -1.</_>
     <_>1 4 11 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 6 2 -1.</_>
     <_>10 0 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 6 3 -1.</_>
     <_>11 0 2 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 4 2 -1.</_>
     <_>12 1 4 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 4 6 -1.</_>
     <_>5 3 4 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 2 8 -1.</_>
     <_>7 8 1 4 2.</_>
     <_>8 12 1 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 12 10 3 -1.</_>
     <_>8 12 5 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 10 9 -1.</_>
     <_>6 8 10 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 6 2 -1.</_>
     <_>10 8 3 1 2.</_>
     <_>13 9 3 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
  </features>
 </cascade>
</opencv_storage>
