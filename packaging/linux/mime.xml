<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-crazy-arduino-level">
    <comment>Crazy Arduino level</comment>
    <comment xml:lang="ko">미친 아두이노 레벨</comment>
    <sub-class-of type="text/plain"/>
    <icon name="crazy-arduino"/>
    <!-- The editor names its files so. -->
    <glob pattern="level-*.toml" weight="60"/>
    <!-- GLib reads a file only if two types claim its ending. A level is then known by its first line and its map. -->
    <glob pattern="*.toml" weight="10"/>
    <magic priority="80">
      <match type="string" offset="0" value="format = ">
        <match type="string" offset="10:1024" value="\nmap = "/>
      </match>
    </magic>
  </mime-type>
  <!-- Older systems lack this type, and would take every other TOML file for a level. -->
  <mime-type type="application/toml">
    <sub-class-of type="text/plain"/>
    <glob pattern="*.toml"/>
  </mime-type>
</mime-info>
