<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="daylight" tilewidth="16" tileheight="16" tilecount="432" columns="16">
 <image source="daylight.png" width="256" height="432" />
 <tile id="42">
  <animation>
   <frame tileid="42" duration="260" />
   <frame tileid="43" duration="260" />
   <frame tileid="44" duration="260" />
   <frame tileid="45" duration="260" />
  </animation>
 </tile>
 <tile id="46">
  <animation>
   <frame tileid="46" duration="260" />
   <frame tileid="47" duration="260" />
   <frame tileid="48" duration="260" />
   <frame tileid="49" duration="260" />
  </animation>
 </tile>
 <tile id="50">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="50" duration="260" />
   <frame tileid="51" duration="260" />
   <frame tileid="52" duration="260" />
   <frame tileid="53" duration="260" />
  </animation>
 </tile>
 <tile id="51">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="54">
  <animation>
   <frame tileid="54" duration="260" />
   <frame tileid="55" duration="260" />
   <frame tileid="56" duration="260" />
   <frame tileid="57" duration="260" />
  </animation>
 </tile>
 <tile id="58">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="58" duration="260" />
   <frame tileid="59" duration="260" />
   <frame tileid="60" duration="260" />
   <frame tileid="61" duration="260" />
  </animation>
 </tile>
 <tile id="59">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="62" duration="260" />
   <frame tileid="63" duration="260" />
   <frame tileid="64" duration="260" />
   <frame tileid="65" duration="260" />
  </animation>
 </tile>
 <tile id="63">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="66" duration="260" />
   <frame tileid="67" duration="260" />
   <frame tileid="68" duration="260" />
   <frame tileid="69" duration="260" />
  </animation>
 </tile>
 <tile id="67">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="70">
  <animation>
   <frame tileid="70" duration="260" />
   <frame tileid="71" duration="260" />
   <frame tileid="72" duration="260" />
   <frame tileid="73" duration="260" />
  </animation>
 </tile>
 <tile id="74">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="74" duration="260" />
   <frame tileid="75" duration="260" />
   <frame tileid="76" duration="260" />
   <frame tileid="77" duration="260" />
  </animation>
 </tile>
 <tile id="75">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="78" duration="260" />
   <frame tileid="79" duration="260" />
   <frame tileid="80" duration="260" />
   <frame tileid="81" duration="260" />
  </animation>
 </tile>
 <tile id="79">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="82" duration="260" />
   <frame tileid="83" duration="260" />
   <frame tileid="84" duration="260" />
   <frame tileid="85" duration="260" />
  </animation>
 </tile>
 <tile id="83">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="86" duration="260" />
   <frame tileid="87" duration="260" />
   <frame tileid="88" duration="260" />
   <frame tileid="89" duration="260" />
  </animation>
 </tile>
 <tile id="87">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="90" duration="260" />
   <frame tileid="91" duration="260" />
   <frame tileid="92" duration="260" />
   <frame tileid="93" duration="260" />
  </animation>
 </tile>
 <tile id="91">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="94" duration="260" />
   <frame tileid="95" duration="260" />
   <frame tileid="96" duration="260" />
   <frame tileid="97" duration="260" />
  </animation>
 </tile>
 <tile id="95">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="98" duration="260" />
   <frame tileid="99" duration="260" />
   <frame tileid="100" duration="260" />
   <frame tileid="101" duration="260" />
  </animation>
 </tile>
 <tile id="99">
  <properties>
   <property name="low" type="bool" value="true" />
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
 </tile>
 <tile id="108">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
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
 <tile id="111">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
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
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="166">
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
 <tile id="169">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="174">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="189">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="190">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="193">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="193" duration="260" />
   <frame tileid="195" duration="260" />
  </animation>
 </tile>
 <tile id="194">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="194" duration="260" />
   <frame tileid="196" duration="260" />
  </animation>
 </tile>
 <tile id="195">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="196">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="205">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="209">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="209" duration="260" />
   <frame tileid="211" duration="260" />
  </animation>
 </tile>
 <tile id="210">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="210" duration="260" />
   <frame tileid="212" duration="260" />
  </animation>
 </tile>
 <tile id="211">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="212">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="215">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="215" duration="260" />
   <frame tileid="217" duration="260" />
   <frame tileid="219" duration="260" />
   <frame tileid="221" duration="260" />
  </animation>
 </tile>
 <tile id="216">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="216" duration="260" />
   <frame tileid="218" duration="260" />
   <frame tileid="220" duration="260" />
   <frame tileid="222" duration="260" />
  </animation>
 </tile>
 <tile id="217">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="219">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="220">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="221">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="222">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="229">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="230">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="231">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="231" duration="260" />
   <frame tileid="233" duration="260" />
   <frame tileid="235" duration="260" />
   <frame tileid="237" duration="260" />
  </animation>
 </tile>
 <tile id="232">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="232" duration="260" />
   <frame tileid="234" duration="260" />
   <frame tileid="236" duration="260" />
   <frame tileid="238" duration="260" />
  </animation>
 </tile>
 <tile id="233">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="234">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="235">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="236">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="237">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="238">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="240">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="241">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="242">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="243">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="250">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="251">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="252">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="253">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="254">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="260">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="261">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="262">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="263">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="264">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="265">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="266">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="267">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="268">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="269">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="270">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="272">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="273">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="274">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="275">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="276">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="277">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="278">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="282">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="283">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="284">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="285">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="286">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="288">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="289">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="290">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="291">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="292">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="293">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="294">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="298">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="299">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="300">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="301">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="302">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="304">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="305">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="306">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="307">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="308">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="309">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="310">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="311">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="312">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="313">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="314">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="315">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="320">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="321">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="322">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="323">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="324">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="325">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="326">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="327">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="328">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="329">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="330">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="331">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="336">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="337">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="338">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="339">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="340">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="341">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="342">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="343">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="344">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="345">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="346">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="347">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="352">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="353">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="354">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="355">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="356">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="359">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="360">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="361">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="362">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="363">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="368">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="369">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="370">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="371">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="372">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="375">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="376">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="377">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="378">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="379">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="384">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="385">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="386">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="387">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="388">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="400">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="401">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="402">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="403">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="404">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="416">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="417">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="418">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="419">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="420">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="Path" type="corner" tile="26">
   <wangcolor name="Path" color="#fbc447" tile="26" probability="1" />
   <wangtile tileid="12" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="13" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="14" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="15" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="16" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="17" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="18" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="19" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="20" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="21" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="22" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="23" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="24" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="25" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="26" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="Cobbles" type="corner" tile="41">
   <wangcolor name="Cobbles" color="#fbc447" tile="41" probability="1" />
   <wangtile tileid="27" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="28" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="29" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="30" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="31" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="32" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="33" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="34" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="35" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="36" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="37" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="38" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="39" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="40" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="41" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="Water" type="corner" tile="98">
   <wangcolor name="Water" color="#fbc447" tile="98" probability="1" />
   <wangtile tileid="42" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="46" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="50" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="54" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="58" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="62" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="66" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="70" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="74" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="78" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="82" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="86" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="90" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="94" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="98" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="Fence" type="edge" tile="117">
   <wangcolor name="Fence" color="#fbc447" tile="117" probability="1" />
   <wangtile tileid="103" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="104" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="105" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="106" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="107" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="108" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="109" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="110" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="111" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="112" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="113" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="114" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="115" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="116" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="117" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="Hedge" type="edge" tile="133">
   <wangcolor name="Hedge" color="#fbc447" tile="133" probability="1" />
   <wangtile tileid="119" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="120" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="121" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="122" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="123" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="124" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="125" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="126" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="127" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="128" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="129" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="130" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="131" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="132" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="133" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="Wall" type="edge" tile="149">
   <wangcolor name="Wall" color="#fbc447" tile="149" probability="1" />
   <wangtile tileid="135" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="136" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="137" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="138" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="139" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="140" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="141" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="142" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="143" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="144" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="145" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="146" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="147" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="148" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="149" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="Clover" type="corner" tile="287">
   <wangcolor name="Clover" color="#fbc447" tile="287" probability="1" />
   <wangtile tileid="191" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="197" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="207" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="208" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="223" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="228" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="239" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="255" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="258" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="259" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="271" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="279" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="280" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="281" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="287" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
 </wangsets>
</tileset>
