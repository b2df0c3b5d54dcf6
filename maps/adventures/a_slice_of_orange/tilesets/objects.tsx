<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="objects" tilewidth="16" tileheight="16" tilecount="192" columns="16">
 <image source="objects.png" width="256" height="192" />
 <tile id="0" type="start">
  <properties>
   <property name="name" type="string" value="" />
   <property name="stairs" type="bool" value="false" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="1" type="coins">
  <properties>
   <property name="amount" type="int" value="0" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="2" type="shop">
  <properties>
   <property name="stock" type="string" value="" />
   <property name="keeper" type="string" value="" />
   <property name="blackjack" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="3" type="well">
  <properties>
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="4" type="portal">
  <properties>
   <property name="next" type="file" value="" />
   <property name="start" type="string" value="" />
   <property name="ending" type="string" value="" />
   <property name="title" type="string" value="" />
   <property name="picture" type="file" value="" />
   <property name="doorway" type="bool" value="false" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="5" type="enemy">
  <properties>
   <property name="kind" type="string" value="" />
   <property name="group" type="string" value="" />
   <property name="champion" type="string" value="" />
   <property name="hidden" type="bool" value="false" />
   <property name="switch" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="6" type="boss">
  <properties>
   <property name="kind" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="7" type="item">
  <properties>
   <property name="kind" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="8" type="powerup">
  <properties>
   <property name="kind" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="9" type="enemy">
  <properties>
   <property name="kind" type="string" value="swordsman" />
   <property name="group" type="string" value="" />
   <property name="champion" type="string" value="" />
   <property name="hidden" type="bool" value="false" />
   <property name="switch" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="10" type="enemy">
  <properties>
   <property name="kind" type="string" value="bowman" />
   <property name="group" type="string" value="" />
   <property name="champion" type="string" value="" />
   <property name="hidden" type="bool" value="false" />
   <property name="switch" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="11" type="enemy">
  <properties>
   <property name="kind" type="string" value="executioner" />
   <property name="group" type="string" value="" />
   <property name="champion" type="string" value="" />
   <property name="hidden" type="bool" value="false" />
   <property name="switch" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="12" type="enemy">
  <properties>
   <property name="kind" type="string" value="spearman" />
   <property name="group" type="string" value="" />
   <property name="champion" type="string" value="" />
   <property name="hidden" type="bool" value="false" />
   <property name="switch" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="13" type="enemy">
  <properties>
   <property name="kind" type="string" value="rat" />
   <property name="group" type="string" value="" />
   <property name="champion" type="string" value="" />
   <property name="hidden" type="bool" value="false" />
   <property name="switch" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="14" type="enemy">
  <properties>
   <property name="kind" type="string" value="slime" />
   <property name="group" type="string" value="" />
   <property name="champion" type="string" value="" />
   <property name="hidden" type="bool" value="false" />
   <property name="switch" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="15" type="enemy">
  <properties>
   <property name="kind" type="string" value="slimelet" />
   <property name="group" type="string" value="" />
   <property name="champion" type="string" value="" />
   <property name="hidden" type="bool" value="false" />
   <property name="switch" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="16" type="enemy">
  <properties>
   <property name="kind" type="string" value="leech" />
   <property name="group" type="string" value="" />
   <property name="champion" type="string" value="" />
   <property name="hidden" type="bool" value="false" />
   <property name="switch" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="17" type="enemy">
  <properties>
   <property name="kind" type="string" value="bog_witch" />
   <property name="group" type="string" value="" />
   <property name="champion" type="string" value="" />
   <property name="hidden" type="bool" value="false" />
   <property name="switch" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="18" type="enemy">
  <properties>
   <property name="kind" type="string" value="puffball" />
   <property name="group" type="string" value="" />
   <property name="champion" type="string" value="" />
   <property name="hidden" type="bool" value="false" />
   <property name="switch" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="19" type="enemy">
  <properties>
   <property name="kind" type="string" value="spider" />
   <property name="group" type="string" value="" />
   <property name="champion" type="string" value="" />
   <property name="hidden" type="bool" value="false" />
   <property name="switch" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="20" type="enemy">
  <properties>
   <property name="kind" type="string" value="horned_beetle" />
   <property name="group" type="string" value="" />
   <property name="champion" type="string" value="" />
   <property name="hidden" type="bool" value="false" />
   <property name="switch" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="21" type="enemy">
  <properties>
   <property name="kind" type="string" value="mushroom_shaman" />
   <property name="group" type="string" value="" />
   <property name="champion" type="string" value="" />
   <property name="hidden" type="bool" value="false" />
   <property name="switch" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="22" type="enemy">
  <properties>
   <property name="kind" type="string" value="imp" />
   <property name="group" type="string" value="" />
   <property name="champion" type="string" value="" />
   <property name="hidden" type="bool" value="false" />
   <property name="switch" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="23" type="enemy">
  <properties>
   <property name="kind" type="string" value="shieldbearer" />
   <property name="group" type="string" value="" />
   <property name="champion" type="string" value="" />
   <property name="hidden" type="bool" value="false" />
   <property name="switch" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="24" type="enemy">
  <properties>
   <property name="kind" type="string" value="hellhound" />
   <property name="group" type="string" value="" />
   <property name="champion" type="string" value="" />
   <property name="hidden" type="bool" value="false" />
   <property name="switch" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="25" type="enemy">
  <properties>
   <property name="kind" type="string" value="cinder_bomb" />
   <property name="group" type="string" value="" />
   <property name="champion" type="string" value="" />
   <property name="hidden" type="bool" value="false" />
   <property name="switch" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="26" type="enemy">
  <properties>
   <property name="kind" type="string" value="skeleton" />
   <property name="group" type="string" value="" />
   <property name="champion" type="string" value="" />
   <property name="hidden" type="bool" value="false" />
   <property name="switch" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="27" type="enemy">
  <properties>
   <property name="kind" type="string" value="necromancer" />
   <property name="group" type="string" value="" />
   <property name="champion" type="string" value="" />
   <property name="hidden" type="bool" value="false" />
   <property name="switch" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="28" type="enemy">
  <properties>
   <property name="kind" type="string" value="wraith" />
   <property name="group" type="string" value="" />
   <property name="champion" type="string" value="" />
   <property name="hidden" type="bool" value="false" />
   <property name="switch" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="29" type="enemy">
  <properties>
   <property name="kind" type="string" value="frost_knight" />
   <property name="group" type="string" value="" />
   <property name="champion" type="string" value="" />
   <property name="hidden" type="bool" value="false" />
   <property name="switch" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="30" type="boss">
  <properties>
   <property name="kind" type="string" value="stone_golem" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="31" type="boss">
  <properties>
   <property name="kind" type="string" value="tide_serpent" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="32" type="boss">
  <properties>
   <property name="kind" type="string" value="spore_mother" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="33" type="boss">
  <properties>
   <property name="kind" type="string" value="forge_tyrant" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="34" type="boss">
  <properties>
   <property name="kind" type="string" value="bitter_queen" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="35" type="item">
  <properties>
   <property name="kind" type="string" value="long_sword" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="36" type="item">
  <properties>
   <property name="kind" type="string" value="carved_bow" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="37" type="item">
  <properties>
   <property name="kind" type="string" value="vampire_blade" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="38" type="item">
  <properties>
   <property name="kind" type="string" value="vampire_bow" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="39" type="item">
  <properties>
   <property name="kind" type="string" value="staff" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="40" type="item">
  <properties>
   <property name="kind" type="string" value="rusty_dagger" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="41" type="item">
  <properties>
   <property name="kind" type="string" value="pike" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="42" type="item">
  <properties>
   <property name="kind" type="string" value="boomerang" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="43" type="item">
  <properties>
   <property name="kind" type="string" value="battle_axe" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="44" type="item">
  <properties>
   <property name="kind" type="string" value="frost_wand" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="45" type="item">
  <properties>
   <property name="kind" type="string" value="war_hammer" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="46" type="item">
  <properties>
   <property name="kind" type="string" value="crossbow" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="47" type="item">
  <properties>
   <property name="kind" type="string" value="ember_rod" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="48" type="item">
  <properties>
   <property name="kind" type="string" value="storm_sceptre" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="49" type="item">
  <properties>
   <property name="kind" type="string" value="leather_cap" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="50" type="item">
  <properties>
   <property name="kind" type="string" value="scout_hood" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="51" type="item">
  <properties>
   <property name="kind" type="string" value="gilded_crown" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="52" type="item">
  <properties>
   <property name="kind" type="string" value="sage_circlet" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="53" type="item">
  <properties>
   <property name="kind" type="string" value="horned_helm" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="54" type="item">
  <properties>
   <property name="kind" type="string" value="iron_helm" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="55" type="item">
  <properties>
   <property name="kind" type="string" value="leather_gloves" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="56" type="item">
  <properties>
   <property name="kind" type="string" value="gambler_gloves" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="57" type="item">
  <properties>
   <property name="kind" type="string" value="healer_mitts" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="58" type="item">
  <properties>
   <property name="kind" type="string" value="spiked_gauntlets" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="59" type="item">
  <properties>
   <property name="kind" type="string" value="hawk_bracers" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="60" type="item">
  <properties>
   <property name="kind" type="string" value="dragon_gloves" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="61" type="item">
  <properties>
   <property name="kind" type="string" value="sandals" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="62" type="item">
  <properties>
   <property name="kind" type="string" value="lucky_slippers" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="63" type="item">
  <properties>
   <property name="kind" type="string" value="armoured_boots" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="64" type="item">
  <properties>
   <property name="kind" type="string" value="fur_boots" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="65" type="item">
  <properties>
   <property name="kind" type="string" value="winged_boots" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="66" type="item">
  <properties>
   <property name="kind" type="string" value="shadow_boots" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="67" type="item">
  <properties>
   <property name="kind" type="string" value="patched_tunic" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="68" type="item">
  <properties>
   <property name="kind" type="string" value="bramble_cloak" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="69" type="item">
  <properties>
   <property name="kind" type="string" value="alchemist_apron" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="70" type="item">
  <properties>
   <property name="kind" type="string" value="chain_mail" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="71" type="item">
  <properties>
   <property name="kind" type="string" value="troll_hide" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="72" type="item">
  <properties>
   <property name="kind" type="string" value="phoenix_robe" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="73" type="item">
  <properties>
   <property name="kind" type="string" value="wooden_buckler" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="74" type="item">
  <properties>
   <property name="kind" type="string" value="bone_shield" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="75" type="item">
  <properties>
   <property name="kind" type="string" value="spiked_shield" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="76" type="item">
  <properties>
   <property name="kind" type="string" value="mirror_shield" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="77" type="item">
  <properties>
   <property name="kind" type="string" value="tower_shield" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="78" type="item">
  <properties>
   <property name="kind" type="string" value="aegis" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="79" type="powerup">
  <properties>
   <property name="kind" type="string" value="healing_orb" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="80" type="powerup">
  <properties>
   <property name="kind" type="string" value="emblem_of_might" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="81" type="powerup">
  <properties>
   <property name="kind" type="string" value="emblem_of_life" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="82" type="powerup">
  <properties>
   <property name="kind" type="string" value="emblem_of_iron" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="83" type="powerup">
  <properties>
   <property name="kind" type="string" value="emblem_of_haste" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="84" type="powerup">
  <properties>
   <property name="kind" type="string" value="ward_charm" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="85" type="powerup">
  <properties>
   <property name="kind" type="string" value="spark_of_focus" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="86" type="powerup">
  <properties>
   <property name="kind" type="string" value="seers_eye" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="87" type="powerup">
  <properties>
   <property name="kind" type="string" value="thunder_rune" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="88" type="powerup">
  <properties>
   <property name="kind" type="string" value="feast" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="89" type="trap">
  <properties>
   <property name="kind" type="string" value="" />
   <property name="switch" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="90" type="barrel">
  <properties>
   <property name="kind" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="91" type="shrine">
  <properties>
   <property name="kind" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="92" type="trap">
  <properties>
   <property name="kind" type="string" value="spikes" />
   <property name="switch" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="93" type="trap">
  <properties>
   <property name="kind" type="string" value="dart" />
   <property name="switch" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="94" type="trap">
  <properties>
   <property name="kind" type="string" value="fire_vent" />
   <property name="switch" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="95" type="trap">
  <properties>
   <property name="kind" type="string" value="gas_vent" />
   <property name="switch" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="96" type="trap">
  <properties>
   <property name="kind" type="string" value="frost_rune" />
   <property name="switch" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="97" type="trap">
  <properties>
   <property name="kind" type="string" value="snare" />
   <property name="switch" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="98" type="trap">
  <properties>
   <property name="kind" type="string" value="alarm" />
   <property name="switch" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="99" type="trap">
  <properties>
   <property name="kind" type="string" value="mine" />
   <property name="switch" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="100" type="trap">
  <properties>
   <property name="kind" type="string" value="spring" />
   <property name="switch" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="101" type="trap">
  <properties>
   <property name="kind" type="string" value="rift" />
   <property name="switch" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="102" type="barrel">
  <properties>
   <property name="kind" type="string" value="powder" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="103" type="barrel">
  <properties>
   <property name="kind" type="string" value="oil" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="104" type="barrel">
  <properties>
   <property name="kind" type="string" value="water" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="105" type="barrel">
  <properties>
   <property name="kind" type="string" value="crate" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="106" type="shrine">
  <properties>
   <property name="kind" type="string" value="blood" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="107" type="shrine">
  <properties>
   <property name="kind" type="string" value="trial" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="108" type="shrine">
  <properties>
   <property name="kind" type="string" value="tithe" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="109" type="shrine">
  <properties>
   <property name="kind" type="string" value="sacrifice" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="110" type="door">
  <properties>
   <property name="key" type="string" value="" />
   <property name="switch" type="string" value="" />
   <property name="secret" type="bool" value="false" />
   <property name="closed_by" type="string" value="" />
   <property name="kind" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="111" type="door">
  <properties>
   <property name="secret" type="bool" value="true" />
   <property name="key" type="string" value="" />
   <property name="switch" type="string" value="" />
   <property name="closed_by" type="string" value="" />
   <property name="kind" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="112" type="door">
  <properties>
   <property name="switch" type="string" value="gate" />
   <property name="key" type="string" value="" />
   <property name="secret" type="bool" value="false" />
   <property name="closed_by" type="string" value="" />
   <property name="kind" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="113" type="chest">
  <properties>
   <property name="kind" type="string" value="" />
   <property name="amount" type="int" value="0" />
   <property name="key" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="114" type="sign">
  <properties>
   <property name="text" type="string" value="" />
   <property name="kind" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="115" type="switch">
  <properties>
   <property name="kind" type="string" value="lever" />
   <property name="name" type="string" value="" />
   <property name="time" type="int" value="0" />
   <property name="set" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="116" type="switch">
  <properties>
   <property name="kind" type="string" value="plate" />
   <property name="name" type="string" value="" />
   <property name="time" type="int" value="0" />
   <property name="set" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="117" type="key">
  <properties>
   <property name="kind" type="string" value="iron" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="118" type="key">
  <properties>
   <property name="kind" type="string" value="gold" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="119" type="key">
  <properties>
   <property name="kind" type="string" value="bone" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="120" type="key">
  <properties>
   <property name="kind" type="string" value="jade" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="121" type="key">
  <properties>
   <property name="kind" type="string" value="plain" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="122" type="door">
  <properties>
   <property name="key" type="string" value="iron" />
   <property name="switch" type="string" value="" />
   <property name="secret" type="bool" value="false" />
   <property name="closed_by" type="string" value="" />
   <property name="kind" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="123" type="door">
  <properties>
   <property name="key" type="string" value="gold" />
   <property name="switch" type="string" value="" />
   <property name="secret" type="bool" value="false" />
   <property name="closed_by" type="string" value="" />
   <property name="kind" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="124" type="door">
  <properties>
   <property name="key" type="string" value="bone" />
   <property name="switch" type="string" value="" />
   <property name="secret" type="bool" value="false" />
   <property name="closed_by" type="string" value="" />
   <property name="kind" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="125" type="door">
  <properties>
   <property name="key" type="string" value="jade" />
   <property name="switch" type="string" value="" />
   <property name="secret" type="bool" value="false" />
   <property name="closed_by" type="string" value="" />
   <property name="kind" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="126" type="door">
  <properties>
   <property name="key" type="string" value="plain" />
   <property name="switch" type="string" value="" />
   <property name="secret" type="bool" value="false" />
   <property name="closed_by" type="string" value="" />
   <property name="kind" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="127" type="chest">
  <properties>
   <property name="key" type="string" value="iron" />
   <property name="kind" type="string" value="" />
   <property name="amount" type="int" value="0" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="128" type="chest">
  <properties>
   <property name="key" type="string" value="gold" />
   <property name="kind" type="string" value="" />
   <property name="amount" type="int" value="0" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="129" type="chest">
  <properties>
   <property name="key" type="string" value="bone" />
   <property name="kind" type="string" value="" />
   <property name="amount" type="int" value="0" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="130" type="chest">
  <properties>
   <property name="key" type="string" value="jade" />
   <property name="kind" type="string" value="" />
   <property name="amount" type="int" value="0" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="131" type="chest">
  <properties>
   <property name="key" type="string" value="plain" />
   <property name="kind" type="string" value="" />
   <property name="amount" type="int" value="0" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="132" type="enemy">
  <properties>
   <property name="kind" type="string" value="melee" />
   <property name="group" type="string" value="" />
   <property name="champion" type="string" value="" />
   <property name="hidden" type="bool" value="false" />
   <property name="switch" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="133" type="enemy">
  <properties>
   <property name="kind" type="string" value="ranged" />
   <property name="group" type="string" value="" />
   <property name="champion" type="string" value="" />
   <property name="hidden" type="bool" value="false" />
   <property name="switch" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="134" type="enemy">
  <properties>
   <property name="kind" type="string" value="shield" />
   <property name="group" type="string" value="" />
   <property name="champion" type="string" value="" />
   <property name="hidden" type="bool" value="false" />
   <property name="switch" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="135" type="enemy">
  <properties>
   <property name="kind" type="string" value="healer" />
   <property name="group" type="string" value="" />
   <property name="champion" type="string" value="" />
   <property name="hidden" type="bool" value="false" />
   <property name="switch" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="136" type="enemy">
  <properties>
   <property name="kind" type="string" value="brute" />
   <property name="group" type="string" value="" />
   <property name="champion" type="string" value="" />
   <property name="hidden" type="bool" value="false" />
   <property name="switch" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="137" type="enemy">
  <properties>
   <property name="kind" type="string" value="swarm" />
   <property name="group" type="string" value="" />
   <property name="champion" type="string" value="" />
   <property name="hidden" type="bool" value="false" />
   <property name="switch" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="138" type="enemy">
  <properties>
   <property name="kind" type="string" value="summoner" />
   <property name="group" type="string" value="" />
   <property name="champion" type="string" value="" />
   <property name="hidden" type="bool" value="false" />
   <property name="switch" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="139" type="key">
  <properties>
   <property name="kind" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="140" type="switch">
  <properties>
   <property name="kind" type="string" value="" />
   <property name="name" type="string" value="" />
   <property name="time" type="int" value="0" />
   <property name="set" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="141" type="enemy">
  <properties>
   <property name="kind" type="string" value="mimic" />
   <property name="group" type="string" value="" />
   <property name="champion" type="string" value="" />
   <property name="hidden" type="bool" value="false" />
   <property name="switch" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="142" type="enemy">
  <properties>
   <property name="kind" type="string" value="grave_bat" />
   <property name="group" type="string" value="" />
   <property name="champion" type="string" value="" />
   <property name="hidden" type="bool" value="false" />
   <property name="switch" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="143" type="enemy">
  <properties>
   <property name="kind" type="string" value="bone_thrower" />
   <property name="group" type="string" value="" />
   <property name="champion" type="string" value="" />
   <property name="hidden" type="bool" value="false" />
   <property name="switch" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="144" type="enemy">
  <properties>
   <property name="kind" type="string" value="drowned" />
   <property name="group" type="string" value="" />
   <property name="champion" type="string" value="" />
   <property name="hidden" type="bool" value="false" />
   <property name="switch" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="145" type="enemy">
  <properties>
   <property name="kind" type="string" value="jellyfish" />
   <property name="group" type="string" value="" />
   <property name="champion" type="string" value="" />
   <property name="hidden" type="bool" value="false" />
   <property name="switch" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="146" type="enemy">
  <properties>
   <property name="kind" type="string" value="crab" />
   <property name="group" type="string" value="" />
   <property name="champion" type="string" value="" />
   <property name="hidden" type="bool" value="false" />
   <property name="switch" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="147" type="enemy">
  <properties>
   <property name="kind" type="string" value="spore_lobber" />
   <property name="group" type="string" value="" />
   <property name="champion" type="string" value="" />
   <property name="hidden" type="bool" value="false" />
   <property name="switch" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="148" type="enemy">
  <properties>
   <property name="kind" type="string" value="root_eye" />
   <property name="group" type="string" value="" />
   <property name="champion" type="string" value="" />
   <property name="hidden" type="bool" value="false" />
   <property name="switch" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="149" type="enemy">
  <properties>
   <property name="kind" type="string" value="mine_layer" />
   <property name="group" type="string" value="" />
   <property name="champion" type="string" value="" />
   <property name="hidden" type="bool" value="false" />
   <property name="switch" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="150" type="enemy">
  <properties>
   <property name="kind" type="string" value="flame_turret" />
   <property name="group" type="string" value="" />
   <property name="champion" type="string" value="" />
   <property name="hidden" type="bool" value="false" />
   <property name="switch" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="151" type="enemy">
  <properties>
   <property name="kind" type="string" value="orb_keeper" />
   <property name="group" type="string" value="" />
   <property name="champion" type="string" value="" />
   <property name="hidden" type="bool" value="false" />
   <property name="switch" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="152" type="enemy">
  <properties>
   <property name="kind" type="string" value="prism_eye" />
   <property name="group" type="string" value="" />
   <property name="champion" type="string" value="" />
   <property name="hidden" type="bool" value="false" />
   <property name="switch" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="153" type="enemy">
  <properties>
   <property name="kind" type="string" value="assassin" />
   <property name="group" type="string" value="" />
   <property name="champion" type="string" value="" />
   <property name="hidden" type="bool" value="false" />
   <property name="switch" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="154" type="boss">
  <properties>
   <property name="kind" type="string" value="bone_king" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="155" type="boss">
  <properties>
   <property name="kind" type="string" value="clockwork_spider" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="156" type="item">
  <properties>
   <property name="kind" type="string" value="twin_daggers" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="157" type="item">
  <properties>
   <property name="kind" type="string" value="throwing_knives" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="158" type="item">
  <properties>
   <property name="kind" type="string" value="assassin_kris" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="159" type="item">
  <properties>
   <property name="kind" type="string" value="chakram" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="160" type="item">
  <properties>
   <property name="kind" type="string" value="iron_mace" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="161" type="item">
  <properties>
   <property name="kind" type="string" value="sun_censer" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="162" type="item">
  <properties>
   <property name="kind" type="string" value="holy_hammer" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="163" type="item">
  <properties>
   <property name="kind" type="string" value="longbow" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="164" type="item">
  <properties>
   <property name="kind" type="string" value="scatter_bow" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="165" type="item">
  <properties>
   <property name="kind" type="string" value="greatsword" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="166" type="item">
  <properties>
   <property name="kind" type="string" value="lightning_rod" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="167" type="item">
  <properties>
   <property name="kind" type="string" value="thief_mask" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="168" type="item">
  <properties>
   <property name="kind" type="string" value="bishop_mitre" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="169" type="item">
  <properties>
   <property name="kind" type="string" value="duelist_gloves" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="170" type="item">
  <properties>
   <property name="kind" type="string" value="dancer_shoes" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="171" type="item">
  <properties>
   <property name="kind" type="string" value="ember_treads" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="172" type="item">
  <properties>
   <property name="kind" type="string" value="smoke_cloak" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="173" type="item">
  <properties>
   <property name="kind" type="string" value="sun_shield" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="174" type="enemy">
  <properties>
   <property name="kind" type="string" value="stone_sentinel" />
   <property name="group" type="string" value="" />
   <property name="champion" type="string" value="" />
   <property name="hidden" type="bool" value="false" />
   <property name="switch" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="175" type="switch">
  <properties>
   <property name="kind" type="string" value="held_plate" />
   <property name="name" type="string" value="" />
   <property name="time" type="int" value="0" />
   <property name="set" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="176" type="block">
  <properties>
   <property name="kind" type="string" value="stone" />
   <property name="group" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
 <tile id="177" type="block">
  <properties>
   <property name="kind" type="string" value="bale" />
   <property name="group" type="string" value="" />
   <property name="needs" type="string" value="" />
   <property name="unless" type="string" value="" />
  </properties>
 </tile>
</tileset>
