<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.ibscope.ibscope</id>
  <name>ibscope</name>
  <summary>Inspect an InfiniBand fabric</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      ibscope shows every switch, host and port of an InfiniBand fabric, charts their counters and congestion settings
      over time, and says which cable or port is at fault. It works locally, over ssh and on recordings.
    </p>
  </description>
  <launchable type="desktop-id">ibscope.desktop</launchable>
  <provides>
    <binary>ibscope</binary>
    <mediatype>application/x-ibscope</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
