<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="16" tileheight="16" tilecount="216" columns="24">
 <image source="tiles.png" width="384" height="144" />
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
   <property name="ground" value="dirt" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="ground" value="dirt" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="ground" value="dirt" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="ground" value="dirt" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="ground" value="dirt" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="ground" value="dirt" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="ground" value="dirt" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="ground" value="dirt" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="ground" value="dirt" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="ground" value="dirt" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="ground" value="dirt" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="ground" value="dirt" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="ground" value="dirt" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="ground" value="dirt" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="ground" value="dirt" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="ground" value="dirt" />
  </properties>
 </tile>
 <tile id="28">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="28" duration="260" />
   <frame tileid="29" duration="260" />
   <frame tileid="30" duration="260" />
   <frame tileid="31" duration="260" />
  </animation>
 </tile>
 <tile id="32">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="32" duration="260" />
   <frame tileid="33" duration="260" />
   <frame tileid="34" duration="260" />
   <frame tileid="35" duration="260" />
  </animation>
 </tile>
 <tile id="36">
  <properties>
   <property name="ground" value="water" />
  </properties>
  <animation>
   <frame tileid="36" duration="260" />
   <frame tileid="37" duration="260" />
   <frame tileid="38" duration="260" />
   <frame tileid="39" duration="260" />
  </animation>
 </tile>
 <tile id="40">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="40" duration="260" />
   <frame tileid="41" duration="260" />
   <frame tileid="42" duration="260" />
   <frame tileid="43" duration="260" />
  </animation>
 </tile>
 <tile id="44">
  <properties>
   <property name="ground" value="water" />
  </properties>
  <animation>
   <frame tileid="44" duration="260" />
   <frame tileid="45" duration="260" />
   <frame tileid="46" duration="260" />
   <frame tileid="47" duration="260" />
  </animation>
 </tile>
 <tile id="48">
  <properties>
   <property name="ground" value="water" />
  </properties>
  <animation>
   <frame tileid="48" duration="260" />
   <frame tileid="49" duration="260" />
   <frame tileid="50" duration="260" />
   <frame tileid="51" duration="260" />
  </animation>
 </tile>
 <tile id="52">
  <properties>
   <property name="ground" value="water" />
  </properties>
  <animation>
   <frame tileid="52" duration="260" />
   <frame tileid="53" duration="260" />
   <frame tileid="54" duration="260" />
   <frame tileid="55" duration="260" />
  </animation>
 </tile>
 <tile id="56">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,0 16,16 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="56" duration="260" />
   <frame tileid="57" duration="260" />
   <frame tileid="58" duration="260" />
   <frame tileid="59" duration="260" />
  </animation>
 </tile>
 <tile id="60">
  <properties>
   <property name="ground" value="water" />
  </properties>
  <animation>
   <frame tileid="60" duration="260" />
   <frame tileid="61" duration="260" />
   <frame tileid="62" duration="260" />
   <frame tileid="63" duration="260" />
  </animation>
 </tile>
 <tile id="64">
  <properties>
   <property name="ground" value="water" />
  </properties>
  <animation>
   <frame tileid="64" duration="260" />
   <frame tileid="65" duration="260" />
   <frame tileid="66" duration="260" />
   <frame tileid="67" duration="260" />
  </animation>
 </tile>
 <tile id="68">
  <properties>
   <property name="ground" value="water" />
  </properties>
  <animation>
   <frame tileid="68" duration="260" />
   <frame tileid="69" duration="260" />
   <frame tileid="70" duration="260" />
   <frame tileid="71" duration="260" />
  </animation>
 </tile>
 <tile id="72">
  <properties>
   <property name="ground" value="water" />
  </properties>
  <animation>
   <frame tileid="72" duration="260" />
   <frame tileid="73" duration="260" />
   <frame tileid="74" duration="260" />
   <frame tileid="75" duration="260" />
  </animation>
 </tile>
 <tile id="76">
  <properties>
   <property name="ground" value="water" />
  </properties>
  <animation>
   <frame tileid="76" duration="260" />
   <frame tileid="77" duration="260" />
   <frame tileid="78" duration="260" />
   <frame tileid="79" duration="260" />
  </animation>
 </tile>
 <tile id="80">
  <properties>
   <property name="ground" value="water" />
  </properties>
  <animation>
   <frame tileid="80" duration="260" />
   <frame tileid="81" duration="260" />
   <frame tileid="82" duration="260" />
   <frame tileid="83" duration="260" />
  </animation>
 </tile>
 <tile id="84">
  <properties>
   <property name="ground" value="water" />
  </properties>
  <animation>
   <frame tileid="84" duration="260" />
   <frame tileid="85" duration="260" />
   <frame tileid="86" duration="260" />
   <frame tileid="87" duration="260" />
  </animation>
 </tile>
 <tile id="88">
  <properties>
   <property name="ground" value="water" />
  </properties>
  <animation>
   <frame tileid="88" duration="260" />
   <frame tileid="89" duration="260" />
   <frame tileid="90" duration="260" />
   <frame tileid="91" duration="260" />
  </animation>
 </tile>
 <tile id="92">
  <properties>
   <property name="ground" value="water" />
  </properties>
  <animation>
   <frame tileid="92" duration="260" />
   <frame tileid="93" duration="260" />
   <frame tileid="94" duration="260" />
   <frame tileid="95" duration="260" />
  </animation>
 </tile>
 <tile id="96">
  <properties>
   <property name="ground" value="water" />
  </properties>
 </tile>
 <tile id="105">
  <objectgroup draworder="index">
   <object id="1" x="1" y="3" width="14" height="12" />
  </objectgroup>
 </tile>
 <tile id="106">
  <objectgroup draworder="index">
   <object id="1" x="1" y="4" width="14" height="11" />
  </objectgroup>
 </tile>
 <tile id="108">
  <animation>
   <frame tileid="108" duration="520" />
   <frame tileid="109" duration="520" />
  </animation>
 </tile>
 <tile id="110">
  <animation>
   <frame tileid="110" duration="520" />
   <frame tileid="111" duration="520" />
  </animation>
 </tile>
 <tile id="112">
  <properties>
   <property name="ground" value="wood" />
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="ground" value="wood" />
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="ground" value="wood" />
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="ground" value="wood" />
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="144">
  <objectgroup draworder="index">
   <object id="1" x="3" y="6" width="10" height="9" />
  </objectgroup>
 </tile>
 <tile id="145">
  <objectgroup draworder="index">
   <object id="1" x="3" y="0" width="13" height="16" />
  </objectgroup>
 </tile>
 <tile id="146">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="149">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="13" height="16" />
  </objectgroup>
 </tile>
 <tile id="150">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="151">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="152">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="153">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="155">
  <objectgroup draworder="index">
   <object id="1" x="2" y="4" width="12" height="11" />
  </objectgroup>
 </tile>
 <tile id="156">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="16" height="11" />
  </objectgroup>
 </tile>
 <tile id="157">
  <objectgroup draworder="index">
   <object id="1" x="5" y="0" width="11" height="15" />
  </objectgroup>
 </tile>
 <tile id="158">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="11" height="15" />
  </objectgroup>
 </tile>
 <tile id="159">
  <objectgroup draworder="index">
   <object id="1" x="5" y="0" width="6" height="16" />
  </objectgroup>
 </tile>
 <tile id="160">
  <objectgroup draworder="index">
   <object id="1" x="2" y="4" width="12" height="11" />
  </objectgroup>
 </tile>
 <tile id="161">
  <properties>
   <property name="ground" value="dirt" />
  </properties>
 </tile>
 <tile id="162">
  <objectgroup draworder="index">
   <object id="1" x="3" y="6" width="10" height="8" />
  </objectgroup>
 </tile>
 <tile id="163">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="164">
  <objectgroup draworder="index">
   <object id="1" x="4" y="0" width="12" height="16" />
  </objectgroup>
 </tile>
 <tile id="165">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="12" height="16" />
  </objectgroup>
 </tile>
 <tile id="168">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="169">
  <objectgroup draworder="index">
   <object id="1" x="3" y="0" width="13" height="16" />
  </objectgroup>
 </tile>
 <tile id="170">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="173">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="13" height="16" />
  </objectgroup>
 </tile>
 <tile id="174">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="10" />
  </objectgroup>
 </tile>
 <tile id="175">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="10" />
  </objectgroup>
 </tile>
 <tile id="176">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="10" />
  </objectgroup>
 </tile>
 <tile id="177">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="179">
  <objectgroup draworder="index">
   <object id="1" x="1" y="6" width="15" height="10" />
  </objectgroup>
 </tile>
 <tile id="180">
  <objectgroup draworder="index">
   <object id="1" x="0" y="6" width="15" height="10" />
  </objectgroup>
 </tile>
 <tile id="181">
  <objectgroup draworder="index">
   <object id="1" x="2" y="4" width="14" height="12" />
  </objectgroup>
 </tile>
 <tile id="182">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="16" height="12" />
  </objectgroup>
 </tile>
 <tile id="183">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="14" height="12" />
  </objectgroup>
 </tile>
 <tile id="188">
  <objectgroup draworder="index">
   <object id="1" x="4" y="0" width="12" height="15" />
  </objectgroup>
 </tile>
 <tile id="189">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="12" height="15" />
  </objectgroup>
 </tile>
 <tile id="193">
  <objectgroup draworder="index">
   <object id="1" x="3" y="0" width="13" height="16" />
  </objectgroup>
 </tile>
 <tile id="194">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="196">
  <properties>
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="197">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="13" height="16" />
  </objectgroup>
 </tile>
 <tile id="203">
  <objectgroup draworder="index">
   <object id="1" x="1" y="0" width="15" height="13" />
  </objectgroup>
 </tile>
 <tile id="204">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="15" height="13" />
  </objectgroup>
 </tile>
 <tile id="205">
  <objectgroup draworder="index">
   <object id="1" x="2" y="0" width="14" height="15" />
  </objectgroup>
 </tile>
 <tile id="207">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="14" height="15" />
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
  <wangset name="road" type="corner" tile="22">
   <wangcolor name="road" color="#ffc640" tile="22" probability="1" />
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
   <wangtile tileid="26" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="27" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="river" type="corner" tile="84">
   <wangcolor name="river" color="#ffc640" tile="84" probability="1" />
   <wangtile tileid="28" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="32" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="36" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="40" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="44" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="48" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="52" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="56" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="60" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="64" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="68" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="72" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="76" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="80" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="84" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="88" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="92" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="96" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="boards" type="corner" tile="112">
   <wangcolor name="boards" color="#ffc640" tile="112" probability="1" />
   <wangtile tileid="112" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="113" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="114" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="115" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="rafters" type="corner" tile="138">
   <wangcolor name="rafters" color="#ffc640" tile="138" probability="1" />
   <wangtile tileid="116" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="117" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="118" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="119" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="120" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="129" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="130" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="131" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="132" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="133" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="134" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="135" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="136" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="137" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="138" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
 </wangsets>
</tileset>
