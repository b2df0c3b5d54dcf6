<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="props" tilewidth="32" tileheight="32" tilecount="6" columns="0">
 <tile id="0">
  <image width="32" height="32" source="feast.png"/>
 </tile>
 <tile id="1">
  <image width="32" height="32" source="toast.png"/>
 </tile>
 <tile id="2">
  <image width="32" height="32" source="nest.png"/>
  <objectgroup draworder="index"><object id="1" x="2" y="18" width="28" height="13"/></objectgroup>
 </tile>
 <tile id="3">
  <image width="32" height="32" source="empty_nest.png"/>
  <objectgroup draworder="index"><object id="1" x="2" y="18" width="28" height="13"/></objectgroup>
 </tile>
 <tile id="4">
  <image width="16" height="16" source="gate.png"/>
  <objectgroup draworder="index"><object id="1" x="0" y="2" width="16" height="12"/></objectgroup>
 </tile>
 <tile id="5">
  <image width="16" height="16" source="cushion.png"/>
 </tile>
</tileset>
