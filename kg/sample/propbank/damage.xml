<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration, not a part of PropBank. Ids, names and links follow it;
     descriptions and sentences are this project's own. -->
<frameset>
  <predicate lemma="damage">
    <roleset id="damage.01" name="leave something in a worse state">
      <aliases>
        <alias pos="v">damage</alias>
        <alias pos="n">damage</alias>
      </aliases>
      <roles>
        <role descr="who or what does the harm" f="PAG" n="0">
          <rolelinks>
            <rolelink class="Damaging" resource="FrameNet" version="1.7">agent</rolelink>
            <rolelink class="destroy-44" resource="VerbNet" version="verbnet3.4">agent</rolelink>
          </rolelinks>
        </role>
        <role descr="what is harmed" f="PPT" n="1">
          <rolelinks>
            <rolelink class="Damaging" resource="FrameNet" version="1.7">patient</rolelink>
            <rolelink class="destroy-44" resource="VerbNet" version="verbnet3.4">patient</rolelink>
          </rolelinks>
        </role>
        <role descr="the tool used" f="MNR" n="2">
          <rolelinks>
            <rolelink class="destroy-44" resource="VerbNet" version="verbnet3.4">instrument</rolelink>
          </rolelinks>
        </role>
      </roles>
      <lexlinks>
        <lexlink class="Damaging" confidence="0.8" resource="FrameNet" version="1.7"/>
        <lexlink class="destroy-44" confidence="1.0" resource="VerbNet" version="verbnet3.4"/>
      </lexlinks>
      <example>
        <text>The movers damaged the piano yesterday .</text>
        <propbank>
          <rel relloc="2">damaged</rel>
          <arg type="ARG0" start="0" end="1">The movers</arg>
          <arg type="ARG1" start="3" end="4">the piano</arg>
          <arg type="ARGM-TMP" start="5" end="5">yesterday</arg>
        </propbank>
      </example>
    </roleset>
  </predicate>
</frameset>
