<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration, not a part of PropBank. Ids, names and links follow it;
     descriptions and sentences are this project's own. -->
<frameset>
  <predicate lemma="sell">
    <roleset id="sell.01" name="part with something for money">
      <aliases>
        <alias pos="v">sell</alias>
        <alias pos="n">sale</alias>
      </aliases>
      <roles>
        <role descr="the seller" f="PAG" n="0">
          <rolelinks>
            <rolelink class="Commerce_sell" resource="FrameNet" version="1.7">seller</rolelink>
            <rolelink class="give-13.1-1" resource="VerbNet" version="verbnet3.4">agent</rolelink>
          </rolelinks>
        </role>
        <role descr="the goods sold" f="PPT" n="1">
          <rolelinks>
            <rolelink class="Commerce_sell" resource="FrameNet" version="1.7">goods</rolelink>
            <rolelink class="give-13.1-1" resource="VerbNet" version="verbnet3.4">theme</rolelink>
          </rolelinks>
        </role>
        <role descr="the buyer" f="GOL" n="2">
          <rolelinks>
            <rolelink class="Commerce_sell" resource="FrameNet" version="1.7">buyer</rolelink>
            <rolelink class="give-13.1-1" resource="VerbNet" version="verbnet3.4">recipient</rolelink>
          </rolelinks>
        </role>
        <role descr="the money received" f="VSP" n="3">
          <rolelinks>
            <rolelink class="Commerce_sell" resource="FrameNet" version="1.7">money</rolelink>
            <rolelink class="give-13.1-1" resource="VerbNet" version="verbnet3.4">asset</rolelink>
          </rolelinks>
        </role>
        <role descr="the one on whose behalf it is sold" f="GOL" n="4"/>
      </roles>
      <lexlinks>
        <lexlink class="Commerce_sell" confidence="0.8" resource="FrameNet" version="1.7"/>
        <lexlink class="give-13.1-1" confidence="1.0" resource="VerbNet" version="verbnet3.4"/>
      </lexlinks>
      <example>
        <text>The farmer sold her tractor to a dealer .</text>
        <propbank>
          <rel relloc="2">sold</rel>
          <arg type="ARG0" start="0" end="1">The farmer</arg>
          <arg type="ARG1" start="3" end="4">her tractor</arg>
          <arg type="ARG2" start="5" end="7">to a dealer</arg>
        </propbank>
      </example>
    </roleset>
  </predicate>
</frameset>
