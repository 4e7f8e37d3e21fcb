<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US" sourcelanguage="en">
<context>
    <name>FindingRows</name>
    <message numerus="yes">
        <source>%n note(s)</source>
        <translation>
            <numerusform>%n note</numerusform>
            <numerusform>%n notes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Format</name>
    <message numerus="yes">
        <source>Chassis with %n chip(s)</source>
        <translation>
            <numerusform>Chassis with %n chip</numerusform>
            <numerusform>Chassis with %n chips</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Host with %n adapter(s)</source>
        <translation>
            <numerusform>Host with %n adapter</numerusform>
            <numerusform>Host with %n adapters</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MapPainter</name>
    <message numerus="yes">
        <source>%1 adapter(s)</source>
        <translation>
            <numerusform>%1 adapter</numerusform>
            <numerusform>%1 adapters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 chip(s)</source>
        <translation>
            <numerusform>%1 chip</numerusform>
            <numerusform>%1 chips</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 switch(es)</source>
        <translation>
            <numerusform>%1 switch</numerusform>
            <numerusform>%1 switches</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PickText</name>
    <message numerus="yes">
        <source>%1 cable(s)</source>
        <translation>
            <numerusform>%1 cable</numerusform>
            <numerusform>%1 cables</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PortsPage</name>
    <message numerus="yes">
        <source>%1 port(s)</source>
        <translation>
            <numerusform>%1 port</numerusform>
            <numerusform>%1 ports</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ResetRun</name>
    <message numerus="yes">
        <source>Counters were reset on %1 port(s).</source>
        <translation>
            <numerusform>Counters were reset on %1 port.</numerusform>
            <numerusform>Counters were reset on %1 ports.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ibscope::BoardActions</name>
    <message numerus="yes">
        <source>This fabric lacks %n of the board&apos;s ports.</source>
        <translation>
            <numerusform>This fabric lacks %n of the board&apos;s ports.</numerusform>
            <numerusform>This fabric lacks %n of the board&apos;s ports.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ibscope::BoardView</name>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 and %n more</numerusform>
            <numerusform>%1 and %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ibscope::ChartModel</name>
    <message numerus="yes">
        <source>No port is known to match: %n lack(s) a value that the filter needs.</source>
        <translation>
            <numerusform>No port is known to match: %n lacks a value that the filter needs.</numerusform>
            <numerusform>No port is known to match: %n lack a value that the filter needs.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ibscope::DesktopAlerts</name>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>And %n more.</numerusform>
            <numerusform>And %n more.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ibscope::DetailsHeader</name>
    <message numerus="yes">
        <source>%1 of %n port(s) up</source>
        <translation>
            <numerusform>%1 of %n port up</numerusform>
            <numerusform>%1 of %n ports up</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n external port(s) up</source>
        <translation>
            <numerusform>%n external port up</numerusform>
            <numerusform>%n external ports up</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n port(s) up</source>
        <translation>
            <numerusform>%n port up</numerusform>
            <numerusform>%n ports up</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The Overview has %n more problem(s) here.</source>
        <translation>
            <numerusform>The Overview has %n more problem here.</numerusform>
            <numerusform>The Overview has %n more problems here.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ibscope::FabricTree</name>
    <message numerus="yes">
        <source>Discovering the fabric…
%1 node(s) so far</source>
        <translation>
            <numerusform>Discovering the fabric…
%1 node so far</numerusform>
            <numerusform>Discovering the fabric…
%1 nodes so far</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ibscope::FabricTreeModel</name>
    <message numerus="yes">
        <source>%n chip(s)</source>
        <translation>
            <numerusform>%n chip</numerusform>
            <numerusform>%n chips</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ibscope::FindingsModel</name>
    <message numerus="yes">
        <source>%1 victim(s)</source>
        <translation>
            <numerusform>%1 victim</numerusform>
            <numerusform>%1 victims</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ibscope::StatusLine</name>
    <message numerus="yes">
        <source>Discovering the fabric: %1 node(s) so far…</source>
        <translation>
            <numerusform>Discovering the fabric: %1 node so far…</numerusform>
            <numerusform>Discovering the fabric: %1 nodes so far…</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ibscope::TimePlot</name>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ibscope::VerdictHeadline</name>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n warning</numerusform>
            <numerusform>%n warnings</numerusform>
        </translation>
    </message>
</context>
</TS>
