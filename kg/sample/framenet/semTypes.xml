<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration, not a part of FrameNet. Ids, names and links follow it;
     descriptions and sentences are this project's own. -->
<semTypes xmlns="http://framenet.icsi.berkeley.edu">
  <semType name="Content" ID="55">
    <definition>What a thought or feeling is about.</definition>
    <superType superTypeName="State_of_affairs"/>
  </semType>
  <semType name="Goal" ID="153">
    <definition>The end of a path.</definition>
  </semType>
  <semType name="Location" ID="54">
    <definition>A place.</definition>
    <superType superTypeName="Physical_object"/>
  </semType>
  <semType name="Physical_object" ID="68">
    <definition>A thing that can be touched.</definition>
  </semType>
  <semType name="Sentient" ID="5">
    <definition>A being that can feel and think.</definition>
  </semType>
  <semType name="Source" ID="151">
    <definition>The start of a path.</definition>
  </semType>
  <semType name="State_of_affairs" ID="177">
    <definition>A situation or an event.</definition>
  </semType>
</semTypes>
