<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration, not a part of PropBank. Ids, names and links follow it;
     descriptions and sentences are this project's own. -->
<frameset>
  <predicate lemma="leave">
    <roleset id="leave.11" name="go away from a place">
      <aliases>
        <alias pos="v">leave</alias>
      </aliases>
      <roles>
        <role descr="the one who goes" f="PAG" n="0">
          <rolelinks>
            <rolelink class="Departing" resource="FrameNet" version="1.7">theme</rolelink>
            <rolelink class="leave-51.2-1" resource="VerbNet" version="verbnet3.4">theme</rolelink>
          </rolelinks>
        </role>
        <role descr="the place that is left" f="DIR" n="1">
          <rolelinks>
            <rolelink class="Departing" resource="FrameNet" version="1.7">source</rolelink>
            <rolelink class="leave-51.2-1" resource="VerbNet" version="verbnet3.4">source</rolelink>
          </rolelinks>
        </role>
        <role descr="the place that is headed for" f="GOL" n="2">
          <rolelinks>
            <rolelink class="Departing" resource="FrameNet" version="1.7">goal</rolelink>
            <rolelink class="leave-51.2-1" resource="VerbNet" version="verbnet3.4">goal</rolelink>
          </rolelinks>
        </role>
      </roles>
      <lexlinks>
        <lexlink class="Departing" confidence="0.8" resource="FrameNet" version="1.7"/>
        <lexlink class="leave-51.2-1" confidence="1.0" resource="VerbNet" version="verbnet3.4"/>
      </lexlinks>
      <example>
        <text>The crew left the harbour for the islands .</text>
        <propbank>
          <rel relloc="2">left</rel>
          <arg type="ARG0" start="0" end="1">The crew</arg>
          <arg type="ARG1" start="3" end="4">the harbour</arg>
          <arg type="ARG2" start="5" end="7">for the islands</arg>
        </propbank>
      </example>
    </roleset>
  </predicate>
</frameset>
