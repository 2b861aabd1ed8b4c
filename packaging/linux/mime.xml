<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-crazy-arduino-level">
    <comment>Crazy Arduino level</comment>
    <comment xml:lang="ko">미친 아두이노 레벨</comment>
    <sub-class-of type="text/plain"/>
    <icon name="crazy-arduino"/>
    <!-- The editor names its files so. A pattern for all of *.toml would take Cargo.toml too.
         Where no pattern fits, a level is known by its first line and its map. -->
    <glob pattern="level-*.toml" weight="60"/>
    <magic priority="60">
      <match type="string" offset="0" value="format = ">
        <match type="string" offset="10:1024" value="\nmap = "/>
      </match>
    </magic>
  </mime-type>
</mime-info>
