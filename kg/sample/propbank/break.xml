<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration, not a part of PropBank. Ids, names and links follow it;
     descriptions and sentences are this project's own. -->
<frameset>
  <predicate lemma="break">
    <roleset id="break.01" name="make something come apart">
      <aliases>
        <alias pos="v">break</alias>
      </aliases>
      <roles>
        <role descr="the one who does it" f="PAG" n="0">
          <rolelinks>
            <rolelink class="Cause_to_fragment" resource="FrameNet" version="1.7">agent</rolelink>
            <rolelink class="break-45.1" resource="VerbNet" version="verbnet3.4">agent</rolelink>
          </rolelinks>
        </role>
        <role descr="what comes apart" f="PPT" n="1">
          <rolelinks>
            <rolelink class="Cause_to_fragment" resource="FrameNet" version="1.7">whole_patient</rolelink>
            <rolelink class="break-45.1" resource="VerbNet" version="verbnet3.4">patient</rolelink>
          </rolelinks>
        </role>
        <role descr="the tool used" f="MNR" n="2">
          <rolelinks>
            <rolelink class="Cause_to_fragment" resource="FrameNet" version="1.7">instrument</rolelink>
            <rolelink class="break-45.1" resource="VerbNet" version="verbnet3.4">instrument</rolelink>
          </rolelinks>
        </role>
        <role descr="the pieces that result" f="PRD" n="3">
          <rolelinks>
            <rolelink class="break-45.1" resource="VerbNet" version="verbnet3.4">result</rolelink>
          </rolelinks>
        </role>
        <role descr="what it comes away from" f="DIR" n="4"/>
      </roles>
      <lexlinks>
        <lexlink class="Cause_to_fragment" confidence="0.8" resource="FrameNet" version="1.7"/>
        <lexlink class="break-45.1" confidence="1.0" resource="VerbNet" version="verbnet3.4"/>
      </lexlinks>
      <example>
        <text>The mason broke the slab into four pieces with a hammer .</text>
        <propbank>
          <rel relloc="2">broke</rel>
          <arg type="ARG0" start="0" end="1">The mason</arg>
          <arg type="ARG1" start="3" end="4">the slab</arg>
          <arg type="ARG3" start="5" end="7">into four pieces</arg>
          <arg type="ARG2" start="8" end="10">with a hammer</arg>
        </propbank>
      </example>
    </roleset>
  </predicate>
</frameset>
