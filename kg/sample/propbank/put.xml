<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration, not a part of PropBank. Ids, names and links follow it;
     descriptions and sentences are this project's own. -->
<frameset>
  <predicate lemma="put">
    <roleset id="put.01" name="set something in a place">
      <aliases>
        <alias pos="v">put</alias>
      </aliases>
      <roles>
        <role descr="the one who sets it down" f="PAG" n="0">
          <rolelinks>
            <rolelink class="Placing" resource="FrameNet" version="1.7">agent</rolelink>
            <rolelink class="put-9.1-2" resource="VerbNet" version="verbnet3.4">agent</rolelink>
          </rolelinks>
        </role>
        <role descr="what is set down" f="PPT" n="1">
          <rolelinks>
            <rolelink class="Placing" resource="FrameNet" version="1.7">theme</rolelink>
            <rolelink class="put-9.1-2" resource="VerbNet" version="verbnet3.4">theme</rolelink>
          </rolelinks>
        </role>
        <role descr="the place where it ends up" f="GOL" n="2">
          <rolelinks>
            <rolelink class="Placing" resource="FrameNet" version="1.7">goal</rolelink>
            <rolelink class="put-9.1-2" resource="VerbNet" version="verbnet3.4">destination</rolelink>
          </rolelinks>
        </role>
      </roles>
      <lexlinks>
        <lexlink class="Placing" confidence="0.8" resource="FrameNet" version="1.7"/>
        <lexlink class="put-9.1-2" confidence="1.0" resource="VerbNet" version="verbnet3.4"/>
      </lexlinks>
      <example>
        <text>The cook put the bread on the shelf .</text>
        <propbank>
          <rel relloc="2">put</rel>
          <arg type="ARG0" start="0" end="1">The cook</arg>
          <arg type="ARG1" start="3" end="4">the bread</arg>
          <arg type="ARG2" start="5" end="7">on the shelf</arg>
        </propbank>
      </example>
    </roleset>
  </predicate>
</frameset>
