<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration, not a part of PropBank. Ids, names and links follow it;
     descriptions and sentences are this project's own. -->
<frameset>
  <predicate lemma="buy">
    <roleset id="buy.01" name="get something for money">
      <aliases>
        <alias pos="v">buy</alias>
      </aliases>
      <roles>
        <role descr="the buyer" f="PAG" n="0">
          <rolelinks>
            <rolelink class="Commerce_buy" resource="FrameNet" version="1.7">buyer</rolelink>
            <rolelink class="get-13.5.1" resource="VerbNet" version="verbnet3.4">agent</rolelink>
          </rolelinks>
        </role>
        <role descr="the goods bought" f="PPT" n="1">
          <rolelinks>
            <rolelink class="Commerce_buy" resource="FrameNet" version="1.7">goods</rolelink>
            <rolelink class="get-13.5.1" resource="VerbNet" version="verbnet3.4">theme</rolelink>
          </rolelinks>
        </role>
        <role descr="the seller" f="DIR" n="2">
          <rolelinks>
            <rolelink class="Commerce_buy" resource="FrameNet" version="1.7">seller</rolelink>
            <rolelink class="get-13.5.1" resource="VerbNet" version="verbnet3.4">source</rolelink>
          </rolelinks>
        </role>
        <role descr="the money spent" f="VSP" n="3">
          <rolelinks>
            <rolelink class="get-13.5.1" resource="VerbNet" version="verbnet3.4">asset</rolelink>
          </rolelinks>
        </role>
        <role descr="the one it is meant for" f="GOL" n="4">
          <rolelinks>
            <rolelink class="Commerce_buy" resource="FrameNet" version="1.7">recipient</rolelink>
            <rolelink class="get-13.5.1" resource="VerbNet" version="verbnet3.4">beneficiary</rolelink>
          </rolelinks>
        </role>
      </roles>
      <lexlinks>
        <lexlink class="Commerce_buy" confidence="0.8" resource="FrameNet" version="1.7"/>
        <lexlink class="get-13.5.1" confidence="1.0" resource="VerbNet" version="verbnet3.4"/>
      </lexlinks>
      <example>
        <text>The school bought ten desks from a carpenter for 900 euros .</text>
        <propbank>
          <rel relloc="2">bought</rel>
          <arg type="ARG0" start="0" end="1">The school</arg>
          <arg type="ARG1" start="3" end="4">ten desks</arg>
          <arg type="ARG2" start="5" end="7">from a carpenter</arg>
          <arg type="ARG3" start="8" end="10">for 900 euros</arg>
        </propbank>
      </example>
    </roleset>
  </predicate>
</frameset>
