<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="inn" tilewidth="16" tileheight="16" tilecount="192" columns="16">
 <image source="inn.png" width="256" height="192" />
 <tile id="7">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="9" duration="260" />
   <frame tileid="10" duration="260" />
  </animation>
 </tile>
 <tile id="10">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="25" duration="260" />
   <frame tileid="26" duration="260" />
  </animation>
 </tile>
 <tile id="26">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="41" duration="260" />
   <frame tileid="42" duration="260" />
  </animation>
 </tile>
 <tile id="42">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="55" duration="260" />
   <frame tileid="58" duration="260" />
   <frame tileid="61" duration="260" />
  </animation>
 </tile>
 <tile id="56">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="56" duration="260" />
   <frame tileid="59" duration="260" />
   <frame tileid="62" duration="260" />
  </animation>
 </tile>
 <tile id="57">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="57" duration="260" />
   <frame tileid="60" duration="260" />
   <frame tileid="63" duration="260" />
  </animation>
 </tile>
 <tile id="58">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="71" duration="260" />
   <frame tileid="74" duration="260" />
   <frame tileid="77" duration="260" />
  </animation>
 </tile>
 <tile id="72">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="72" duration="260" />
   <frame tileid="75" duration="260" />
   <frame tileid="78" duration="260" />
  </animation>
 </tile>
 <tile id="73">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="73" duration="260" />
   <frame tileid="76" duration="260" />
   <frame tileid="79" duration="260" />
  </animation>
 </tile>
 <tile id="74">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="87" duration="260" />
   <frame tileid="90" duration="260" />
   <frame tileid="93" duration="260" />
  </animation>
 </tile>
 <tile id="88">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="88" duration="260" />
   <frame tileid="91" duration="260" />
   <frame tileid="94" duration="260" />
  </animation>
 </tile>
 <tile id="89">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="89" duration="260" />
   <frame tileid="92" duration="260" />
   <frame tileid="95" duration="260" />
  </animation>
 </tile>
 <tile id="90">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="107" duration="260" />
   <frame tileid="109" duration="260" />
  </animation>
 </tile>
 <tile id="108">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="108" duration="260" />
   <frame tileid="110" duration="260" />
  </animation>
 </tile>
 <tile id="109">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="112" duration="260" />
   <frame tileid="115" duration="260" />
  </animation>
 </tile>
 <tile id="113">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="113" duration="260" />
   <frame tileid="116" duration="260" />
  </animation>
 </tile>
 <tile id="114">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="114" duration="260" />
   <frame tileid="117" duration="260" />
  </animation>
 </tile>
 <tile id="115">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="123" duration="260" />
   <frame tileid="125" duration="260" />
  </animation>
 </tile>
 <tile id="124">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="124" duration="260" />
   <frame tileid="126" duration="260" />
  </animation>
 </tile>
 <tile id="125">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="127">
  <animation>
   <frame tileid="127" duration="260" />
   <frame tileid="142" duration="260" />
  </animation>
 </tile>
 <tile id="128">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="161">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <wangsets />
</tileset>
