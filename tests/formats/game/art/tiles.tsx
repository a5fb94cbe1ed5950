<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tiles" tilewidth="16" tileheight="16" tilecount="8" columns="4">
 <tileoffset x="1" y="2"/>
 <image source="tiles.png" trans="ff00ff" width="64" height="32"/>
 <tile id="1" type="chest">
  <properties>
   <property name="gold" type="int" value="2"/>
   <property name="icon" type="file" value="tree.png"/>
   <property name="lid" value="tile"/>
   <property name="lock" value="tile"/>
  </properties>
  <objectgroup>
   <object id="1" x="0" y="0"><polygon points="0,0 16,0 0,16"/></object>
  </objectgroup>
  <animation>
   <frame tileid="2" duration="100"/>
   <frame tileid="3" duration="200"/>
  </animation>
 </tile>
</tileset>
