<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tiles" tilewidth="16" tileheight="16" tilecount="9" columns="9">
 <image source="../art/tiles.png" width="144" height="16"/>
 <tile id="1">
  <properties>
   <property name="ground" value="wall"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="ground" value="pit"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="ground" value="mud"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="ground" value="ice"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="ground" value="water"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="ground" value="lava"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="ground" value="cliff"/>
  </properties>
 </tile>
 <tile id="8">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="16,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
</tileset>
