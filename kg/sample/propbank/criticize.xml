<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration, not a part of PropBank. Ids, names and links follow it;
     descriptions and sentences are this project's own. -->
<frameset>
  <predicate lemma="criticize">
    <roleset id="criticize.01" name="find fault with someone or something">
      <aliases>
        <alias pos="v">criticize</alias>
        <alias pos="n">criticism</alias>
      </aliases>
      <roles>
        <role descr="the one who finds fault" f="PAG" n="0">
          <rolelinks>
            <rolelink class="judgment-33.1-1" resource="VerbNet" version="verbnet3.3">agent</rolelink>
            <rolelink class="Judgment_communication" resource="FrameNet" version="1.7">communicator</rolelink>
          </rolelinks>
        </role>
        <role descr="who or what is faulted" f="PPT" n="1">
          <rolelinks>
            <rolelink class="judgment-33.1-1" resource="VerbNet" version="verbnet3.3">theme</rolelink>
            <rolelink class="Judgment_communication" resource="FrameNet" version="1.7">evaluee</rolelink>
          </rolelinks>
        </role>
        <role descr="the reason for the complaint" f="CAU" n="2">
          <rolelinks>
            <rolelink class="Judgment_communication" resource="FrameNet" version="1.7">reason</rolelink>
          </rolelinks>
        </role>
      </roles>
      <lexlinks>
        <lexlink class="Judgment_communication" confidence="0.8" resource="FrameNet" version="1.7"/>
      </lexlinks>
      <example>
        <text>The auditors criticized the council for the delay .</text>
        <propbank>
          <rel relloc="2">criticized</rel>
          <arg type="ARG0" start="0" end="1">The auditors</arg>
          <arg type="ARG1" start="3" end="4">the council</arg>
          <arg type="ARG2" start="5" end="7">for the delay</arg>
        </propbank>
      </example>
    </roleset>
  </predicate>
</frameset>
