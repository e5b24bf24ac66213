<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.bridgecrossing.BridgeCrossing</id>
  <name>Bridge Crossing</name>
  <name xml:lang="ko">다리 건너기</name>
  <summary>Remember the path across a glass bridge</summary>
  <summary xml:lang="ko">길을 기억하며 유리 다리를 건너는 게임</summary>
  <description>
    <p>
      Cross a glass bridge on which only one tile in each column holds. After a fall you start
      again on the same bridge, with nothing to go on but what you remember.
    </p>
    <p xml:lang="ko">
      위아래 두 칸 중 하나만 안전한 유리 다리를 건넙니다. 떨어지면 같은 다리를 기억만으로 다시 건넙니다.
    </p>
  </description>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <launchable type="desktop-id">bridge-crossing.desktop</launchable>
  <provides>
    <binary>bridge-crossing</binary>
    <binary>bridge-crossing-text</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.9.0" date="2026-12-31"/>
    <release version="0.8.0" date="2026-12-31"/>
    <release version="0.7.0" date="2026-12-30"/>
    <release version="0.6.0" date="2026-12-29"/>
    <release version="0.5.0" date="2026-12-27"/>
    <release version="0.4.0" date="2026-12-26"/>
    <release version="0.3.0" date="2026-12-25"/>
    <release version="0.2.0" date="2026-12-25"/>
  </releases>
</component>
