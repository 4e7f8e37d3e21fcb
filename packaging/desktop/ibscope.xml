<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-ibscope">
    <comment>ibscope recording</comment>
    <comment xml:lang="de">ibscope-Aufzeichnung</comment>
    <comment xml:lang="zh_CN">ibscope 记录</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="ibscope"/>
    <glob pattern="*.ibscope"/>
  </mime-type>
</mime-info>
