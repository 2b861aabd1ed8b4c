<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>game.crazy_arduino.CrazyArduino</id>
  <name>Crazy Arduino</name>
  <name xml:lang="ko">미친 아두이노</name>
  <summary>Outwit the chasers and bring the robot home</summary>
  <summary xml:lang="ko">추격자를 따돌리고 로봇을 도크로 보내세요</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>(MIT OR Apache-2.0) AND OFL-1.1</project_license>
  <description>
    <p>
      A keypad puzzle game. Crazy Arduinos chase you and explode when they collide, while a robot drives
      to its dock by breadth-first search. Gates and crates let you aim that search.
    </p>
    <p>
      It has a campaign in eight worlds, a daily level, an editor and an endless Arcade. It also shows how
      the search works, and checks solutions of Baekjoon problems 8972 and 1726.
    </p>
  </description>
  <launchable type="desktop-id">crazy-arduino.desktop</launchable>
  <provides>
    <binary>crazy-arduino</binary>
    <mediatype>application/x-crazy-arduino-level</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <languages>
    <lang>en</lang>
    <lang>ko</lang>
  </languages>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
