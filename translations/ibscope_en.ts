<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US" sourcelanguage="en">
<context>
    <name>MapPainter</name>
    <message numerus="yes">
        <source>%n host(s)</source>
        <translation>
            <numerusform>%n host</numerusform>
            <numerusform>%n hosts</numerusform>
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
    <message numerus="yes">
        <source>%n cable(s) to hosts</source>
        <translation>
            <numerusform>%n cable to hosts</numerusform>
            <numerusform>%n cables to hosts</numerusform>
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
    <name>ibscope::DetailsHeader</name>
    <message numerus="yes">
        <source>%1 of %n port(s) up</source>
        <translation>
            <numerusform>%1 of %n port up</numerusform>
            <numerusform>%1 of %n ports up</numerusform>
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
    <name>ibscope::TimeChart</name>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 and %n more</numerusform>
            <numerusform>%1 and %n more</numerusform>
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
    <message numerus="yes">
        <source>%n acknowledged fault(s)</source>
        <translation>
            <numerusform>%n acknowledged fault</numerusform>
            <numerusform>%n acknowledged faults</numerusform>
        </translation>
    </message>
</context>
</TS>
