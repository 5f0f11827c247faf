<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration, not a part of PropBank. Ids, names and links follow it;
     descriptions and sentences are this project's own. -->
<frameset>
  <predicate lemma="abandon">
    <roleset id="abandon.01" name="go away from something for good">
      <aliases>
        <alias pos="v">abandon</alias>
      </aliases>
      <roles>
        <role descr="the one who goes" f="PPT" n="0">
          <rolelinks>
            <rolelink class="Departing" resource="FrameNet" version="1.7">theme</rolelink>
          </rolelinks>
        </role>
        <role descr="what stays behind" f="DIR" n="1">
          <rolelinks>
            <rolelink class="Departing" resource="FrameNet" version="1.7">source</rolelink>
          </rolelinks>
        </role>
        <role descr="the state that it is left in" f="PRD" n="2"/>
      </roles>
      <lexlinks>
        <lexlink class="Departing" confidence="0.8" resource="FrameNet" version="1.7"/>
        <lexlink class="Abandonment" confidence="0.8" resource="FrameNet" version="1.7"/>
        <lexlink class="leave-51.2" confidence="1.0" resource="VerbNet" version="verbnet3.4"/>
      </lexlinks>
      <example>
        <text>The climbers abandoned their tent on the ridge .</text>
        <propbank>
          <rel relloc="2">abandoned</rel>
          <arg type="ARG0" start="0" end="1">The climbers</arg>
          <arg type="ARG1" start="3" end="4">their tent</arg>
          <arg type="ARGM-LOC" start="5" end="7">on the ridge</arg>
        </propbank>
      </example>
    </roleset>
  </predicate>
</frameset>
