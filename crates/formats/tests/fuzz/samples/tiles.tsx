<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="16" tileheight="16" spacing="0" margin="0" tilecount="4" columns="2" objectalignment="center">
 <tileoffset x="0" y="2"/>
 <image source="hills.png" trans="ff00ff" width="32" height="32"/>
 <tile id="0">
  <objectgroup><object id="1" x="0" y="16"><polygon points="0,0 16,-16 16,0"/></object></objectgroup>
 </tile>
 <tile id="1" type="ring">
  <animation><frame tileid="1" duration="100"/><frame tileid="2" duration="50"/></animation>
 </tile>
 <tile id="3">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"><ellipse/></object></objectgroup>
 </tile>
</tileset>
