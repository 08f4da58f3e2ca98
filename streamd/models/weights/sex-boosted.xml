<?xml version="1.0"?>
<opencv_storage>
 <cascade type_id="opencv-cascade-classifier">
  <stageType>BOOST</stageType>
  <featureType>HAAR</featureType>
  <height>20</height>
  <width>20</width>
  <stageParams>
   <maxWeakCount>400</maxWeakCount>
  </stageParams>
  <featureParams>
   <maxCatCount>0</maxCatCount>
  </featureParams>
  <stageNum>1</stageNum>
  <stages>
   <_>
    <maxWeakCount>400</maxWeakCount>
    <stageThreshold>-34.80809314485259</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>0 -1 0 0.03779240697622299</internalNodes>
      <leafValues>0.46346248608080454 -0.46346248608080454</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 1 -0.031178105622529984</internalNodes>
      <leafValues>0.35074522076910486 -0.35074522076910486</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 2 -0.0006490240339189768</internalNodes>
      <leafValues>0.2783439055795794 -0.2783439055795794</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 3 -0.002751097548753023</internalNodes>
      <leafValues>-0.272651094131816 0.272651094131816</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 4 0.002023715525865555</internalNodes>
      <leafValues>0.2127827422261954 -0.2127827422261954</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 5 0.0006180863128975034</internalNodes>
      <leafValues>-0.20821364600994371 0.20821364600994371</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 6 0.4741659164428711</internalNodes>
      <leafValues>0.2049600331903975 -0.2049600331903975</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 7 -0.0013554178876802325</internalNodes>
      <leafValues>-0.18010956075586224 0.18010956075586224</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 8 0.004939632024616003</internalNodes>
      <leafValues>-0.17445884587139524 0.17445884587139524</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 9 -0.007954797707498074</internalNodes>
      <leafValues>-0.18778287184022852 0.18778287184022852</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 10 0.05015844851732254</internalNodes>
      <leafValues>0.17238469696433154 -0.17238469696433154</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 11 -0.0017851428128778934</internalNodes>
      <leafValues>0.16246869869167932 -0.16246869869167932</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 12 -0.003937629982829094</internalNodes>
      <leafValues>-0.15629705974027394 0.15629705974027394</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 13 0.037848860025405884</internalNodes>
      <leafValues>-0.12261207087606898 0.12261207087606898</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 14 0.003878912888467312</internalNodes>
      <leafValues>0.16194103978272564 -0.16194103978272564</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 15 0.00025635911151766777</internalNodes>
      <leafValues>0.1507670855223654 -0.1507670855223654</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 16 -0.0005208993097767234</internalNodes>
      <leafValues>0.14482389910135204 -0.14482389910135204</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 17 0.0015167214442044497</internalNodes>
      <leafValues>0.14026555126727827 -0.14026555126727827</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 18 0.0028853737749159336</internalNodes>
      <leafValues>-0.13898149206570962 0.13898149206570962</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 19 0.03344074636697769</internalNodes>
      <leafValues>0.13009064924853062 -0.13009064924853062</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 20 -0.00043403144809417427</internalNodes>
      <leafValues>0.13402247434153922 -0.13402247434153922</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 21 0.05265853554010391</internalNodes>
      <leafValues>-0.13175084101511086 0.13175084101511086</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 22 -0.020250998437404633</internalNodes>
      <leafValues>-0.1459816078018168 0.1459816078018168</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 23 -0.0011004947591573</internalNodes>
      <leafValues>0.12300580828770294 -0.12300580828770294</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 24 -7.93232029536739e-05</internalNodes>
      <leafValues>-0.12388494841555583 0.12388494841555583</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 25 -0.0004820344038307667</internalNodes>
      <leafValues>-0.11355620922671188 0.11355620922671188</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 26 0.0011557938996702433</internalNodes>
      <leafValues>0.12226292328752945 -0.12226292328752945</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 27 -0.002635626122355461</internalNodes>
      <leafValues>0.12462150904941248 -0.12462150904941248</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 28 -0.012648386880755424</internalNodes>
      <leafValues>-0.11956678967628899 0.11956678967628899</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 29 0.0021059077698737383</internalNodes>
      <leafValues>0.11175406128108487 -0.11175406128108487</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 30 -0.0009540150058455765</internalNodes>
      <leafValues>0.1091113579232591 -0.1091113579232591</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 31 -0.0004410475376062095</internalNodes>
      <leafValues>0.10292638611305598 -0.10292638611305598</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 32 -0.014539483934640884</internalNodes>
      <leafValues>-0.10371251548820118 0.10371251548820118</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 33 -0.0010084181558340788</internalNodes>
      <leafValues>-0.09993876914750617 0.09993876914750617</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 34 0.00023912631149869412</internalNodes>
      <leafValues>-0.10423538551400628 0.10423538551400628</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 35 -0.0005744016380049288</internalNodes>
      <leafValues>0.10797543484041941 -0.10797543484041941</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 36 -0.0003956444561481476</internalNodes>
      <leafValues>0.10104878665293268 -0.10104878665293268</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 37 0.018952446058392525</internalNodes>
      <leafValues>0.0959597773561851 -0.0959597773561851</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 38 0.013942170888185501</internalNodes>
      <leafValues>-0.1065745420928294 0.1065745420928294</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 39 0.005818109028041363</internalNodes>
      <leafValues>0.10585629323596465 -0.10585629323596465</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 40 0.001914574415422976</internalNodes>
      <leafValues>-0.092624076998351 0.092624076998351</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 41 0.003907632082700729</internalNodes>
      <leafValues>-0.09033372902063413 0.09033372902063413</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 42 0.007626859471201897</internalNodes>
      <leafValues>0.10315259622991019 -0.10315259622991019</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 43 -0.0016596426721662283</internalNodes>
      <leafValues>-0.08787136131966007 0.08787136131966007</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 44 0.0018704136600717902</internalNodes>
      <leafValues>-0.09403366574962665 0.09403366574962665</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 45 0.027530446648597717</internalNodes>
      <leafValues>0.0887072418697376 -0.0887072418697376</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 46 -0.002629574853926897</internalNodes>
      <leafValues>0.09892756986578022 -0.09892756986578022</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 47 -0.0014959063846617937</internalNodes>
      <leafValues>-0.09761740745035097 0.09761740745035097</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 48 -0.02256593108177185</internalNodes>
      <leafValues>-0.1030394341609694 0.1030394341609694</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 49 -0.0021602893248200417</internalNodes>
      <leafValues>-0.10525729517090102 0.10525729517090102</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 50 0.0014771934365853667</internalNodes>
      <leafValues>0.08808413975949284 -0.08808413975949284</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 51 -0.011281942948698997</internalNodes>
      <leafValues>0.09650390850288948 -0.09650390850288948</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 52 -0.0015277353813871741</internalNodes>
      <leafValues>0.10268213786967549 -0.10268213786967549</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 53 0.03256819024682045</internalNodes>
      <leafValues>0.09603376180012953 -0.09603376180012953</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 54 0.004546914715319872</internalNodes>
      <leafValues>-0.09057132603741938 0.09057132603741938</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 55 0.0514751598238945</internalNodes>
      <leafValues>0.08770660853654577 -0.08770660853654577</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 56 0.00138545548543334</internalNodes>
      <leafValues>-0.09686414653668893 0.09686414653668893</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 57 -0.0019753228407353163</internalNodes>
      <leafValues>0.09862875115871156 -0.09862875115871156</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 58 0.021615363657474518</internalNodes>
      <leafValues>0.10566108163574513 -0.10566108163574513</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 59 0.014007039368152618</internalNodes>
      <leafValues>-0.1004740750666939 0.1004740750666939</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 60 -0.003635489847511053</internalNodes>
      <leafValues>-0.10017578845775287 0.10017578845775287</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 61 0.0013842737535014749</internalNodes>
      <leafValues>-0.09603521366787775 0.09603521366787775</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 62 -0.007874146103858948</internalNodes>
      <leafValues>-0.08962228341840107 0.08962228341840107</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 63 -0.0015292076859623194</internalNodes>
      <leafValues>0.0964753120292309 -0.0964753120292309</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 64 0.001113944803364575</internalNodes>
      <leafValues>0.08700184456651525 -0.08700184456651525</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 65 -0.000913316267542541</internalNodes>
      <leafValues>-0.08421178043294648 0.08421178043294648</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 66 -0.0002140004507964477</internalNodes>
      <leafValues>0.08769817098052211 -0.08769817098052211</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 67 0.056216396391391754</internalNodes>
      <leafValues>0.08394101850000697 -0.08394101850000697</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 68 0.0011608183849602938</internalNodes>
      <leafValues>-0.09101913222022118 0.09101913222022118</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 69 -0.008244257420301437</internalNodes>
      <leafValues>0.08666879674703708 -0.08666879674703708</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 70 0.0013975361362099648</internalNodes>
      <leafValues>-0.08197186775632602 0.08197186775632602</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 71 -0.002725189318880439</internalNodes>
      <leafValues>-0.0979727045729654 0.0979727045729654</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 72 0.01138245314359665</internalNodes>
      <leafValues>-0.09279694047721057 0.09279694047721057</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 73 -0.0004982897662557662</internalNodes>
      <leafValues>-0.09064759090191074 0.09064759090191074</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 74 -0.00028501602355390787</internalNodes>
      <leafValues>-0.083172326740644 0.083172326740644</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 75 0.0006086300127208233</internalNodes>
      <leafValues>0.08115609291407065 -0.08115609291407065</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 76 0.024121301248669624</internalNodes>
      <leafValues>-0.08068603742813257 0.08068603742813257</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 77 0.0014170000795274973</internalNodes>
      <leafValues>-0.08950812556582147 0.08950812556582147</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 78 0.00988849252462387</internalNodes>
      <leafValues>0.09428946812377828 -0.09428946812377828</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 79 0.005424220114946365</internalNodes>
      <leafValues>-0.09263120711326109 0.09263120711326109</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 80 0.016415294259786606</internalNodes>
      <leafValues>0.08913895588487984 -0.08913895588487984</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 81 -0.0054724314250051975</internalNodes>
      <leafValues>0.09064631386640445 -0.09064631386640445</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 82 -0.03098898008465767</internalNodes>
      <leafValues>-0.08599933368707312 0.08599933368707312</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 83 0.003779248334467411</internalNodes>
      <leafValues>-0.08844626294094443 0.08844626294094443</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 84 -0.00020089643658138812</internalNodes>
      <leafValues>0.09719112843751225 -0.09719112843751225</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 85 -0.003722021821886301</internalNodes>
      <leafValues>0.0839585853396202 -0.0839585853396202</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 86 -0.014575676992535591</internalNodes>
      <leafValues>0.08258581777877574 -0.08258581777877574</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 87 -0.09504635632038116</internalNodes>
      <leafValues>-0.07321981893503535 0.07321981893503535</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 88 0.00011457852087914944</internalNodes>
      <leafValues>0.08597811057318297 -0.08597811057318297</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 89 -0.025519374758005142</internalNodes>
      <leafValues>0.07904275117920694 -0.07904275117920694</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 90 0.004820547066628933</internalNodes>
      <leafValues>0.09349318327579738 -0.09349318327579738</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 91 -0.03553299605846405</internalNodes>
      <leafValues>0.08968443247970691 -0.08968443247970691</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 92 0.0002864640555344522</internalNodes>
      <leafValues>0.09654101094518812 -0.09654101094518812</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 93 0.00549826305359602</internalNodes>
      <leafValues>0.08928510803773296 -0.08928510803773296</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 94 0.0002668205997906625</internalNodes>
      <leafValues>-0.07650715917447076 0.07650715917447076</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 95 -9.486491035204381e-05</internalNodes>
      <leafValues>-0.08049414764050974 0.08049414764050974</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 96 0.027610812336206436</internalNodes>
      <leafValues>0.07803866680958743 -0.07803866680958743</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 97 0.017580468207597733</internalNodes>
      <leafValues>-0.07658206338803578 0.07658206338803578</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 98 -0.006213906221091747</internalNodes>
      <leafValues>-0.08998320557836462 0.08998320557836462</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 99 0.0013611075701192021</internalNodes>
      <leafValues>-0.07473331124783122 0.07473331124783122</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 100 0.00652826763689518</internalNodes>
      <leafValues>0.08215316118980742 -0.08215316118980742</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 101 0.0005005411803722382</internalNodes>
      <leafValues>-0.07661262862476655 0.07661262862476655</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 102 -0.00437534786760807</internalNodes>
      <leafValues>-0.08223850212807558 0.08223850212807558</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 103 0.0021690642461180687</internalNodes>
      <leafValues>-0.08128248902358548 0.08128248902358548</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 104 0.021792136132717133</internalNodes>
      <leafValues>0.08210022502751121 -0.08210022502751121</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 105 -9.43703344091773e-05</internalNodes>
      <leafValues>0.07893205956585866 -0.07893205956585866</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 106 -0.002943014493212104</internalNodes>
      <leafValues>-0.07577471850040225 0.07577471850040225</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 107 0.0013597137294709682</internalNodes>
      <leafValues>-0.07658633537586038 0.07658633537586038</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 108 0.005030184984207153</internalNodes>
      <leafValues>-0.08437106780814996 0.08437106780814996</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 109 -0.001048922073096037</internalNodes>
      <leafValues>-0.07662002478874044 0.07662002478874044</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 110 0.008010175079107285</internalNodes>
      <leafValues>-0.0784917559666563 0.0784917559666563</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 111 0.02120755985379219</internalNodes>
      <leafValues>0.08657402246910642 -0.08657402246910642</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 112 -0.0011496562510728836</internalNodes>
      <leafValues>0.08003661166337435 -0.08003661166337435</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 113 0.001172466203570366</internalNodes>
      <leafValues>0.0807645903145727 -0.0807645903145727</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 114 -0.0028403804171830416</internalNodes>
      <leafValues>-0.0772995140977091 0.0772995140977091</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 115 0.00783128198236227</internalNodes>
      <leafValues>0.0820280193115934 -0.0820280193115934</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 116 -0.0026367786340415478</internalNodes>
      <leafValues>-0.07950214189838717 0.07950214189838717</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 117 -0.012672919780015945</internalNodes>
      <leafValues>-0.07506882952290189 0.07506882952290189</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 118 -0.03208278864622116</internalNodes>
      <leafValues>0.07918374958162398 -0.07918374958162398</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 119 0.007120444439351559</internalNodes>
      <leafValues>-0.07713454847534376 0.07713454847534376</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 120 -0.0022498879116028547</internalNodes>
      <leafValues>0.08490840330162445 -0.08490840330162445</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 121 -0.0009156255982816219</internalNodes>
      <leafValues>-0.07999665869539203 0.07999665869539203</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 122 0.10244666039943695</internalNodes>
      <leafValues>0.07911306414607079 -0.07911306414607079</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 123 -0.0007247403264045715</internalNodes>
      <leafValues>-0.07645401017292351 0.07645401017292351</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 124 0.002382648177444935</internalNodes>
      <leafValues>-0.07354610150689093 0.07354610150689093</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 125 0.00042574218241497874</internalNodes>
      <leafValues>0.07547812700406777 -0.07547812700406777</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 126 0.004150075372308493</internalNodes>
      <leafValues>0.07857442121148271 -0.07857442121148271</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 127 0.0034862300381064415</internalNodes>
      <leafValues>0.07827726721141333 -0.07827726721141333</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 128 -0.003996275365352631</internalNodes>
      <leafValues>0.07794968479984599 -0.07794968479984599</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 129 -0.029063791036605835</internalNodes>
      <leafValues>-0.08434485057326202 0.08434485057326202</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 130 0.0004149984451942146</internalNodes>
      <leafValues>-0.08676202794039764 0.08676202794039764</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 131 -0.005769981071352959</internalNodes>
      <leafValues>-0.09082738685923299 0.09082738685923299</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 132 0.06305313855409622</internalNodes>
      <leafValues>-0.0788273502557452 0.0788273502557452</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 133 -7.382032345049083e-05</internalNodes>
      <leafValues>0.08015581684676451 -0.08015581684676451</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 134 0.0002676067815627903</internalNodes>
      <leafValues>-0.07450235025483755 0.07450235025483755</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 135 0.005154578480869532</internalNodes>
      <leafValues>0.07959423288147427 -0.07959423288147427</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 136 0.04187435656785965</internalNodes>
      <leafValues>-0.07438468055461567 0.07438468055461567</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 137 -0.008759446442127228</internalNodes>
      <leafValues>0.08355939012147726 -0.08355939012147726</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 138 0.00104471982922405</internalNodes>
      <leafValues>0.08843646473399443 -0.08843646473399443</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 139 0.005243230611085892</internalNodes>
      <leafValues>-0.06575878459798148 0.06575878459798148</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 140 0.020005609840154648</internalNodes>
      <leafValues>0.08347059054537957 -0.08347059054537957</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 141 -0.0002639747690409422</internalNodes>
      <leafValues>0.08175034010299484 -0.08175034010299484</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 142 -0.014632632955908775</internalNodes>
      <leafValues>-0.07958064157501453 0.07958064157501453</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 143 -0.0011855976190418005</internalNodes>
      <leafValues>0.07484807721255668 -0.07484807721255668</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 144 0.012732756324112415</internalNodes>
      <leafValues>0.06995295687211142 -0.06995295687211142</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 145 -0.022847972810268402</internalNodes>
      <leafValues>0.09121652542276396 -0.09121652542276396</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 146 0.0015504868933930993</internalNodes>
      <leafValues>0.0857587569207732 -0.0857587569207732</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 147 -0.01195424422621727</internalNodes>
      <leafValues>0.07649147748250966 -0.07649147748250966</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 148 0.01586318016052246</internalNodes>
      <leafValues>0.07074385992760154 -0.07074385992760154</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 149 -0.0009944705525413156</internalNodes>
      <leafValues>0.07552794659161649 -0.07552794659161649</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 150 0.0031638857908546925</internalNodes>
      <leafValues>-0.0792309998953565 0.0792309998953565</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 151 -0.0013963391538709402</internalNodes>
      <leafValues>0.08243274835026358 -0.08243274835026358</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 152 0.0005729886470362544</internalNodes>
      <leafValues>-0.07899663347434607 0.07899663347434607</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 153 0.0013204434653744102</internalNodes>
      <leafValues>0.0811729452219125 -0.0811729452219125</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 154 0.0009231349686160684</internalNodes>
      <leafValues>0.07567581666128163 -0.07567581666128163</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 155 0.000542324734851718</internalNodes>
      <leafValues>-0.06998741402657561 0.06998741402657561</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 156 -8.254588465206325e-05</internalNodes>
      <leafValues>-0.07656499824094287 0.07656499824094287</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 157 0.0008961642743088305</internalNodes>
      <leafValues>-0.06886623006187095 0.06886623006187095</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 158 -0.00047840215847827494</internalNodes>
      <leafValues>-0.07821440361833612 0.07821440361833612</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 159 -0.0034974124282598495</internalNodes>
      <leafValues>0.06956764181369748 -0.06956764181369748</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 160 0.0024527697823941708</internalNodes>
      <leafValues>-0.08156544360504928 0.08156544360504928</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 161 0.006918127648532391</internalNodes>
      <leafValues>-0.07793335698872993 0.07793335698872993</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 162 0.025788914412260056</internalNodes>
      <leafValues>0.07258928265380758 -0.07258928265380758</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 163 0.007486442103981972</internalNodes>
      <leafValues>-0.08177135037763394 0.08177135037763394</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 164 0.2042260766029358</internalNodes>
      <leafValues>0.07644472886129748 -0.07644472886129748</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 165 -0.003212882671505213</internalNodes>
      <leafValues>0.0804650342715272 -0.0804650342715272</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 166 0.02776551991701126</internalNodes>
      <leafValues>0.0779203585916124 -0.0779203585916124</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 167 0.0006203590310178697</internalNodes>
      <leafValues>-0.07825514713210804 0.07825514713210804</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 168 0.00045247405068948865</internalNodes>
      <leafValues>0.07735932192725341 -0.07735932192725341</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 169 -0.004896746948361397</internalNodes>
      <leafValues>0.07413728533088042 -0.07413728533088042</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 170 -0.005127020180225372</internalNodes>
      <leafValues>-0.08077906338364392 0.08077906338364392</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 171 0.00022263891878537834</internalNodes>
      <leafValues>-0.08146451979304373 0.08146451979304373</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 172 -0.003908469341695309</internalNodes>
      <leafValues>-0.07259488488695122 0.07259488488695122</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 173 0.000581302389036864</internalNodes>
      <leafValues>-0.07193143453582934 0.07193143453582934</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 174 -0.008795199915766716</internalNodes>
      <leafValues>0.07345970397376936 -0.07345970397376936</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 175 0.0017315007280558348</internalNodes>
      <leafValues>0.07058794757480753 -0.07058794757480753</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 176 0.01153782568871975</internalNodes>
      <leafValues>-0.07414091119955005 0.07414091119955005</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 177 0.007039091549813747</internalNodes>
      <leafValues>0.08495370005508843 -0.08495370005508843</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 178 -0.003214707365259528</internalNodes>
      <leafValues>-0.07121430308503258 0.07121430308503258</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 179 -0.000398159958422184</internalNodes>
      <leafValues>0.07522214979767422 -0.07522214979767422</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 180 -0.0008726408705115318</internalNodes>
      <leafValues>-0.07199879055738401 0.07199879055738401</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 181 0.005446441471576691</internalNodes>
      <leafValues>-0.07281736271551029 0.07281736271551029</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 182 0.023737013339996338</internalNodes>
      <leafValues>0.07253262180461804 -0.07253262180461804</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 183 0.0046241674572229385</internalNodes>
      <leafValues>-0.08155533374062453 0.08155533374062453</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 184 -0.00906919501721859</internalNodes>
      <leafValues>0.0888196590012997 -0.0888196590012997</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 185 -0.0032606562599539757</internalNodes>
      <leafValues>-0.0722081939748073 0.0722081939748073</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 186 -0.06057922914624214</internalNodes>
      <leafValues>0.07253699261066633 -0.07253699261066633</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 187 0.06744495034217834</internalNodes>
      <leafValues>0.07792516267756461 -0.07792516267756461</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 188 9.483088797423989e-05</internalNodes>
      <leafValues>0.07873066802595693 -0.07873066802595693</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 189 -4.1535793570801616e-05</internalNodes>
      <leafValues>-0.06928572102288162 0.06928572102288162</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 190 0.001473905867896974</internalNodes>
      <leafValues>-0.06742463940891996 0.06742463940891996</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 191 -0.03556371480226517</internalNodes>
      <leafValues>-0.07517086313957363 0.07517086313957363</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 192 -0.0014812432928010821</internalNodes>
      <leafValues>0.07902329919194158 -0.07902329919194158</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 193 -0.0018285836558789015</internalNodes>
      <leafValues>-0.07834159027364056 0.07834159027364056</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 194 -0.00869353674352169</internalNodes>
      <leafValues>-0.07410303341426544 0.07410303341426544</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 195 0.0014508013846352696</internalNodes>
      <leafValues>0.07579171523487875 -0.07579171523487875</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 196 -0.010978566482663155</internalNodes>
      <leafValues>0.08355486728739249 -0.08355486728739249</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 197 -0.0001135074271587655</internalNodes>
      <leafValues>-0.07435462461180704 0.07435462461180704</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 198 0.00016873623826541007</internalNodes>
      <leafValues>-0.07058546191641138 0.07058546191641138</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 199 0.005072351079434156</internalNodes>
      <leafValues>0.07711441236191431 -0.07711441236191431</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 200 -0.008536520414054394</internalNodes>
      <leafValues>0.0665405127614711 -0.0665405127614711</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 201 -7.371374522335827e-05</internalNodes>
      <leafValues>0.07951318673523616 -0.07951318673523616</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 202 -0.0001869426341727376</internalNodes>
      <leafValues>0.06987340060063064 -0.06987340060063064</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 203 -0.07868245244026184</internalNodes>
      <leafValues>-0.07473911871882408 0.07473911871882408</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 204 -0.0002573042584117502</internalNodes>
      <leafValues>0.08255809546632682 -0.08255809546632682</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 205 4.44105317001231e-05</internalNodes>
      <leafValues>-0.07148770270440473 0.07148770270440473</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 206 0.0009124897769652307</internalNodes>
      <leafValues>0.0725264570677395 -0.0725264570677395</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 207 -0.010345960035920143</internalNodes>
      <leafValues>0.0796555001801686 -0.0796555001801686</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 208 -0.01148359477519989</internalNodes>
      <leafValues>-0.0776901121303901 0.0776901121303901</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 209 0.00038177083479240537</internalNodes>
      <leafValues>0.08102657262840651 -0.08102657262840651</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 210 -0.001562208402901888</internalNodes>
      <leafValues>-0.07724313450038703 0.07724313450038703</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 211 0.01964299939572811</internalNodes>
      <leafValues>-0.07415904054289818 0.07415904054289818</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 212 0.0015358238015323877</internalNodes>
      <leafValues>0.07500189917984933 -0.07500189917984933</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 213 -0.02462174743413925</internalNodes>
      <leafValues>0.07716233159900726 -0.07716233159900726</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 214 0.004083381034433842</internalNodes>
      <leafValues>0.07636263372160779 -0.07636263372160779</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 215 8.987417095340788e-05</internalNodes>
      <leafValues>-0.07726346825026387 0.07726346825026387</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 216 -0.00045208842493593693</internalNodes>
      <leafValues>0.0697225051730399 -0.0697225051730399</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 217 -0.016264643520116806</internalNodes>
      <leafValues>-0.06585333083385744 0.06585333083385744</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 218 0.00024649829720146954</internalNodes>
      <leafValues>0.06976866088490989 -0.06976866088490989</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 219 0.005481990519911051</internalNodes>
      <leafValues>-0.06993080638719885 0.06993080638719885</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 220 0.0008417139179073274</internalNodes>
      <leafValues>-0.06754119930447568 0.06754119930447568</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 221 0.0052537135779857635</internalNodes>
      <leafValues>0.06746143779514568 -0.06746143779514568</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 222 -0.008126621134579182</internalNodes>
      <leafValues>0.06642140639630464 -0.06642140639630464</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 223 -0.0017622301820665598</internalNodes>
      <leafValues>-0.079208545354371 0.079208545354371</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 224 0.0003699916123878211</internalNodes>
      <leafValues>-0.07033232003289785 0.07033232003289785</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 225 0.0014220313169062138</internalNodes>
      <leafValues>0.07247361212226516 -0.07247361212226516</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 226 0.0015600944170728326</internalNodes>
      <leafValues>0.0767633264159099 -0.0767633264159099</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 227 -0.010648379102349281</internalNodes>
      <leafValues>-0.07344355099489523 0.07344355099489523</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 228 -0.0017158064292743802</internalNodes>
      <leafValues>0.07124048991431324 -0.07124048991431324</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 229 0.0011980067938566208</internalNodes>
      <leafValues>-0.07367543175750949 0.07367543175750949</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 230 0.04113370180130005</internalNodes>
      <leafValues>-0.0646839235759869 0.0646839235759869</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 231 -0.0038384627550840378</internalNodes>
      <leafValues>-0.07727943879549425 0.07727943879549425</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 232 -0.0001014631416182965</internalNodes>
      <leafValues>0.06424097468895008 -0.06424097468895008</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 233 -0.02187052182853222</internalNodes>
      <leafValues>0.06524620687024489 -0.06524620687024489</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 234 -0.012041863054037094</internalNodes>
      <leafValues>-0.07407620046582983 0.07407620046582983</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 235 0.0013404582859948277</internalNodes>
      <leafValues>-0.06983404814339236 0.06983404814339236</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 236 -0.0004788680817000568</internalNodes>
      <leafValues>-0.07353213013034005 0.07353213013034005</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 237 0.0018310577142983675</internalNodes>
      <leafValues>-0.0749165734443848 0.0749165734443848</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 238 0.031139804050326347</internalNodes>
      <leafValues>0.07659671889075076 -0.07659671889075076</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 239 -0.020096171647310257</internalNodes>
      <leafValues>-0.06741191466226806 0.06741191466226806</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 240 -0.0008078512037172914</internalNodes>
      <leafValues>0.07434202148758431 -0.07434202148758431</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 241 -0.001388050033710897</internalNodes>
      <leafValues>0.07921991705149839 -0.07921991705149839</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 242 -0.023212920874357224</internalNodes>
      <leafValues>-0.06686563231884775 0.06686563231884775</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 243 -0.008242430165410042</internalNodes>
      <leafValues>0.07094836804225076 -0.07094836804225076</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 244 -0.004689467139542103</internalNodes>
      <leafValues>0.08038940792478898 -0.08038940792478898</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 245 -0.0022150445729494095</internalNodes>
      <leafValues>-0.07262050161109514 0.07262050161109514</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 246 -0.005767930299043655</internalNodes>
      <leafValues>0.07742591020722393 -0.07742591020722393</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 247 0.037425000220537186</internalNodes>
      <leafValues>-0.059679346849989635 0.059679346849989635</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 248 -0.015088042244315147</internalNodes>
      <leafValues>-0.06521659180874201 0.06521659180874201</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 249 0.0006617539329454303</internalNodes>
      <leafValues>-0.0683682318228311 0.0683682318228311</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 250 -0.0012844583252444863</internalNodes>
      <leafValues>0.07264525937683303 -0.07264525937683303</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 251 -0.0005410305457189679</internalNodes>
      <leafValues>-0.07145273625601839 0.07145273625601839</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 252 -0.001729008392430842</internalNodes>
      <leafValues>0.07359436280706592 -0.07359436280706592</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 253 0.02496856451034546</internalNodes>
      <leafValues>0.0678206724439045 -0.0678206724439045</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 254 0.022849924862384796</internalNodes>
      <leafValues>-0.07635090475859471 0.07635090475859471</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 255 0.03184470534324646</internalNodes>
      <leafValues>0.07347773449889379 -0.07347773449889379</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 256 0.013964522629976273</internalNodes>
      <leafValues>-0.07847449318311599 0.07847449318311599</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 257 0.042307838797569275</internalNodes>
      <leafValues>0.0743564489482446 -0.0743564489482446</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 258 -0.0033425702713429928</internalNodes>
      <leafValues>-0.07485582304101444 0.07485582304101444</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 259 0.0010978453792631626</internalNodes>
      <leafValues>0.0703582788201238 -0.0703582788201238</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 260 0.01938667520880699</internalNodes>
      <leafValues>-0.0648836580102912 0.0648836580102912</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 261 0.0013323513558134437</internalNodes>
      <leafValues>0.07949423644049113 -0.07949423644049113</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 262 0.0008429595036432147</internalNodes>
      <leafValues>-0.07608325179900086 0.07608325179900086</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 263 -0.012761102989315987</internalNodes>
      <leafValues>-0.07013978412612006 0.07013978412612006</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 264 0.00029605842428281903</internalNodes>
      <leafValues>0.07142950637204692 -0.07142950637204692</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 265 -0.004962132312357426</internalNodes>
      <leafValues>0.07185119413818448 -0.07185119413818448</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 266 -0.003906094701960683</internalNodes>
      <leafValues>-0.070605590428439 0.070605590428439</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 267 0.01042209193110466</internalNodes>
      <leafValues>-0.07297435446736317 0.07297435446736317</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 268 0.0027823098935186863</internalNodes>
      <leafValues>0.07760644350052302 -0.07760644350052302</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 269 0.007720986381173134</internalNodes>
      <leafValues>-0.07386482828533433 0.07386482828533433</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 270 0.009842533618211746</internalNodes>
      <leafValues>0.07150312594870384 -0.07150312594870384</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 271 0.005720936227589846</internalNodes>
      <leafValues>-0.07389963510428241 0.07389963510428241</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 272 -0.008036823943257332</internalNodes>
      <leafValues>-0.08115806167714283 0.08115806167714283</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 273 0.0010671676136553288</internalNodes>
      <leafValues>0.07942206873158243 -0.07942206873158243</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 274 -0.0020206603221595287</internalNodes>
      <leafValues>0.0697476886172799 -0.0697476886172799</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 275 -0.01106283813714981</internalNodes>
      <leafValues>-0.07091587204945692 0.07091587204945692</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 276 0.0013595196651294827</internalNodes>
      <leafValues>-0.07037226539947834 0.07037226539947834</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 277 0.002697292948141694</internalNodes>
      <leafValues>0.07692198287476204 -0.07692198287476204</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 278 -5.7763507356867194e-05</internalNodes>
      <leafValues>-0.06975065316399091 0.06975065316399091</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 279 0.0010486542014405131</internalNodes>
      <leafValues>0.06984818675078336 -0.06984818675078336</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 280 -0.0030224723741412163</internalNodes>
      <leafValues>-0.07227964715194463 0.07227964715194463</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 281 0.05134378373622894</internalNodes>
      <leafValues>0.07081633169258317 -0.07081633169258317</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 282 0.005474877543747425</internalNodes>
      <leafValues>-0.07597327471742396 0.07597327471742396</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 283 -4.82448231196031e-05</internalNodes>
      <leafValues>0.06409853962158847 -0.06409853962158847</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 284 0.0010483735240995884</internalNodes>
      <leafValues>0.08420567650728253 -0.08420567650728253</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 285 -0.005419814959168434</internalNodes>
      <leafValues>-0.06900056963629095 0.06900056963629095</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 286 0.0006803579162806273</internalNodes>
      <leafValues>-0.07301429223254184 0.07301429223254184</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 287 -0.011124275624752045</internalNodes>
      <leafValues>0.06916095161335695 -0.06916095161335695</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 288 0.0020325167570263147</internalNodes>
      <leafValues>-0.06533773534959707 0.06533773534959707</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 289 -0.0009322164114564657</internalNodes>
      <leafValues>-0.06459984447042139 0.06459984447042139</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 290 0.0067558977752923965</internalNodes>
      <leafValues>0.07641121428065935 -0.07641121428065935</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 291 0.13650517165660858</internalNodes>
      <leafValues>-0.06739937995066174 0.06739937995066174</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 292 1.8148562958231196e-05</internalNodes>
      <leafValues>0.06932144001004846 -0.06932144001004846</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 293 -0.0287809818983078</internalNodes>
      <leafValues>-0.06823828585866487 0.06823828585866487</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 294 5.793644959339872e-05</internalNodes>
      <leafValues>-0.06988753920802165 0.06988753920802165</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 295 -0.0002520293928682804</internalNodes>
      <leafValues>0.06654125009744795 -0.06654125009744795</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 296 0.0021584867499768734</internalNodes>
      <leafValues>0.06750424128881168 -0.06750424128881168</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 297 -0.006731495726853609</internalNodes>
      <leafValues>0.07846693738970381 -0.07846693738970381</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 298 0.0004299236461520195</internalNodes>
      <leafValues>-0.08214425994827254 0.08214425994827254</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 299 -0.003013626206666231</internalNodes>
      <leafValues>-0.07134643825292387 0.07134643825292387</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 300 0.008204454556107521</internalNodes>
      <leafValues>-0.0809914541519837 0.0809914541519837</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 301 0.00025359238497912884</internalNodes>
      <leafValues>-0.06865946433088027 0.06865946433088027</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 302 0.011979062110185623</internalNodes>
      <leafValues>-0.06946294770638767 0.06946294770638767</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 303 -0.010431870818138123</internalNodes>
      <leafValues>-0.0761767414400234 0.0761767414400234</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 304 0.0021517490968108177</internalNodes>
      <leafValues>-0.07241236002637447 0.07241236002637447</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 305 -0.004092128481715918</internalNodes>
      <leafValues>-0.06851100895327475 0.06851100895327475</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 306 -0.0008356410544365644</internalNodes>
      <leafValues>0.06590403218401765 -0.06590403218401765</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 307 0.0052157435566186905</internalNodes>
      <leafValues>0.07296591691133951 -0.07296591691133951</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 308 0.0006901371525600553</internalNodes>
      <leafValues>-0.073400800711042 0.073400800711042</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 309 0.0034876870922744274</internalNodes>
      <leafValues>0.07560298002901251 -0.07560298002901251</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 310 0.004538391716778278</internalNodes>
      <leafValues>-0.06868178964803477 0.06868178964803477</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 311 -0.0008190175867639482</internalNodes>
      <leafValues>0.06969913846383563 -0.06969913846383563</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 312 -0.004569070879369974</internalNodes>
      <leafValues>-0.07092050890456902 0.07092050890456902</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 313 0.019718831405043602</internalNodes>
      <leafValues>-0.06872323249077443 0.06872323249077443</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 314 -0.0008923634304665029</internalNodes>
      <leafValues>0.06833106856931787 -0.06833106856931787</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 315 -0.036105476319789886</internalNodes>
      <leafValues>-0.06997492492338024 0.06997492492338024</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 316 0.0018619581824168563</internalNodes>
      <leafValues>0.07312109952955849 -0.07312109952955849</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 317 -0.0029255799017846584</internalNodes>
      <leafValues>-0.07580867396234613 0.07580867396234613</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 318 0.002896642778068781</internalNodes>
      <leafValues>-0.07942113375915819 0.07942113375915819</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 319 0.006844455376267433</internalNodes>
      <leafValues>0.08016274172382538 -0.08016274172382538</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 320 -0.031843602657318115</internalNodes>
      <leafValues>0.07243065660056272 -0.07243065660056272</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 321 -0.00012213450099807233</internalNodes>
      <leafValues>-0.07159656998131546 0.07159656998131546</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 322 -0.0027292997110635042</internalNodes>
      <leafValues>-0.06444106638914006 0.06444106638914006</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 323 -0.0054190815426409245</internalNodes>
      <leafValues>0.06444244984427187 -0.06444244984427187</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 324 -0.0008562250295653939</internalNodes>
      <leafValues>-0.0683846432493672 0.0683846432493672</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 325 -0.0020494735799729824</internalNodes>
      <leafValues>0.07353251780183302 -0.07353251780183302</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 326 0.03049398586153984</internalNodes>
      <leafValues>0.07552768054255268 -0.07552768054255268</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 327 -0.00016055363812483847</internalNodes>
      <leafValues>0.07120122867389682 -0.07120122867389682</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 328 -0.010086970403790474</internalNodes>
      <leafValues>-0.0689989429363008 0.0689989429363008</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 329 -0.0006008693017065525</internalNodes>
      <leafValues>0.06875496074198413 -0.06875496074198413</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 330 0.0045082843862473965</internalNodes>
      <leafValues>0.0703677501667954 -0.0703677501667954</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 331 0.0023373649455606937</internalNodes>
      <leafValues>-0.06965564324260375 0.06965564324260375</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 332 -1.858217547123786e-05</internalNodes>
      <leafValues>0.06364996189650163 -0.06364996189650163</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 333 0.0023477612994611263</internalNodes>
      <leafValues>-0.06373043033620117 0.06373043033620117</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 334 0.016763368621468544</internalNodes>
      <leafValues>0.06697174028689667 -0.06697174028689667</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 335 0.015918629243969917</internalNodes>
      <leafValues>0.070572843589385 -0.070572843589385</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 336 0.0016163552645593882</internalNodes>
      <leafValues>-0.06435674403871619 0.06435674403871619</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 337 0.003033418208360672</internalNodes>
      <leafValues>0.06837296749616689 -0.06837296749616689</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 338 7.815505523467436e-05</internalNodes>
      <leafValues>-0.066096286838928 0.066096286838928</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 339 0.0022944118827581406</internalNodes>
      <leafValues>-0.06870377290210723 0.06870377290210723</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 340 0.0006685468833893538</internalNodes>
      <leafValues>0.07843976997958797 -0.07843976997958797</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 341 0.00047698558773845434</internalNodes>
      <leafValues>0.07295152745768835 -0.07295152745768835</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 342 -0.02197393774986267</internalNodes>
      <leafValues>0.06376133003461215 -0.06376133003461215</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 343 -0.021947424858808517</internalNodes>
      <leafValues>0.07139460073487516 -0.07139460073487516</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 344 -0.0072544775903224945</internalNodes>
      <leafValues>-0.0763070750756826 0.0763070750756826</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 345 -0.006821634713560343</internalNodes>
      <leafValues>0.06971151354600368 -0.06971151354600368</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 346 -0.017339743673801422</internalNodes>
      <leafValues>-0.08060493807208172 0.08060493807208172</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 347 -0.004265689291059971</internalNodes>
      <leafValues>0.06989431965844788 -0.06989431965844788</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 348 0.0020933831110596657</internalNodes>
      <leafValues>0.0801479569972794 -0.0801479569972794</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 349 -0.0009533556876704097</internalNodes>
      <leafValues>0.06819976955562712 -0.06819976955562712</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 350 0.0025294010993093252</internalNodes>
      <leafValues>0.076713255982101 -0.076713255982101</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 351 0.18545818328857422</internalNodes>
      <leafValues>-0.07121177941962732 0.07121177941962732</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 352 -0.009773658588528633</internalNodes>
      <leafValues>-0.07138877045967683 0.07138877045967683</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 353 0.0044379946775734425</internalNodes>
      <leafValues>0.07437327085047916 -0.07437327085047916</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 354 0.008611386641860008</internalNodes>
      <leafValues>-0.06719108633790462 0.06719108633790462</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 355 0.002290181117132306</internalNodes>
      <leafValues>-0.07355091319424496 0.07355091319424496</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 356 0.0012001062277704477</internalNodes>
      <leafValues>0.06786004010394643 -0.06786004010394643</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 357 0.00037481210893020034</internalNodes>
      <leafValues>-0.06708123848015872 0.06708123848015872</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 358 0.0038273707032203674</internalNodes>
      <leafValues>0.06778939267540236 -0.06778939267540236</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 359 -0.0002959833072964102</internalNodes>
      <leafValues>0.06655594360717204 -0.06655594360717204</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 360 -0.010831131599843502</internalNodes>
      <leafValues>0.06752041707189127 -0.06752041707189127</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 361 -0.009208600036799908</internalNodes>
      <leafValues>-0.07146658601014011 0.07146658601014011</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 362 0.024954885244369507</internalNodes>
      <leafValues>0.07474667451223627 -0.07474667451223627</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 363 -0.010462306439876556</internalNodes>
      <leafValues>-0.06795650189308182 0.06795650189308182</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 364 -0.0011556502431631088</internalNodes>
      <leafValues>0.07870005718081524 -0.07870005718081524</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 365 0.00011089153122156858</internalNodes>
      <leafValues>-0.06940331470908528 0.06940331470908528</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 366 0.005937173031270504</internalNodes>
      <leafValues>-0.0661363690307413 0.0661363690307413</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 367 0.00470900209620595</internalNodes>
      <leafValues>-0.06829180732890144 0.06829180732890144</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 368 0.005802939645946026</internalNodes>
      <leafValues>-0.0657526426653084 0.0657526426653084</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 369 0.0013623207341879606</internalNodes>
      <leafValues>0.07051425958553421 -0.07051425958553421</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 370 -8.830476144794375e-05</internalNodes>
      <leafValues>0.06421297872603553 -0.06421297872603553</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 371 -0.0007203003624454141</internalNodes>
      <leafValues>-0.06589777623031723 0.06589777623031723</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 372 -0.0007099445210769773</internalNodes>
      <leafValues>0.06273989166463045 -0.06273989166463045</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 373 0.005374771077185869</internalNodes>
      <leafValues>-0.061882282507441544 0.061882282507441544</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 374 -0.0034809932112693787</internalNodes>
      <leafValues>-0.073191298475395 0.073191298475395</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 375 -0.009796545840799809</internalNodes>
      <leafValues>0.08307425345432211 -0.08307425345432211</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 376 -0.00358115928247571</internalNodes>
      <leafValues>-0.0764300733585825 0.0764300733585825</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 377 0.0024539059959352016</internalNodes>
      <leafValues>0.07011105082722865 -0.07011105082722865</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 378 0.0022599496878683567</internalNodes>
      <leafValues>-0.06576336824328083 0.06576336824328083</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 379 -0.005375636741518974</internalNodes>
      <leafValues>-0.06606176127184739 0.06606176127184739</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 380 0.005051025189459324</internalNodes>
      <leafValues>-0.06762462468948442 0.06762462468948442</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 381 -0.005954580381512642</internalNodes>
      <leafValues>-0.0715889913836978 0.0715889913836978</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 382 -0.013802574947476387</internalNodes>
      <leafValues>0.07419694873379008 -0.07419694873379008</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 383 0.0031239306554198265</internalNodes>
      <leafValues>0.07814742766687262 -0.07814742766687262</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 384 -0.0005994205130264163</internalNodes>
      <leafValues>0.07759057177351635 -0.07759057177351635</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 385 -0.00782846100628376</internalNodes>
      <leafValues>-0.07254617510406866 0.07254617510406866</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 386 -0.0006470290245488286</internalNodes>
      <leafValues>0.07629881235190088 -0.07629881235190088</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 387 0.0013574655167758465</internalNodes>
      <leafValues>0.0638345049292624 -0.0638345049292624</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 388 0.009777341969311237</internalNodes>
      <leafValues>-0.06268978702451336 0.06268978702451336</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 389 -0.0041186073794960976</internalNodes>
      <leafValues>-0.07032277267220802 0.07032277267220802</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 390 0.07217486947774887</internalNodes>
      <leafValues>0.07357371739971433 -0.07357371739971433</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 391 -0.0012209216365590692</internalNodes>
      <leafValues>0.0699980635905298 -0.0699980635905298</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 392 0.0004754519904963672</internalNodes>
      <leafValues>-0.07186929307592534 0.07186929307592534</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 393 0.0003398092812858522</internalNodes>
      <leafValues>0.06692388946242014 -0.06692388946242014</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 394 -0.00037058204179629683</internalNodes>
      <leafValues>-0.07097956419533283 0.07097956419533283</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 395 7.967351848492399e-05</internalNodes>
      <leafValues>-0.0682766045252552 0.0682766045252552</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 396 0.006775157526135445</internalNodes>
      <leafValues>0.07324899311523247 -0.07324899311523247</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 397 0.001030180137604475</internalNodes>
      <leafValues>-0.06610150140057866 0.06610150140057866</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 398 0.03037349134683609</internalNodes>
      <leafValues>-0.06398908703673736 0.06398908703673736</leafValues>
     </_>
     <_>
      <internalNodes>0 -1 399 0.07869315892457962</internalNodes>
      <leafValues>0.07263181249700794 -0.07263181249700794</leafValues>
     </_>
    </weakClassifiers>
   </_>
  </stages>
  <features>
   <_>
    <rects>
     <_>4 7 12 2 -1.</_>
     <_>8 7 4 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 2 18 -1.</_>
     <_>9 11 2 9 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 2 3 -1.</_>
     <_>4 6 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 7 4 8 -1.</_>
     <_>13 7 2 8 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 3 2 6 -1.</_>
     <_>14 5 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 1 3 -1.</_>
     <_>9 5 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 18 15 -1.</_>
     <_>7 0 6 15 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 14 4 4 -1.</_>
     <_>5 14 2 2 2.</_>
     <_>7 16 2 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 10 4 4 -1.</_>
     <_>10 10 2 2 2.</_>
     <_>12 12 2 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 4 6 -1.</_>
     <_>4 1 2 3 2.</_>
     <_>6 4 2 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 10 12 -1.</_>
     <_>4 9 10 6 2.</_>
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
     <_>6 17 12 2 -1.</_>
     <_>6 17 6 1 2.</_>
     <_>12 18 6 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 12 2 -1.</_>
     <_>8 7 4 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 4 4 -1.</_>
     <_>7 7 2 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 13 4 2 -1.</_>
     <_>4 13 2 1 2.</_>
     <_>6 14 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 10 2 2 -1.</_>
     <_>11 10 1 1 2.</_>
     <_>12 11 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 0 2 6 -1.</_>
     <_>13 0 1 3 2.</_>
     <_>14 3 1 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 3 18 -1.</_>
     <_>7 2 1 18 3.</_>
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
     <_>15 14 1 4 -1.</_>
     <_>15 16 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 17 6 -1.</_>
     <_>0 2 17 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 3 6 10 -1.</_>
     <_>14 3 3 5 2.</_>
     <_>17 8 3 5 2.</_>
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
     <_>12 5 4 4 -1.</_>
     <_>12 5 2 2 2.</_>
     <_>14 7 2 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 13 2 4 -1.</_>
     <_>10 13 1 2 2.</_>
     <_>11 15 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 2 4 -1.</_>
     <_>5 5 1 2 2.</_>
     <_>6 7 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 2 3 -1.</_>
     <_>9 6 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 10 8 -1.</_>
     <_>5 3 5 4 2.</_>
     <_>10 7 5 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 8 1 4 -1.</_>
     <_>12 10 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 14 4 3 -1.</_>
     <_>13 15 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 14 1 4 -1.</_>
     <_>4 16 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 16 4 -1.</_>
     <_>2 14 16 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 2 4 -1.</_>
     <_>4 0 1 2 2.</_>
     <_>5 2 1 2 2.</_>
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
     <_>5 10 6 4 -1.</_>
     <_>5 10 3 2 2.</_>
     <_>8 12 3 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 2 2 3 -1.</_>
     <_>11 3 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 6 12 -1.</_>
     <_>0 1 3 6 2.</_>
     <_>3 7 3 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 11 8 6 -1.</_>
     <_>10 13 8 2 3.</_>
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
     <_>10 14 2 6 -1.</_>
     <_>10 14 1 3 2.</_>
     <_>11 17 1 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 2 9 -1.</_>
     <_>9 3 2 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 4 6 -1.</_>
     <_>10 3 4 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 5 15 -1.</_>
     <_>5 8 5 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 8 3 -1.</_>
     <_>0 13 8 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 10 16 -1.</_>
     <_>5 3 5 8 2.</_>
     <_>10 11 5 8 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 1 2 -1.</_>
     <_>8 7 1 1 2.</_>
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
     <_>0 5 9 6 -1.</_>
     <_>0 7 9 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 8 2 -1.</_>
     <_>3 7 4 1 2.</_>
     <_>7 8 4 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 2 3 -1.</_>
     <_>5 10 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 4 10 -1.</_>
     <_>3 0 2 5 2.</_>
     <_>5 5 2 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 6 3 -1.</_>
     <_>11 2 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 17 12 2 -1.</_>
     <_>4 17 4 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 13 3 -1.</_>
     <_>4 2 13 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 6 14 -1.</_>
     <_>9 6 2 14 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 9 6 5 -1.</_>
     <_>14 9 3 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 12 6 2 -1.</_>
     <_>7 12 3 1 2.</_>
     <_>10 13 3 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 14 12 6 -1.</_>
     <_>4 14 6 3 2.</_>
     <_>10 17 6 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 8 3 -1.</_>
     <_>4 4 8 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 13 3 5 -1.</_>
     <_>13 13 1 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 11 3 1 -1.</_>
     <_>5 11 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 4 6 -1.</_>
     <_>4 0 2 3 2.</_>
     <_>6 3 2 3 2.</_>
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
     <_>10 1 3 6 -1.</_>
     <_>11 1 1 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 10 6 2 -1.</_>
     <_>11 11 6 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 14 1 2 -1.</_>
     <_>2 15 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 15 10 -1.</_>
     <_>2 10 15 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 2 10 -1.</_>
     <_>2 10 2 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 2 12 -1.</_>
     <_>6 4 2 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 2 2 -1.</_>
     <_>5 8 1 1 2.</_>
     <_>6 9 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 2 5 -1.</_>
     <_>10 2 1 5 2.</_>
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
     <_>0 19 2 1 -1.</_>
     <_>1 19 1 1 2.</_>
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
     <_>3 17 6 3 -1.</_>
     <_>3 18 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 10 18 -1.</_>
     <_>6 2 5 9 2.</_>
     <_>11 11 5 9 2.</_>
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
     <_>8 8 8 2 -1.</_>
     <_>8 8 4 1 2.</_>
     <_>12 9 4 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 6 3 -1.</_>
     <_>7 12 6 1 3.</_>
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
     <_>10 11 4 3 -1.</_>
     <_>10 12 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 2 18 -1.</_>
     <_>9 11 2 9 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 12 2 -1.</_>
     <_>11 2 4 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 19 3 1 -1.</_>
     <_>10 19 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 9 6 6 -1.</_>
     <_>2 12 6 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 16 7 4 -1.</_>
     <_>0 18 7 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 9 15 10 -1.</_>
     <_>2 14 15 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 14 1 2 -1.</_>
     <_>4 15 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 17 2 -1.</_>
     <_>0 7 17 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 4 3 -1.</_>
     <_>10 3 2 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 12 10 4 -1.</_>
     <_>4 14 10 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 15 3 2 -1.</_>
     <_>18 15 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 17 9 2 -1.</_>
     <_>14 17 3 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 17 3 3 -1.</_>
     <_>13 17 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 16 3 3 -1.</_>
     <_>11 16 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 16 12 4 -1.</_>
     <_>9 16 4 4 3.</_>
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
     <_>3 3 2 8 -1.</_>
     <_>3 3 1 4 2.</_>
     <_>4 7 1 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 11 1 6 -1.</_>
     <_>13 13 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 6 4 -1.</_>
     <_>0 6 3 2 2.</_>
     <_>3 8 3 2 2.</_>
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
     <_>2 1 2 12 -1.</_>
     <_>2 1 1 6 2.</_>
     <_>3 7 1 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 5 3 -1.</_>
     <_>1 1 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 9 9 -1.</_>
     <_>4 12 9 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 14 3 1 -1.</_>
     <_>7 14 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 14 6 6 -1.</_>
     <_>7 14 2 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 4 8 -1.</_>
     <_>14 0 2 4 2.</_>
     <_>16 4 2 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 1 9 -1.</_>
     <_>12 4 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 2 6 -1.</_>
     <_>9 4 1 3 2.</_>
     <_>10 7 1 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 6 10 -1.</_>
     <_>7 10 3 5 2.</_>
     <_>10 15 3 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 12 12 -1.</_>
     <_>4 7 6 6 2.</_>
     <_>10 13 6 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 19 3 1 -1.</_>
     <_>5 19 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 1 3 4 -1.</_>
     <_>15 1 1 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 2 17 -1.</_>
     <_>12 0 1 17 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 8 6 -1.</_>
     <_>2 0 4 3 2.</_>
     <_>6 3 4 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 5 4 -1.</_>
     <_>2 7 5 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 4 6 -1.</_>
     <_>7 6 2 3 2.</_>
     <_>9 9 2 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 6 4 -1.</_>
     <_>12 6 3 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 3 9 -1.</_>
     <_>9 3 3 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 3 3 -1.</_>
     <_>5 2 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 14 2 2 -1.</_>
     <_>16 14 1 1 2.</_>
     <_>17 15 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 11 15 -1.</_>
     <_>3 10 11 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 5 2 2 -1.</_>
     <_>16 5 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 6 2 -1.</_>
     <_>9 2 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 12 2 1 -1.</_>
     <_>9 12 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 6 6 -1.</_>
     <_>10 2 3 3 2.</_>
     <_>13 5 3 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 6 1 -1.</_>
     <_>8 6 2 1 3.</_>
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
     <_>2 3 18 14 -1.</_>
     <_>2 3 9 7 2.</_>
     <_>11 10 9 7 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 11 2 2 -1.</_>
     <_>4 11 1 1 2.</_>
     <_>5 12 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 7 4 3 -1.</_>
     <_>13 7 2 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 12 5 -1.</_>
     <_>9 5 4 5 3.</_>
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
     <_>3 8 6 2 -1.</_>
     <_>3 8 3 1 2.</_>
     <_>6 9 3 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 3 6 -1.</_>
     <_>9 3 1 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 7 10 -1.</_>
     <_>0 10 7 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 16 12 -1.</_>
     <_>2 11 16 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 14 4 2 -1.</_>
     <_>0 14 2 1 2.</_>
     <_>2 15 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 5 3 3 -1.</_>
     <_>12 6 3 1 3.</_>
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
     <_>9 3 1 3 -1.</_>
     <_>9 4 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 6 8 4 -1.</_>
     <_>12 6 4 2 2.</_>
     <_>16 8 4 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 12 8 2 -1.</_>
     <_>4 12 4 1 2.</_>
     <_>8 13 4 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 11 6 5 -1.</_>
     <_>16 11 2 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 15 12 1 -1.</_>
     <_>9 15 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 0 2 4 -1.</_>
     <_>15 0 1 2 2.</_>
     <_>16 2 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 4 10 -1.</_>
     <_>7 7 2 10 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 16 4 4 -1.</_>
     <_>8 18 4 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 13 3 4 -1.</_>
     <_>15 13 1 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 4 6 -1.</_>
     <_>3 7 2 3 2.</_>
     <_>5 10 2 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 2 3 -1.</_>
     <_>0 9 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 9 6 4 -1.</_>
     <_>14 9 3 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 7 2 8 -1.</_>
     <_>16 7 1 8 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 14 -1.</_>
     <_>12 0 1 7 2.</_>
     <_>13 7 1 7 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 13 3 1 -1.</_>
     <_>7 13 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>19 1 1 2 -1.</_>
     <_>19 2 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 10 3 2 -1.</_>
     <_>10 11 3 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 4 2 2 -1.</_>
     <_>12 4 1 1 2.</_>
     <_>13 5 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 3 3 6 -1.</_>
     <_>15 5 3 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 2 4 8 -1.</_>
     <_>12 2 2 4 2.</_>
     <_>14 6 2 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 12 15 6 -1.</_>
     <_>5 14 15 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 8 8 -1.</_>
     <_>9 1 4 4 2.</_>
     <_>13 5 4 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 5 3 -1.</_>
     <_>7 10 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 17 12 -1.</_>
     <_>2 8 17 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 18 3 -1.</_>
     <_>1 1 18 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 10 12 -1.</_>
     <_>7 12 10 4 3.</_>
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
     <_>6 13 2 2 -1.</_>
     <_>6 14 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 4 3 -1.</_>
     <_>8 6 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 2 6 -1.</_>
     <_>5 2 1 3 2.</_>
     <_>6 5 1 3 2.</_>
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
     <_>1 11 3 5 -1.</_>
     <_>2 11 1 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 10 2 2 -1.</_>
     <_>14 11 2 1 2.</_>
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
     <_>18 11 2 7 -1.</_>
     <_>19 11 1 7 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 4 2 12 -1.</_>
     <_>18 4 1 6 2.</_>
     <_>19 10 1 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 4 7 -1.</_>
     <_>10 1 2 7 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 1 4 -1.</_>
     <_>6 7 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 13 1 4 -1.</_>
     <_>15 15 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 14 6 2 -1.</_>
     <_>5 14 3 1 2.</_>
     <_>8 15 3 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 15 4 4 -1.</_>
     <_>6 17 4 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 6 2 12 -1.</_>
     <_>14 10 2 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 6 1 9 -1.</_>
     <_>14 9 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 14 12 2 -1.</_>
     <_>3 14 6 1 2.</_>
     <_>9 15 6 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 11 4 8 -1.</_>
     <_>4 11 2 4 2.</_>
     <_>6 15 2 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 10 18 -1.</_>
     <_>0 2 5 9 2.</_>
     <_>5 11 5 9 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 6 11 -1.</_>
     <_>2 6 2 11 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 17 2 2 -1.</_>
     <_>7 18 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 17 1 3 -1.</_>
     <_>8 18 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 11 2 4 -1.</_>
     <_>5 11 1 2 2.</_>
     <_>6 13 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 17 9 3 -1.</_>
     <_>4 17 3 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 5 3 -1.</_>
     <_>1 11 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 2 2 -1.</_>
     <_>3 7 1 1 2.</_>
     <_>4 8 1 1 2.</_>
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
     <_>7 1 3 8 -1.</_>
     <_>8 1 1 8 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 6 3 -1.</_>
     <_>10 6 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 13 1 6 -1.</_>
     <_>5 15 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 4 2 -1.</_>
     <_>4 0 2 1 2.</_>
     <_>6 1 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 8 6 -1.</_>
     <_>0 0 4 3 2.</_>
     <_>4 3 4 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 4 6 -1.</_>
     <_>5 8 2 3 2.</_>
     <_>7 11 2 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 2 2 -1.</_>
     <_>6 7 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 11 3 5 -1.</_>
     <_>4 11 1 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 2 5 9 -1.</_>
     <_>12 5 5 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 3 1 -1.</_>
     <_>5 10 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 15 2 1 -1.</_>
     <_>4 15 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 15 2 3 -1.</_>
     <_>5 15 1 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 10 4 -1.</_>
     <_>2 5 5 2 2.</_>
     <_>7 7 5 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 6 18 -1.</_>
     <_>5 8 6 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 17 12 -1.</_>
     <_>0 9 17 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 4 2 -1.</_>
     <_>1 2 2 1 2.</_>
     <_>3 3 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 8 5 -1.</_>
     <_>11 9 4 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 13 2 2 -1.</_>
     <_>10 13 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 11 3 -1.</_>
     <_>0 7 11 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 2 2 -1.</_>
     <_>4 8 2 1 2.</_>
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
     <_>5 12 1 6 -1.</_>
     <_>5 15 1 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 12 13 4 -1.</_>
     <_>4 14 13 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 15 6 3 -1.</_>
     <_>0 16 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 20 2 -1.</_>
     <_>0 10 20 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 5 3 1 -1.</_>
     <_>16 5 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 2 8 -1.</_>
     <_>14 0 1 4 2.</_>
     <_>15 4 1 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 1 6 1 -1.</_>
     <_>15 1 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 3 2 8 -1.</_>
     <_>15 3 1 4 2.</_>
     <_>16 7 1 4 2.</_>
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
     <_>13 6 6 4 -1.</_>
     <_>13 6 3 2 2.</_>
     <_>16 8 3 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 2 4 -1.</_>
     <_>8 7 1 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 6 7 -1.</_>
     <_>2 0 2 7 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 2 10 -1.</_>
     <_>4 2 1 5 2.</_>
     <_>5 7 1 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 2 3 3 -1.</_>
     <_>15 3 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 15 4 -1.</_>
     <_>8 7 5 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 7 4 3 -1.</_>
     <_>13 7 2 3 2.</_>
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
     <_>5 0 8 20 -1.</_>
     <_>5 0 4 10 2.</_>
     <_>9 10 4 10 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 4 8 -1.</_>
     <_>7 5 2 4 2.</_>
     <_>9 9 2 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 12 4 3 -1.</_>
     <_>12 13 4 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 10 12 -1.</_>
     <_>6 5 5 6 2.</_>
     <_>11 11 5 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 11 3 3 -1.</_>
     <_>2 12 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 3 12 -1.</_>
     <_>1 10 3 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 5 12 -1.</_>
     <_>8 6 5 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 10 3 4 -1.</_>
     <_>13 12 3 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 2 6 -1.</_>
     <_>5 5 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 4 12 -1.</_>
     <_>7 12 4 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 3 14 -1.</_>
     <_>7 10 3 7 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 4 6 -1.</_>
     <_>6 5 2 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 3 2 -1.</_>
     <_>6 5 1 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>19 11 1 8 -1.</_>
     <_>19 15 1 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 12 2 -1.</_>
     <_>8 7 4 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 1 18 -1.</_>
     <_>9 10 1 9 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 3 3 -1.</_>
     <_>9 1 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 9 3 -1.</_>
     <_>7 2 9 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 13 1 3 -1.</_>
     <_>3 14 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 4 12 -1.</_>
     <_>6 10 4 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 10 6 -1.</_>
     <_>6 6 5 3 2.</_>
     <_>11 9 5 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 11 7 6 -1.</_>
     <_>4 13 7 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 10 6 7 -1.</_>
     <_>16 10 2 7 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 6 3 -1.</_>
     <_>3 5 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 7 6 -1.</_>
     <_>6 4 7 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 5 2 13 -1.</_>
     <_>15 5 1 13 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 12 6 6 -1.</_>
     <_>10 12 3 3 2.</_>
     <_>13 15 3 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 18 8 -1.</_>
     <_>2 3 9 4 2.</_>
     <_>11 7 9 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 0 1 10 -1.</_>
     <_>16 5 1 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 1 6 -1.</_>
     <_>2 9 1 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 13 8 6 -1.</_>
     <_>13 13 4 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 9 3 11 -1.</_>
     <_>16 9 1 11 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 13 4 2 -1.</_>
     <_>18 13 2 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 12 2 8 -1.</_>
     <_>19 12 1 8 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 5 3 -1.</_>
     <_>8 5 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 5 2 8 -1.</_>
     <_>18 5 1 8 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 6 3 -1.</_>
     <_>5 4 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 8 6 2 -1.</_>
     <_>14 9 6 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 6 3 -1.</_>
     <_>8 2 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 2 6 -1.</_>
     <_>2 4 2 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 6 4 -1.</_>
     <_>0 3 6 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 15 3 3 -1.</_>
     <_>12 16 3 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 15 20 3 -1.</_>
     <_>0 16 20 1 3.</_>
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
     <_>6 13 4 7 -1.</_>
     <_>8 13 2 7 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 1 2 -1.</_>
     <_>0 2 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 6 2 -1.</_>
     <_>3 11 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 2 6 -1.</_>
     <_>9 10 2 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 14 6 -1.</_>
     <_>2 10 14 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 2 4 10 -1.</_>
     <_>13 2 2 5 2.</_>
     <_>15 7 2 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 2 12 -1.</_>
     <_>9 8 1 12 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 2 8 -1.</_>
     <_>7 7 1 8 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 4 4 -1.</_>
     <_>4 3 2 2 2.</_>
     <_>6 5 2 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 6 3 -1.</_>
     <_>0 5 6 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 13 6 4 -1.</_>
     <_>11 15 6 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 3 7 -1.</_>
     <_>4 7 1 7 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 11 4 8 -1.</_>
     <_>6 11 2 4 2.</_>
     <_>8 15 2 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 2 18 -1.</_>
     <_>5 0 1 18 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 12 16 -1.</_>
     <_>7 0 4 16 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 13 2 2 -1.</_>
     <_>16 13 1 1 2.</_>
     <_>17 14 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 12 10 -1.</_>
     <_>6 10 6 5 2.</_>
     <_>12 15 6 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 12 4 4 -1.</_>
     <_>8 14 4 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 13 11 2 -1.</_>
     <_>3 14 11 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 1 3 -1.</_>
     <_>5 9 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 13 8 3 -1.</_>
     <_>7 13 4 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 17 4 1 -1.</_>
     <_>6 17 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 4 9 -1.</_>
     <_>13 0 2 9 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 2 9 -1.</_>
     <_>8 3 2 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 2 2 -1.</_>
     <_>6 9 1 1 2.</_>
     <_>7 10 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 4 6 -1.</_>
     <_>4 9 4 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 14 2 -1.</_>
     <_>2 7 14 1 2.</_>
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
     <_>10 0 8 4 -1.</_>
     <_>10 0 4 2 2.</_>
     <_>14 2 4 2 2.</_>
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
     <_>7 3 1 16 -1.</_>
     <_>7 11 1 8 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 4 14 -1.</_>
     <_>6 13 4 7 2.</_>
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
     <_>9 0 9 4 -1.</_>
     <_>12 0 3 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 18 2 1 -1.</_>
     <_>14 18 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 0 2 7 -1.</_>
     <_>17 0 1 7 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 2 4 16 -1.</_>
     <_>16 10 4 8 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 5 1 4 -1.</_>
     <_>16 7 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 18 8 -1.</_>
     <_>8 6 6 8 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 16 10 4 -1.</_>
     <_>3 16 5 2 2.</_>
     <_>8 18 5 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 13 2 3 -1.</_>
     <_>13 13 1 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 18 3 2 -1.</_>
     <_>11 19 3 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 7 1 8 -1.</_>
     <_>16 11 1 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 14 5 6 -1.</_>
     <_>0 17 5 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 9 2 3 -1.</_>
     <_>18 10 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>19 0 1 12 -1.</_>
     <_>19 4 1 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 3 8 -1.</_>
     <_>1 1 1 8 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 14 1 2 -1.</_>
     <_>3 15 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 13 2 2 -1.</_>
     <_>2 14 2 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 8 6 -1.</_>
     <_>3 5 8 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 13 2 2 -1.</_>
     <_>15 13 1 1 2.</_>
     <_>16 14 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 15 6 2 -1.</_>
     <_>16 15 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 9 2 3 -1.</_>
     <_>10 10 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 6 1 -1.</_>
     <_>7 2 2 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 1 4 -1.</_>
     <_>7 3 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 3 3 5 -1.</_>
     <_>13 3 1 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 3 4 -1.</_>
     <_>12 0 1 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 1 3 12 -1.</_>
     <_>17 5 3 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 4 12 -1.</_>
     <_>3 0 2 12 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 3 5 -1.</_>
     <_>5 8 1 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 18 8 2 -1.</_>
     <_>2 18 4 1 2.</_>
     <_>6 19 4 1 2.</_>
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
     <_>6 8 3 3 -1.</_>
     <_>7 8 1 3 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 2 1 -1.</_>
     <_>7 7 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 9 2 -1.</_>
     <_>6 3 9 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 12 3 -1.</_>
     <_>12 3 6 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 14 12 4 -1.</_>
     <_>7 14 4 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 5 3 11 -1.</_>
     <_>18 5 1 11 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 1 3 6 -1.</_>
     <_>18 1 1 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 8 6 -1.</_>
     <_>6 3 8 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 12 2 -1.</_>
     <_>0 1 12 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 3 5 -1.</_>
     <_>6 3 1 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>19 10 1 3 -1.</_>
     <_>19 11 1 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 2 2 -1.</_>
     <_>3 8 1 1 2.</_>
     <_>4 9 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 15 10 -1.</_>
     <_>6 8 5 10 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 15 5 4 -1.</_>
     <_>4 17 5 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 6 7 -1.</_>
     <_>10 0 2 7 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 10 16 -1.</_>
     <_>6 2 5 8 2.</_>
     <_>11 10 5 8 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 5 3 -1.</_>
     <_>0 12 5 1 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 9 3 6 -1.</_>
     <_>18 9 1 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 4 3 11 -1.</_>
     <_>18 4 1 11 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 17 4 2 -1.</_>
     <_>8 18 4 1 2.</_>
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
     <_>5 12 6 5 -1.</_>
     <_>8 12 3 5 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 4 8 -1.</_>
     <_>10 1 2 8 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 5 8 -1.</_>
     <_>11 10 5 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 1 8 -1.</_>
     <_>3 5 1 4 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 3 11 -1.</_>
     <_>5 9 1 11 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 2 1 -1.</_>
     <_>4 0 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 4 18 -1.</_>
     <_>2 0 2 9 2.</_>
     <_>4 9 2 9 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 12 3 6 -1.</_>
     <_>9 14 3 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 10 2 -1.</_>
     <_>7 10 10 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 3 2 4 -1.</_>
     <_>13 3 1 2 2.</_>
     <_>14 5 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 2 2 -1.</_>
     <_>5 4 1 1 2.</_>
     <_>6 5 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 4 2 -1.</_>
     <_>1 13 4 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 13 1 4 -1.</_>
     <_>15 15 1 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 15 3 4 -1.</_>
     <_>11 17 3 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 5 2 4 -1.</_>
     <_>13 7 2 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 4 6 -1.</_>
     <_>10 7 4 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 9 6 -1.</_>
     <_>9 8 9 2 3.</_>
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
     <_>0 7 5 2 -1.</_>
     <_>0 8 5 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 6 2 -1.</_>
     <_>8 10 3 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 8 2 6 -1.</_>
     <_>12 8 1 3 2.</_>
     <_>13 11 1 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 14 2 6 -1.</_>
     <_>2 16 2 2 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 14 12 -1.</_>
     <_>4 10 14 6 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 7 1 2 -1.</_>
     <_>15 8 1 1 2.</_>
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
     <_>4 2 5 18 -1.</_>
     <_>4 8 5 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 11 2 2 -1.</_>
     <_>12 11 1 1 2.</_>
     <_>13 12 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 1 2 -1.</_>
     <_>6 10 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 1 6 -1.</_>
     <_>6 9 1 3 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 10 1 -1.</_>
     <_>12 6 5 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 8 12 -1.</_>
     <_>6 8 8 4 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 10 2 -1.</_>
     <_>1 10 5 1 2.</_>
     <_>6 11 5 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 13 1 2 -1.</_>
     <_>11 14 1 1 2.</_>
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
     <_>11 13 6 2 -1.</_>
     <_>11 13 3 1 2.</_>
     <_>14 14 3 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 17 2 1 -1.</_>
     <_>7 17 1 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 16 6 4 -1.</_>
     <_>6 16 3 2 2.</_>
     <_>9 18 3 2 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 7 5 2 -1.</_>
     <_>15 8 5 1 2.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 2 15 -1.</_>
     <_>7 10 2 5 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 7 18 -1.</_>
     <_>5 8 7 6 3.</_>
    </rects>
    <tilted>0</tilted>
   </_>
  </features>
 </cascade>
</opencv_storage>
