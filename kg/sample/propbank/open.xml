<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration, not a part of PropBank. Ids, names and links follow it;
     descriptions and sentences are this project's own. -->
<frameset>
  <predicate lemma="open">
    <roleset id="open.01" name="make something no longer shut">
      <aliases>
        <alias pos="v">open</alias>
      </aliases>
      <roles>
        <role descr="the one who opens it" f="PAG" n="0">
          <rolelinks>
            <rolelink class="Closure" resource="FrameNet" version="1.7">agent</rolelink>
            <rolelink class="other_cos-45.4" resource="VerbNet" version="verbnet3.4">agent</rolelink>
          </rolelinks>
        </role>
        <role descr="what was shut" f="PPT" n="1">
          <rolelinks>
            <rolelink class="Closure" resource="FrameNet" version="1.7">containing_object</rolelink>
            <rolelink class="other_cos-45.4" resource="VerbNet" version="verbnet3.4">patient</rolelink>
          </rolelinks>
        </role>
        <role descr="the tool used" f="MNR" n="2">
          <rolelinks>
            <rolelink class="Closure" resource="FrameNet" version="1.7">fastener</rolelink>
            <rolelink class="other_cos-45.4" resource="VerbNet" version="verbnet3.4">instrument</rolelink>
          </rolelinks>
        </role>
        <role descr="the one it is opened for" f="GOL" n="3"/>
      </roles>
      <lexlinks>
        <lexlink class="Closure" confidence="0.8" resource="FrameNet" version="1.7"/>
        <lexlink class="other_cos-45.4" confidence="1.0" resource="VerbNet" version="verbnet3.4"/>
      </lexlinks>
      <example>
        <text>The porter opened the trunk with a key .</text>
        <propbank>
          <rel relloc="2">opened</rel>
          <arg type="ARG0" start="0" end="1">The porter</arg>
          <arg type="ARG1" start="3" end="4">the trunk</arg>
          <arg type="ARG2" start="5" end="7">with a key</arg>
        </propbank>
      </example>
    </roleset>
  </predicate>
</frameset>
