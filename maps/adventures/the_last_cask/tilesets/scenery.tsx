<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="scenery" tilewidth="32" tileheight="32" tilecount="4" columns="0">
 <tile id="0">
  <image width="16" height="16" source="cask.png"/>
  <objectgroup draworder="index"><object id="1" x="2" y="2" width="12" height="13"/></objectgroup>
 </tile>
 <tile id="1">
  <image width="16" height="16" source="rack.png"/>
  <objectgroup draworder="index"><object id="1" x="2" y="2" width="12" height="13"/></objectgroup>
 </tile>
 <tile id="2">
  <image width="32" height="32" source="oranges.png"/>
 </tile>
 <tile id="3">
  <image width="16" height="16" source="trunk.png"/>
  <objectgroup draworder="index"><object id="1" x="2" y="2" width="12" height="13"/></objectgroup>
 </tile>
</tileset>
