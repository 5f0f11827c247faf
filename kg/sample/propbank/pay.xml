<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration, not a part of PropBank. Ids, names and links follow it;
     descriptions and sentences are this project's own. -->
<frameset>
  <predicate lemma="pay">
    <roleset id="pay.01" name="hand over money that is owed">
      <aliases>
        <alias pos="v">pay</alias>
        <alias pos="n">payment</alias>
        <alias pos="l">make_payment</alias>
      </aliases>
      <roles>
        <role descr="the buyer or payer" f="PAG" n="0">
          <rolelinks>
            <rolelink class="pay-68-1" resource="VerbNet" version="verbnet3.4">agent</rolelink>
          </rolelinks>
        </role>
        <role descr="the money handed over" f="VSP" n="1">
          <rolelinks>
            <rolelink class="pay-68-1" resource="VerbNet" version="verbnet3.4">asset</rolelink>
          </rolelinks>
        </role>
        <role descr="the seller or payee" f="GOL" n="2">
          <rolelinks>
            <rolelink class="pay-68-1" resource="VerbNet" version="verbnet3.4">recipient</rolelink>
          </rolelinks>
        </role>
        <role descr="the goods paid for" f="PPT" n="3">
          <rolelinks>
            <rolelink class="pay-68-1" resource="VerbNet" version="verbnet3.4">theme</rolelink>
          </rolelinks>
        </role>
      </roles>
      <lexlinks>
        <lexlink class="Commerce_pay" confidence="0.8" resource="FrameNet" version="1.7"/>
        <lexlink class="pay-68-1" confidence="1.0" resource="VerbNet" version="verbnet3.4"/>
      </lexlinks>
      <example>
        <text>The tenant paid the plumber eighty euros for the repair .</text>
        <propbank>
          <rel relloc="2">paid</rel>
          <arg type="ARG0" start="0" end="1">The tenant</arg>
          <arg type="ARG2" start="3" end="4">the plumber</arg>
          <arg type="ARG1" start="5" end="6">eighty euros</arg>
          <arg type="ARG3" start="7" end="9">for the repair</arg>
        </propbank>
      </example>
    </roleset>
  </predicate>
</frameset>
