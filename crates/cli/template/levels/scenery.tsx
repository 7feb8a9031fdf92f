<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="scenery" tilewidth="160" tileheight="144" tilecount="12" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="160" height="128" source="../scenery/meadow/acacia.png"/>
 </tile>
 <tile id="1">
  <image width="96" height="96" source="../scenery/meadow/amber_tree.png"/>
 </tile>
 <tile id="2">
  <image width="112" height="144" source="../scenery/meadow/palm.png"/>
 </tile>
 <tile id="3">
  <image width="64" height="32" source="../scenery/meadow/bush.png"/>
 </tile>
 <tile id="4">
  <image width="48" height="28" source="../scenery/meadow/bush_berries.png"/>
 </tile>
 <tile id="5">
  <image width="32" height="32" source="../scenery/meadow/flowers_red.png"/>
 </tile>
 <tile id="6">
  <image width="32" height="32" source="../scenery/meadow/flowers_violet.png"/>
 </tile>
 <tile id="7">
  <image width="32" height="32" source="../scenery/meadow/flowers_white.png"/>
 </tile>
 <tile id="8">
  <image width="32" height="32" source="../scenery/meadow/grass_tall.png"/>
 </tile>
 <tile id="9">
  <image width="56" height="32" source="../scenery/meadow/rock.png"/>
 </tile>
 <tile id="10">
  <image width="40" height="40" source="../scenery/meadow/arrow_sign.png"/>
 </tile>
 <tile id="11">
  <image width="64" height="28" source="../scenery/meadow/fence.png"/>
 </tile>
</tileset>
