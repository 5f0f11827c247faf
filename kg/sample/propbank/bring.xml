<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration, not a part of PropBank. Ids, names and links follow it;
     descriptions and sentences are this project's own. -->
<frameset>
  <predicate lemma="bring">
    <roleset id="bring.01" name="take something along to a place">
      <aliases>
        <alias pos="v">bring</alias>
      </aliases>
      <roles>
        <role descr="the one who carries it" f="PAG" n="0">
          <rolelinks>
            <rolelink class="Bringing" resource="FrameNet" version="1.7">agent</rolelink>
            <rolelink class="bring-11.3-1" resource="VerbNet" version="verbnet3.4">agent</rolelink>
          </rolelinks>
        </role>
        <role descr="what is carried" f="PPT" n="1">
          <rolelinks>
            <rolelink class="Bringing" resource="FrameNet" version="1.7">theme</rolelink>
            <rolelink class="bring-11.3-1" resource="VerbNet" version="verbnet3.4">theme</rolelink>
          </rolelinks>
        </role>
        <role descr="where or to whom it goes" f="GOL" n="2">
          <rolelinks>
            <rolelink class="Bringing" resource="FrameNet" version="1.7">goal</rolelink>
            <rolelink class="bring-11.3-1" resource="VerbNet" version="verbnet3.4">destination</rolelink>
          </rolelinks>
        </role>
        <role descr="the state that it ends up in" f="PRD" n="3"/>
        <role descr="where it comes from" f="DIR" n="4">
          <rolelinks>
            <rolelink class="Bringing" resource="FrameNet" version="1.7">source</rolelink>
            <rolelink class="bring-11.3-1" resource="VerbNet" version="verbnet3.4">initial_location</rolelink>
          </rolelinks>
        </role>
      </roles>
      <lexlinks>
        <lexlink class="Bringing" confidence="0.8" resource="FrameNet" version="1.7"/>
        <lexlink class="bring-11.3-1" confidence="1.0" resource="VerbNet" version="verbnet3.4"/>
      </lexlinks>
      <example>
        <text>A neighbour brought plums from the orchard to our door .</text>
        <propbank>
          <rel relloc="2">brought</rel>
          <arg type="ARG0" start="0" end="1">A neighbour</arg>
          <arg type="ARG1" start="3" end="3">plums</arg>
          <arg type="ARG4" start="4" end="6">from the orchard</arg>
          <arg type="ARG2" start="7" end="9">to our door</arg>
        </propbank>
      </example>
    </roleset>
  </predicate>
</frameset>
