<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="outdoors" tilewidth="16" tileheight="16" tilecount="816" columns="24">
 <image source="outdoors.png" width="384" height="544" />
 <tile id="0">
  <properties>
   <property name="ground" value="grass" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="ground" value="grass" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="ground" value="grass" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="ground" value="grass" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="ground" value="grass" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="ground" value="grass" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="ground" value="grass" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="ground" value="grass" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="ground" value="grass" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="ground" value="grass" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="ground" value="grass" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="ground" value="grass" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="ground" value="grass" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="ground" value="grass" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="ground" value="grass" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="ground" value="grass" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="ground" value="grass" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="ground" value="grass" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="ground" value="grass" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="ground" value="grass" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="ground" value="grass" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="ground" value="grass" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="ground" value="dirt" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="ground" value="dirt" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="ground" value="dirt" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="ground" value="dirt" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="ground" value="dirt" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="ground" value="dirt" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="ground" value="dirt" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="ground" value="dirt" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="ground" value="dirt" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="ground" value="dirt" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="ground" value="dirt" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="ground" value="dirt" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="ground" value="dirt" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="ground" value="dirt" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="ground" value="dirt" />
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="ground" value="dirt" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="ground" value="sand" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="ground" value="sand" />
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="ground" value="sand" />
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="ground" value="sand" />
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="ground" value="sand" />
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="ground" value="sand" />
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="ground" value="sand" />
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="ground" value="sand" />
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="ground" value="sand" />
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="ground" value="sand" />
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="ground" value="sand" />
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="ground" value="sand" />
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="ground" value="sand" />
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="ground" value="sand" />
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="ground" value="sand" />
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="ground" value="sand" />
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="ground" value="stone" />
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="ground" value="stone" />
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="ground" value="stone" />
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="ground" value="stone" />
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="ground" value="stone" />
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="ground" value="stone" />
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="ground" value="stone" />
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="ground" value="stone" />
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="ground" value="stone" />
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="ground" value="stone" />
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="ground" value="stone" />
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="ground" value="stone" />
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="ground" value="stone" />
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="ground" value="stone" />
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="ground" value="stone" />
  </properties>
 </tile>
 <tile id="85">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="85" duration="260" />
   <frame tileid="86" duration="260" />
   <frame tileid="87" duration="260" />
   <frame tileid="88" duration="260" />
  </animation>
 </tile>
 <tile id="89">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="89" duration="260" />
   <frame tileid="90" duration="260" />
   <frame tileid="91" duration="260" />
   <frame tileid="92" duration="260" />
  </animation>
 </tile>
 <tile id="93">
  <properties>
   <property name="ground" value="water" />
  </properties>
  <animation>
   <frame tileid="93" duration="260" />
   <frame tileid="94" duration="260" />
   <frame tileid="95" duration="260" />
   <frame tileid="96" duration="260" />
  </animation>
 </tile>
 <tile id="97">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="97" duration="260" />
   <frame tileid="98" duration="260" />
   <frame tileid="99" duration="260" />
   <frame tileid="100" duration="260" />
  </animation>
 </tile>
 <tile id="101">
  <properties>
   <property name="ground" value="water" />
  </properties>
  <animation>
   <frame tileid="101" duration="260" />
   <frame tileid="102" duration="260" />
   <frame tileid="103" duration="260" />
   <frame tileid="104" duration="260" />
  </animation>
 </tile>
 <tile id="105">
  <properties>
   <property name="ground" value="water" />
  </properties>
  <animation>
   <frame tileid="105" duration="260" />
   <frame tileid="106" duration="260" />
   <frame tileid="107" duration="260" />
   <frame tileid="108" duration="260" />
  </animation>
 </tile>
 <tile id="109">
  <properties>
   <property name="ground" value="water" />
  </properties>
  <animation>
   <frame tileid="109" duration="260" />
   <frame tileid="110" duration="260" />
   <frame tileid="111" duration="260" />
   <frame tileid="112" duration="260" />
  </animation>
 </tile>
 <tile id="113">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,0 16,16 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="113" duration="260" />
   <frame tileid="114" duration="260" />
   <frame tileid="115" duration="260" />
   <frame tileid="116" duration="260" />
  </animation>
 </tile>
 <tile id="117">
  <properties>
   <property name="ground" value="water" />
  </properties>
  <animation>
   <frame tileid="117" duration="260" />
   <frame tileid="118" duration="260" />
   <frame tileid="119" duration="260" />
   <frame tileid="120" duration="260" />
  </animation>
 </tile>
 <tile id="121">
  <properties>
   <property name="ground" value="water" />
  </properties>
  <animation>
   <frame tileid="121" duration="260" />
   <frame tileid="122" duration="260" />
   <frame tileid="123" duration="260" />
   <frame tileid="124" duration="260" />
  </animation>
 </tile>
 <tile id="125">
  <properties>
   <property name="ground" value="water" />
  </properties>
  <animation>
   <frame tileid="125" duration="260" />
   <frame tileid="126" duration="260" />
   <frame tileid="127" duration="260" />
   <frame tileid="128" duration="260" />
  </animation>
 </tile>
 <tile id="129">
  <properties>
   <property name="ground" value="water" />
  </properties>
  <animation>
   <frame tileid="129" duration="260" />
   <frame tileid="130" duration="260" />
   <frame tileid="131" duration="260" />
   <frame tileid="132" duration="260" />
  </animation>
 </tile>
 <tile id="133">
  <properties>
   <property name="ground" value="water" />
  </properties>
  <animation>
   <frame tileid="133" duration="260" />
   <frame tileid="134" duration="260" />
   <frame tileid="135" duration="260" />
   <frame tileid="136" duration="260" />
  </animation>
 </tile>
 <tile id="137">
  <properties>
   <property name="ground" value="water" />
  </properties>
  <animation>
   <frame tileid="137" duration="260" />
   <frame tileid="138" duration="260" />
   <frame tileid="139" duration="260" />
   <frame tileid="140" duration="260" />
  </animation>
 </tile>
 <tile id="141">
  <properties>
   <property name="ground" value="water" />
  </properties>
  <animation>
   <frame tileid="141" duration="260" />
   <frame tileid="142" duration="260" />
   <frame tileid="143" duration="260" />
   <frame tileid="144" duration="260" />
  </animation>
 </tile>
 <tile id="145">
  <properties>
   <property name="ground" value="water" />
  </properties>
  <animation>
   <frame tileid="145" duration="260" />
   <frame tileid="146" duration="260" />
   <frame tileid="147" duration="260" />
   <frame tileid="148" duration="260" />
  </animation>
 </tile>
 <tile id="149">
  <properties>
   <property name="ground" value="water" />
  </properties>
  <animation>
   <frame tileid="149" duration="260" />
   <frame tileid="150" duration="260" />
   <frame tileid="151" duration="260" />
   <frame tileid="152" duration="260" />
  </animation>
 </tile>
 <tile id="153">
  <properties>
   <property name="ground" value="water" />
  </properties>
 </tile>
 <tile id="154">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="154" duration="260" />
   <frame tileid="155" duration="260" />
   <frame tileid="156" duration="260" />
   <frame tileid="157" duration="260" />
  </animation>
 </tile>
 <tile id="158">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="158" duration="260" />
   <frame tileid="159" duration="260" />
   <frame tileid="160" duration="260" />
   <frame tileid="161" duration="260" />
  </animation>
 </tile>
 <tile id="162">
  <properties>
   <property name="ground" value="water" />
  </properties>
  <animation>
   <frame tileid="162" duration="260" />
   <frame tileid="163" duration="260" />
   <frame tileid="164" duration="260" />
   <frame tileid="165" duration="260" />
  </animation>
 </tile>
 <tile id="166">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="166" duration="260" />
   <frame tileid="167" duration="260" />
   <frame tileid="168" duration="260" />
   <frame tileid="169" duration="260" />
  </animation>
 </tile>
 <tile id="170">
  <properties>
   <property name="ground" value="water" />
  </properties>
  <animation>
   <frame tileid="170" duration="260" />
   <frame tileid="171" duration="260" />
   <frame tileid="172" duration="260" />
   <frame tileid="173" duration="260" />
  </animation>
 </tile>
 <tile id="174">
  <properties>
   <property name="ground" value="water" />
  </properties>
  <animation>
   <frame tileid="174" duration="260" />
   <frame tileid="175" duration="260" />
   <frame tileid="176" duration="260" />
   <frame tileid="177" duration="260" />
  </animation>
 </tile>
 <tile id="178">
  <properties>
   <property name="ground" value="water" />
  </properties>
  <animation>
   <frame tileid="178" duration="260" />
   <frame tileid="179" duration="260" />
   <frame tileid="180" duration="260" />
   <frame tileid="181" duration="260" />
  </animation>
 </tile>
 <tile id="182">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,0 16,16 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="182" duration="260" />
   <frame tileid="183" duration="260" />
   <frame tileid="184" duration="260" />
   <frame tileid="185" duration="260" />
  </animation>
 </tile>
 <tile id="186">
  <properties>
   <property name="ground" value="water" />
  </properties>
  <animation>
   <frame tileid="186" duration="260" />
   <frame tileid="187" duration="260" />
   <frame tileid="188" duration="260" />
   <frame tileid="189" duration="260" />
  </animation>
 </tile>
 <tile id="190">
  <properties>
   <property name="ground" value="water" />
  </properties>
  <animation>
   <frame tileid="190" duration="260" />
   <frame tileid="191" duration="260" />
   <frame tileid="192" duration="260" />
   <frame tileid="193" duration="260" />
  </animation>
 </tile>
 <tile id="194">
  <properties>
   <property name="ground" value="water" />
  </properties>
  <animation>
   <frame tileid="194" duration="260" />
   <frame tileid="195" duration="260" />
   <frame tileid="196" duration="260" />
   <frame tileid="197" duration="260" />
  </animation>
 </tile>
 <tile id="198">
  <properties>
   <property name="ground" value="water" />
  </properties>
  <animation>
   <frame tileid="198" duration="260" />
   <frame tileid="199" duration="260" />
   <frame tileid="200" duration="260" />
   <frame tileid="201" duration="260" />
  </animation>
 </tile>
 <tile id="202">
  <properties>
   <property name="ground" value="water" />
  </properties>
  <animation>
   <frame tileid="202" duration="260" />
   <frame tileid="203" duration="260" />
   <frame tileid="204" duration="260" />
   <frame tileid="205" duration="260" />
  </animation>
 </tile>
 <tile id="206">
  <properties>
   <property name="ground" value="water" />
  </properties>
  <animation>
   <frame tileid="206" duration="260" />
   <frame tileid="207" duration="260" />
   <frame tileid="208" duration="260" />
   <frame tileid="209" duration="260" />
  </animation>
 </tile>
 <tile id="210">
  <properties>
   <property name="ground" value="water" />
  </properties>
  <animation>
   <frame tileid="210" duration="260" />
   <frame tileid="211" duration="260" />
   <frame tileid="212" duration="260" />
   <frame tileid="213" duration="260" />
  </animation>
 </tile>
 <tile id="214">
  <properties>
   <property name="ground" value="water" />
  </properties>
  <animation>
   <frame tileid="214" duration="260" />
   <frame tileid="215" duration="260" />
   <frame tileid="216" duration="260" />
   <frame tileid="217" duration="260" />
  </animation>
 </tile>
 <tile id="218">
  <properties>
   <property name="ground" value="water" />
  </properties>
  <animation>
   <frame tileid="218" duration="260" />
   <frame tileid="219" duration="260" />
   <frame tileid="220" duration="260" />
   <frame tileid="221" duration="260" />
  </animation>
 </tile>
 <tile id="222">
  <properties>
   <property name="ground" value="water" />
  </properties>
 </tile>
 <tile id="223">
  <animation>
   <frame tileid="223" duration="260" />
   <frame tileid="224" duration="260" />
   <frame tileid="225" duration="260" />
   <frame tileid="226" duration="260" />
  </animation>
 </tile>
 <tile id="228">
  <properties>
   <property name="ground" value="water" />
  </properties>
  <animation>
   <frame tileid="228" duration="260" />
   <frame tileid="229" duration="260" />
   <frame tileid="230" duration="260" />
   <frame tileid="231" duration="260" />
  </animation>
 </tile>
 <tile id="233">
  <properties>
   <property name="ground" value="water" />
  </properties>
  <animation>
   <frame tileid="233" duration="260" />
   <frame tileid="234" duration="260" />
   <frame tileid="235" duration="260" />
   <frame tileid="236" duration="260" />
  </animation>
 </tile>
 <tile id="237">
  <properties>
   <property name="ground" value="water" />
  </properties>
  <animation>
   <frame tileid="237" duration="260" />
   <frame tileid="238" duration="260" />
   <frame tileid="239" duration="260" />
   <frame tileid="240" duration="260" />
  </animation>
 </tile>
 <tile id="241">
  <properties>
   <property name="ground" value="water" />
  </properties>
  <animation>
   <frame tileid="241" duration="260" />
   <frame tileid="242" duration="260" />
   <frame tileid="243" duration="260" />
   <frame tileid="244" duration="260" />
  </animation>
 </tile>
 <tile id="246">
  <properties>
   <property name="ground" value="water" />
  </properties>
  <animation>
   <frame tileid="246" duration="260" />
   <frame tileid="247" duration="260" />
   <frame tileid="248" duration="260" />
   <frame tileid="249" duration="260" />
  </animation>
 </tile>
 <tile id="250">
  <properties>
   <property name="ground" value="water" />
  </properties>
  <animation>
   <frame tileid="250" duration="260" />
   <frame tileid="251" duration="260" />
   <frame tileid="252" duration="260" />
   <frame tileid="253" duration="260" />
  </animation>
 </tile>
 <tile id="254">
  <properties>
   <property name="ground" value="water" />
  </properties>
  <animation>
   <frame tileid="254" duration="260" />
   <frame tileid="255" duration="260" />
   <frame tileid="256" duration="260" />
   <frame tileid="257" duration="260" />
  </animation>
 </tile>
 <tile id="258">
  <properties>
   <property name="ground" value="water" />
  </properties>
  <animation>
   <frame tileid="258" duration="260" />
   <frame tileid="259" duration="260" />
   <frame tileid="260" duration="260" />
   <frame tileid="261" duration="260" />
  </animation>
 </tile>
 <tile id="262">
  <properties>
   <property name="ground" value="water" />
  </properties>
  <animation>
   <frame tileid="262" duration="260" />
   <frame tileid="263" duration="260" />
   <frame tileid="264" duration="260" />
   <frame tileid="265" duration="260" />
  </animation>
 </tile>
 <tile id="266">
  <properties>
   <property name="ground" value="water" />
  </properties>
  <animation>
   <frame tileid="266" duration="260" />
   <frame tileid="267" duration="260" />
   <frame tileid="268" duration="260" />
   <frame tileid="269" duration="260" />
  </animation>
 </tile>
 <tile id="270">
  <properties>
   <property name="ground" value="water" />
  </properties>
  <animation>
   <frame tileid="270" duration="260" />
   <frame tileid="271" duration="260" />
   <frame tileid="272" duration="260" />
   <frame tileid="273" duration="260" />
  </animation>
 </tile>
 <tile id="274">
  <properties>
   <property name="ground" value="water" />
  </properties>
  <animation>
   <frame tileid="274" duration="260" />
   <frame tileid="275" duration="260" />
   <frame tileid="276" duration="260" />
   <frame tileid="277" duration="260" />
  </animation>
 </tile>
 <tile id="278">
  <properties>
   <property name="ground" value="water" />
  </properties>
  <animation>
   <frame tileid="278" duration="260" />
   <frame tileid="279" duration="260" />
   <frame tileid="280" duration="260" />
   <frame tileid="281" duration="260" />
  </animation>
 </tile>
 <tile id="282">
  <properties>
   <property name="ground" value="water" />
  </properties>
 </tile>
 <tile id="283">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="284">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="285">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="286">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="287">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="288">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="289">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="290">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="291">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="292">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="293">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="294">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="295">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="296">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="297">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="298">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="299">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="300">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="301">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="302">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="303">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="304">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="305">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="306">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="307">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="308">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="309">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="310">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="311">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="312">
  <properties>
   <property name="ground" value="grass" />
  </properties>
 </tile>
 <tile id="313">
  <properties>
   <property name="ground" value="grass" />
  </properties>
 </tile>
 <tile id="314">
  <properties>
   <property name="ground" value="grass" />
  </properties>
 </tile>
 <tile id="315">
  <properties>
   <property name="ground" value="grass" />
  </properties>
 </tile>
 <tile id="316">
  <properties>
   <property name="ground" value="grass" />
  </properties>
 </tile>
 <tile id="317">
  <properties>
   <property name="ground" value="grass" />
  </properties>
 </tile>
 <tile id="318">
  <properties>
   <property name="ground" value="grass" />
  </properties>
 </tile>
 <tile id="319">
  <properties>
   <property name="ground" value="grass" />
  </properties>
 </tile>
 <tile id="320">
  <properties>
   <property name="ground" value="stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="3" height="16" />
  </objectgroup>
 </tile>
 <tile id="321">
  <properties>
   <property name="ground" value="stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="13" y="0" width="3" height="16" />
  </objectgroup>
 </tile>
 <tile id="322">
  <properties>
   <property name="ground" value="ledge_down" />
  </properties>
 </tile>
 <tile id="323">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="324">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="325">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="326">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="327">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="328">
  <properties>
   <property name="ground" value="wood" />
  </properties>
 </tile>
 <tile id="329">
  <properties>
   <property name="ground" value="wood" />
  </properties>
 </tile>
 <tile id="330">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="331">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="344">
  <properties>
   <property name="ground" value="stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="3" height="16" />
  </objectgroup>
 </tile>
 <tile id="345">
  <properties>
   <property name="ground" value="stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="13" y="0" width="3" height="16" />
  </objectgroup>
 </tile>
 <tile id="349">
  <properties>
   <property name="ground" value="dirt" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="14" height="16" />
  </objectgroup>
 </tile>
 <tile id="350">
  <properties>
   <property name="ground" value="dirt" />
  </properties>
 </tile>
 <tile id="351">
  <properties>
   <property name="ground" value="dirt" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="0" width="14" height="16" />
  </objectgroup>
 </tile>
 <tile id="353">
  <properties>
   <property name="cut_to" type="int" value="352" />
  </properties>
 </tile>
 <tile id="354">
  <properties>
   <property name="cut_to" type="int" value="352" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="3" width="14" height="12" />
  </objectgroup>
 </tile>
 <tile id="355">
  <objectgroup draworder="index">
   <object id="1" x="1" y="3" width="14" height="12" />
  </objectgroup>
 </tile>
 <tile id="356">
  <animation>
   <frame tileid="356" duration="520" />
   <frame tileid="373" duration="520" />
  </animation>
 </tile>
 <tile id="368">
  <properties>
   <property name="ground" value="stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="3" height="16" />
  </objectgroup>
 </tile>
 <tile id="369">
  <properties>
   <property name="ground" value="stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="13" y="0" width="3" height="16" />
  </objectgroup>
 </tile>
 <tile id="374">
  <animation>
   <frame tileid="374" duration="520" />
   <frame tileid="375" duration="520" />
  </animation>
 </tile>
 <tile id="376">
  <animation>
   <frame tileid="376" duration="520" />
   <frame tileid="377" duration="520" />
  </animation>
 </tile>
 <tile id="378">
  <animation>
   <frame tileid="378" duration="520" />
   <frame tileid="379" duration="520" />
  </animation>
 </tile>
 <tile id="380">
  <animation>
   <frame tileid="380" duration="520" />
   <frame tileid="392" duration="520" />
  </animation>
 </tile>
 <tile id="381">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="382">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="383">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="384">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="385">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="386">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="387">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="388">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="389">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="390">
  <objectgroup draworder="index">
   <object id="1" x="4" y="4" width="12" height="12" />
  </objectgroup>
 </tile>
 <tile id="391">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="12" height="12" />
  </objectgroup>
 </tile>
 <tile id="393">
  <animation>
   <frame tileid="393" duration="520" />
   <frame tileid="397" duration="520" />
  </animation>
 </tile>
 <tile id="394">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="395">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="396">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="398">
  <animation>
   <frame tileid="398" duration="520" />
   <frame tileid="399" duration="520" />
  </animation>
 </tile>
 <tile id="400">
  <animation>
   <frame tileid="400" duration="520" />
   <frame tileid="401" duration="520" />
  </animation>
 </tile>
 <tile id="403">
  <objectgroup draworder="index">
   <object id="1" x="1" y="4" width="14" height="11" />
  </objectgroup>
 </tile>
 <tile id="404">
  <objectgroup draworder="index">
   <object id="1" x="2" y="4" width="12" height="11" />
  </objectgroup>
 </tile>
 <tile id="405">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="10" />
  </objectgroup>
 </tile>
 <tile id="406">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="10" />
  </objectgroup>
 </tile>
 <tile id="407">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="10" />
  </objectgroup>
 </tile>
 <tile id="408">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="10" />
  </objectgroup>
 </tile>
 <tile id="409">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="10" />
  </objectgroup>
 </tile>
 <tile id="410">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="10" />
  </objectgroup>
 </tile>
 <tile id="411">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="10" />
  </objectgroup>
 </tile>
 <tile id="412">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="10" />
  </objectgroup>
 </tile>
 <tile id="413">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="10" />
  </objectgroup>
 </tile>
 <tile id="414">
  <objectgroup draworder="index">
   <object id="1" x="4" y="0" width="12" height="12" />
  </objectgroup>
 </tile>
 <tile id="415">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="12" height="12" />
  </objectgroup>
 </tile>
 <tile id="416">
  <objectgroup draworder="index">
   <object id="1" x="2" y="8" width="14" height="8" />
  </objectgroup>
 </tile>
 <tile id="417">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="14" height="8" />
  </objectgroup>
 </tile>
 <tile id="418">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="10" />
  </objectgroup>
 </tile>
 <tile id="419">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="10" />
  </objectgroup>
 </tile>
 <tile id="420">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="10" />
  </objectgroup>
 </tile>
 <tile id="421">
  <objectgroup draworder="index">
   <object id="1" x="2" y="4" width="14" height="10" />
  </objectgroup>
 </tile>
 <tile id="422">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="14" height="10" />
  </objectgroup>
 </tile>
 <tile id="429">
  <properties>
   <property name="ground" value="dirt" />
  </properties>
 </tile>
 <tile id="440">
  <objectgroup draworder="index">
   <object id="1" x="2" y="0" width="14" height="14" />
  </objectgroup>
 </tile>
 <tile id="441">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="14" height="14" />
  </objectgroup>
 </tile>
 <tile id="463">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="16" height="11" />
  </objectgroup>
 </tile>
 <tile id="464">
  <objectgroup draworder="index">
   <object id="1" x="5" y="0" width="11" height="15" />
  </objectgroup>
 </tile>
 <tile id="465">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="11" height="15" />
  </objectgroup>
 </tile>
 <tile id="477">
  <animation>
   <frame tileid="477" duration="130" />
   <frame tileid="430" duration="130" />
   <frame tileid="431" duration="130" />
   <frame tileid="437" duration="130" />
  </animation>
 </tile>
 <tile id="479">
  <objectgroup draworder="index">
   <object id="1" x="5" y="0" width="6" height="16" />
  </objectgroup>
 </tile>
 <tile id="480">
  <objectgroup draworder="index">
   <object id="1" x="3" y="0" width="13" height="16" />
  </objectgroup>
 </tile>
 <tile id="481">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="482">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="483">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="484">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="13" height="16" />
  </objectgroup>
 </tile>
 <tile id="486">
  <objectgroup draworder="index">
   <object id="1" x="1" y="2" width="14" height="13" />
  </objectgroup>
 </tile>
 <tile id="490">
  <objectgroup draworder="index">
   <object id="1" x="3" y="0" width="13" height="16" />
  </objectgroup>
 </tile>
 <tile id="491">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="492">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="493">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="494">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="13" height="16" />
  </objectgroup>
 </tile>
 <tile id="495">
  <objectgroup draworder="index">
   <object id="1" x="3" y="0" width="13" height="16" />
  </objectgroup>
 </tile>
 <tile id="496">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="497">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="498">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="499">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="13" height="16" />
  </objectgroup>
 </tile>
 <tile id="501">
  <animation>
   <frame tileid="501" duration="130" />
   <frame tileid="438" duration="130" />
   <frame tileid="439" duration="130" />
   <frame tileid="455" duration="130" />
  </animation>
 </tile>
 <tile id="504">
  <objectgroup draworder="index">
   <object id="1" x="3" y="0" width="13" height="16" />
  </objectgroup>
 </tile>
 <tile id="505">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="506">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="507">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="508">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="13" height="16" />
  </objectgroup>
 </tile>
 <tile id="509">
  <objectgroup draworder="index">
   <object id="1" x="1" y="2" width="14" height="13" />
  </objectgroup>
 </tile>
 <tile id="511">
  <objectgroup draworder="index">
   <object id="1" x="3" y="12" width="13" height="4" />
  </objectgroup>
 </tile>
 <tile id="512">
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="13" height="4" />
  </objectgroup>
 </tile>
 <tile id="514">
  <objectgroup draworder="index">
   <object id="1" x="3" y="0" width="13" height="16" />
  </objectgroup>
 </tile>
 <tile id="515">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="516">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="517">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="518">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="13" height="16" />
  </objectgroup>
 </tile>
 <tile id="519">
  <objectgroup draworder="index">
   <object id="1" x="3" y="0" width="13" height="16" />
  </objectgroup>
 </tile>
 <tile id="520">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="521">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="522">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="523">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="13" height="16" />
  </objectgroup>
 </tile>
 <tile id="528">
  <objectgroup draworder="index">
   <object id="1" x="3" y="0" width="13" height="16" />
  </objectgroup>
 </tile>
 <tile id="529">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="531">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="532">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="13" height="16" />
  </objectgroup>
 </tile>
 <tile id="534">
  <objectgroup draworder="index">
   <object id="1" x="2" y="4" width="12" height="11" />
  </objectgroup>
 </tile>
 <tile id="535">
  <objectgroup draworder="index">
   <object id="1" x="3" y="0" width="13" height="14" />
  </objectgroup>
 </tile>
 <tile id="536">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="13" height="14" />
  </objectgroup>
 </tile>
 <tile id="537">
  <objectgroup draworder="index">
   <object id="1" x="3" y="6" width="10" height="9" />
  </objectgroup>
 </tile>
 <tile id="538">
  <objectgroup draworder="index">
   <object id="1" x="3" y="0" width="13" height="16" />
  </objectgroup>
 </tile>
 <tile id="539">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="541">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="542">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="13" height="16" />
  </objectgroup>
 </tile>
 <tile id="543">
  <objectgroup draworder="index">
   <object id="1" x="3" y="0" width="13" height="16" />
  </objectgroup>
 </tile>
 <tile id="544">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="546">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="547">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="13" height="16" />
  </objectgroup>
 </tile>
 <tile id="575">
  <objectgroup draworder="index">
   <object id="1" x="4" y="8" width="8" height="7" />
  </objectgroup>
 </tile>
 <tile id="595">
  <objectgroup draworder="index">
   <object id="1" x="5" y="8" width="6" height="7" />
  </objectgroup>
 </tile>
 <tile id="600">
  <objectgroup draworder="index">
   <object id="1" x="3" y="0" width="13" height="16" />
  </objectgroup>
 </tile>
 <tile id="601">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="602">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="603">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="604">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="605">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="606">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="13" height="16" />
  </objectgroup>
 </tile>
 <tile id="607">
  <objectgroup draworder="index">
   <object id="1" x="3" y="0" width="13" height="16" />
  </objectgroup>
 </tile>
 <tile id="608">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="609">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="610">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="611">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="612">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="613">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="13" height="16" />
  </objectgroup>
 </tile>
 <tile id="624">
  <objectgroup draworder="index">
   <object id="1" x="3" y="0" width="13" height="16" />
  </objectgroup>
 </tile>
 <tile id="625">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="626">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="627">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="628">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="629">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="630">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="13" height="16" />
  </objectgroup>
 </tile>
 <tile id="631">
  <objectgroup draworder="index">
   <object id="1" x="3" y="0" width="13" height="16" />
  </objectgroup>
 </tile>
 <tile id="632">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="633">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="634">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="635">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="636">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="637">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="13" height="16" />
  </objectgroup>
 </tile>
 <tile id="643">
  <objectgroup draworder="index">
   <object id="1" x="1" y="14" width="15" height="2" />
  </objectgroup>
 </tile>
 <tile id="644">
  <objectgroup draworder="index">
   <object id="1" x="0" y="14" width="16" height="2" />
  </objectgroup>
 </tile>
 <tile id="645">
  <objectgroup draworder="index">
   <object id="1" x="0" y="14" width="15" height="2" />
  </objectgroup>
 </tile>
 <tile id="646">
  <objectgroup draworder="index">
   <object id="1" x="1" y="8" width="15" height="7" />
  </objectgroup>
 </tile>
 <tile id="647">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="15" height="7" />
  </objectgroup>
 </tile>
 <tile id="648">
  <objectgroup draworder="index">
   <object id="1" x="3" y="0" width="13" height="16" />
  </objectgroup>
 </tile>
 <tile id="649">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="650">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="652">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="653">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="654">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="13" height="16" />
  </objectgroup>
 </tile>
 <tile id="655">
  <objectgroup draworder="index">
   <object id="1" x="3" y="0" width="13" height="16" />
  </objectgroup>
 </tile>
 <tile id="656">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="657">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="659">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="660">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="661">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="13" height="16" />
  </objectgroup>
 </tile>
 <tile id="667">
  <objectgroup draworder="index">
   <object id="1" x="1" y="0" width="15" height="14" />
  </objectgroup>
 </tile>
 <tile id="668">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="14" />
  </objectgroup>
 </tile>
 <tile id="669">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="15" height="14" />
  </objectgroup>
 </tile>
 <tile id="681">
  <animation>
   <frame tileid="681" duration="780" />
   <frame tileid="489" duration="780" />
  </animation>
 </tile>
 <tile id="682">
  <animation>
   <frame tileid="682" duration="780" />
   <frame tileid="503" duration="780" />
  </animation>
 </tile>
 <tile id="683">
  <animation>
   <frame tileid="683" duration="780" />
   <frame tileid="510" duration="780" />
  </animation>
 </tile>
 <tile id="705">
  <animation>
   <frame tileid="705" duration="780" />
   <frame tileid="513" duration="780" />
  </animation>
 </tile>
 <tile id="706">
  <animation>
   <frame tileid="706" duration="780" />
   <frame tileid="527" duration="780" />
  </animation>
 </tile>
 <tile id="707">
  <animation>
   <frame tileid="707" duration="780" />
   <frame tileid="533" duration="780" />
  </animation>
 </tile>
 <tile id="715">
  <objectgroup draworder="index">
   <object id="1" x="2" y="8" width="14" height="8" />
  </objectgroup>
 </tile>
 <tile id="716">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="717">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="14" height="8" />
  </objectgroup>
 </tile>
 <tile id="720">
  <objectgroup draworder="index">
   <object id="1" x="4" y="0" width="12" height="16" />
  </objectgroup>
 </tile>
 <tile id="721">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="722">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="723">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="724">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="725">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="726">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="727">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="728">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="12" height="16" />
  </objectgroup>
 </tile>
 <tile id="734">
  <objectgroup draworder="index">
   <object id="1" x="9" y="0" width="7" height="16" />
  </objectgroup>
 </tile>
 <tile id="735">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="736">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="737">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="738">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="7" height="16" />
  </objectgroup>
 </tile>
 <tile id="739">
  <objectgroup draworder="index">
   <object id="1" x="2" y="0" width="14" height="13" />
  </objectgroup>
 </tile>
 <tile id="740">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="13" />
  </objectgroup>
 </tile>
 <tile id="741">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="14" height="13" />
  </objectgroup>
 </tile>
 <tile id="744">
  <objectgroup draworder="index">
   <object id="1" x="4" y="0" width="12" height="16" />
  </objectgroup>
 </tile>
 <tile id="745">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="746">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="747">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="748">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="749">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="750">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="751">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="752">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="12" height="16" />
  </objectgroup>
 </tile>
 <tile id="758">
  <objectgroup draworder="index">
   <object id="1" x="9" y="0" width="7" height="14" />
  </objectgroup>
 </tile>
 <tile id="759">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="14" />
  </objectgroup>
 </tile>
 <tile id="760">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="14" />
  </objectgroup>
 </tile>
 <tile id="761">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="14" />
  </objectgroup>
 </tile>
 <tile id="762">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="7" height="14" />
  </objectgroup>
 </tile>
 <tile id="768">
  <objectgroup draworder="index">
   <object id="1" x="4" y="0" width="12" height="16" />
  </objectgroup>
 </tile>
 <tile id="769">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="770">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="771">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="772">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="773">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="774">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="775">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="776">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="12" height="16" />
  </objectgroup>
 </tile>
 <tile id="792">
  <objectgroup draworder="index">
   <object id="1" x="4" y="0" width="12" height="16" />
  </objectgroup>
 </tile>
 <tile id="793">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="794">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="795">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="797">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="798">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="799">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="800">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="12" height="16" />
  </objectgroup>
 </tile>
 <wangsets>
  <wangset name="grass" type="corner" tile="0">
   <wangcolor name="grass" color="#ffc640" tile="0" probability="1" />
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="3" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="4" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="5" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="6" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="7" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="moss" type="corner" tile="22">
   <wangcolor name="moss" color="#ffc640" tile="22" probability="1" />
   <wangtile tileid="8" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="9" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="10" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="11" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="12" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="13" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="14" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="15" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="16" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="17" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="18" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="19" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="20" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="21" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="22" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="23" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="24" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="25" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="road" type="corner" tile="40">
   <wangcolor name="road" color="#ffc640" tile="40" probability="1" />
   <wangtile tileid="26" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="27" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="28" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="29" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="30" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="31" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="32" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="33" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="34" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="35" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="36" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="37" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="38" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="39" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="40" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="41" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="42" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="43" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="44" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="45" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="sand" type="corner" tile="60">
   <wangcolor name="sand" color="#ffc640" tile="60" probability="1" />
   <wangtile tileid="46" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="47" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="48" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="49" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="50" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="51" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="52" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="53" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="54" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="55" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="56" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="57" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="58" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="59" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="60" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="61" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="62" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="63" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="64" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="65" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="paving" type="corner" tile="80">
   <wangcolor name="paving" color="#ffc640" tile="80" probability="1" />
   <wangtile tileid="66" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="67" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="68" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="69" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="70" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="71" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="72" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="73" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="74" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="75" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="76" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="77" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="78" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="79" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="80" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="81" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="82" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="83" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="84" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="river" type="corner" tile="141">
   <wangcolor name="river" color="#ffc640" tile="141" probability="1" />
   <wangtile tileid="85" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="89" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="93" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="97" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="101" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="105" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="109" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="113" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="117" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="121" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="125" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="129" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="133" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="137" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="141" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="145" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="149" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="153" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="sea" type="corner" tile="210">
   <wangcolor name="sea" color="#ffc640" tile="210" probability="1" />
   <wangtile tileid="154" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="158" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="162" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="166" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="170" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="174" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="178" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="182" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="186" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="190" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="194" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="198" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="202" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="206" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="210" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="214" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="218" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="222" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="deep" type="corner" tile="270">
   <wangcolor name="deep" color="#ffc640" tile="270" probability="1" />
   <wangtile tileid="223" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="227" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="228" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="232" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="233" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="237" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="241" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="245" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="246" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="250" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="254" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="258" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="262" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="266" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="270" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="274" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="278" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="282" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="cliff_face" type="corner" tile="297">
   <wangcolor name="cliff_face" color="#ffc640" tile="297" probability="1" />
   <wangtile tileid="283" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="284" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="285" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="286" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="287" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="288" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="289" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="290" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="291" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="292" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="293" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="294" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="295" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="296" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="297" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="cliff_top" type="corner" tile="312">
   <wangcolor name="cliff_top" color="#ffc640" tile="312" probability="1" />
   <wangtile tileid="298" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="299" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="300" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="301" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="302" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="303" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="304" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="305" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="306" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="307" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="308" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="309" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="310" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="311" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="312" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="313" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="314" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="315" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="316" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="317" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="318" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="319" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
 </wangsets>
</tileset>
