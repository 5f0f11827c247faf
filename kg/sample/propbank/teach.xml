<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration, not a part of PropBank. Ids, names and links follow it;
     descriptions and sentences are this project's own. -->
<frameset>
  <predicate lemma="teach">
    <roleset id="teach.01" name="help someone to learn">
      <aliases>
        <alias pos="v">teach</alias>
      </aliases>
      <roles>
        <role descr="the one who instructs" f="PAG" n="0">
          <rolelinks>
            <rolelink class="transfer_mesg-37.1.1-1-1" resource="VerbNet" version="verbnet3.4">agent</rolelink>
          </rolelinks>
        </role>
        <role descr="what is learned" f="PPT" n="1">
          <rolelinks>
            <rolelink class="transfer_mesg-37.1.1-1-1" resource="VerbNet" version="verbnet3.4">topic</rolelink>
          </rolelinks>
        </role>
        <role descr="the learner" f="GOL" n="2">
          <rolelinks>
            <rolelink class="transfer_mesg-37.1.1-1-1" resource="VerbNet" version="verbnet3.4">recipient</rolelink>
          </rolelinks>
        </role>
      </roles>
      <lexlinks>
        <lexlink class="Education_teaching" confidence="0.8" resource="FrameNet" version="1.7"/>
        <lexlink class="transfer_mesg-37.1.1-1-1" confidence="1.0" resource="VerbNet" version="verbnet3.4"/>
      </lexlinks>
      <example>
        <text>A retired pilot teaches the cadets navigation .</text>
        <propbank>
          <rel relloc="3">teaches</rel>
          <arg type="ARG0" start="0" end="2">A retired pilot</arg>
          <arg type="ARG2" start="4" end="5">the cadets</arg>
          <arg type="ARG1" start="6" end="6">navigation</arg>
        </propbank>
      </example>
    </roleset>
  </predicate>
</frameset>
