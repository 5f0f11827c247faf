<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration, not a part of PropBank. Ids, names and links follow it;
     descriptions and sentences are this project's own. -->
<frameset>
  <predicate lemma="give">
    <roleset id="give.01" name="hand something over">
      <aliases>
        <alias pos="v">give</alias>
      </aliases>
      <roles>
        <role descr="the one who hands it over" f="PAG" n="0">
          <rolelinks>
            <rolelink class="Giving" resource="FrameNet" version="1.7">donor</rolelink>
            <rolelink class="give-13.1-1" resource="VerbNet" version="verbnet3.4">agent</rolelink>
          </rolelinks>
        </role>
        <role descr="what changes hands" f="PPT" n="1">
          <rolelinks>
            <rolelink class="Giving" resource="FrameNet" version="1.7">theme</rolelink>
            <rolelink class="give-13.1-1" resource="VerbNet" version="verbnet3.4">theme</rolelink>
          </rolelinks>
        </role>
        <role descr="the one who receives it" f="GOL" n="2">
          <rolelinks>
            <rolelink class="Giving" resource="FrameNet" version="1.7">recipient</rolelink>
            <rolelink class="give-13.1-1" resource="VerbNet" version="verbnet3.4">recipient</rolelink>
          </rolelinks>
        </role>
      </roles>
      <lexlinks>
        <lexlink class="Giving" confidence="0.8" resource="FrameNet" version="1.7"/>
        <lexlink class="give-13.1-1" confidence="1.0" resource="VerbNet" version="verbnet3.4"/>
      </lexlinks>
      <example>
        <text>The librarian gave each visitor a map at noon .</text>
        <propbank>
          <rel relloc="2">gave</rel>
          <arg type="ARG0" start="0" end="1">The librarian</arg>
          <arg type="ARG2" start="3" end="4">each visitor</arg>
          <arg type="ARG1" start="5" end="6">a map</arg>
          <arg type="ARGM-TMP" start="7" end="8">at noon</arg>
        </propbank>
      </example>
    </roleset>
  </predicate>
  <predicate lemma="give_up">
    <roleset id="give_up.07" name="stop pursuing something">
      <aliases>
        <alias pos="v">give_up</alias>
      </aliases>
      <roles>
        <role descr="the one who stops" f="PAG" n="0">
          <rolelinks>
            <rolelink class="resign-10.11-2" resource="VerbNet" version="verbnet3.4">agent</rolelink>
          </rolelinks>
        </role>
        <role descr="the pursuit that is dropped" f="PPT" n="1">
          <rolelinks>
            <rolelink class="resign-10.11-2" resource="VerbNet" version="verbnet3.4">source</rolelink>
          </rolelinks>
        </role>
      </roles>
      <lexlinks>
        <lexlink class="resign-10.11-2" confidence="1.0" resource="VerbNet" version="verbnet3.4"/>
      </lexlinks>
      <example>
        <text>The baker gave her night job up .</text>
        <propbank>
          <rel relloc="2 6">gave up</rel>
          <arg type="ARG0" start="0" end="1">The baker</arg>
          <arg type="ARG1" start="3" end="5">her night job</arg>
        </propbank>
      </example>
    </roleset>
  </predicate>
</frameset>
