<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>About ibscope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;h3&gt;ibscope %1&lt;/h3&gt;&lt;p&gt;A desktop inspector for InfiniBand fabrics.&lt;/p&gt;&lt;p&gt;Free software under the GNU General Public License, version 3 or later. It comes with no warranty.&lt;/p&gt;&lt;p&gt;Built on Qt %2, QCustomPlot, rdma-core, SQLite and zstd.&lt;/p&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>AggregatePanel</name>
    <message>
        <source>Aggregated counters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sums</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counters of the sweeps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group to add up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Summed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One by one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One by one, as rates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Form of the aggregate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ports to add up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All linked ports, or 1-10,12</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask the device for its own sum over all ports, with AllPortSelect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Group:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no linked port here. Type the ports to add up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first %1 of %2 ports. The Ports page lists them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ports: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each counter comes from the widest field that the device has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask the &amp;Device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>AggregateTables</name>
    <message>
        <source>%1 saturated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 without a reply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 unsupported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The true sum, however wide. ≥ marks one that lacks a part or holds a saturated one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many of the ports gave a value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device&apos;s sum at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer to AllPortSelect. It includes ports that are down, and stops at the counter&apos;s width.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CompareText</name>
    <message>
        <source>yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enabled up to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reed-Solomon FEC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch threshold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch packet size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch marking rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Credit starvation threshold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Credit starvation return delay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the victim mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the credit mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port has its own settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port threshold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port packet size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port marking rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port setting is for credit starvation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delay table entry %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Congestion control</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not read by then</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>off</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CongestionPage</name>
    <message>
        <source>Congestion views</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fabric Audit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show Con&amp;gestion Control</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Congestion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Audit Congestion &amp;Control</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CongestionTables</name>
    <message>
        <source>Port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packet size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marking rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>uncertain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Devices hold 32 or 48 ports in a block, and do not say which. From port 32 up, these may be another port&apos;s values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not marked valid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>victim mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>credit mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Increase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Index</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gap after a packet, in multiples of the time that the packet took.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Age</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device&apos;s clock wraps after 73 minutes, so an entry that was older than that when first read looks younger.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From LID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To LID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Local QP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remote QP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Service type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CountersPanel</name>
    <message>
        <source>Counters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;hart %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the first sweep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file holds no counters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Totals count from %1. Double-click a counter to chart it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset the Saturated Counters…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exactly what the device reports. Data counters count 4-byte words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amount</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value in steps of 1024; data in bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Between the last two replies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Since baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Growth since the baseline, carried on across resets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DetailsPage</name>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Views of the selection</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DiffDialog</name>
    <message>
        <source>Before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count changed &amp;LIDs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Differences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare Fabrics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Co&amp;mpare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a saved topology or a recording, or an earlier time of the open fabric.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No differences.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Differences: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first %1 are listed; the export has all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Congestion settings were not compared, as one side holds none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parts of a file that could not be read: %1. The first: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare &amp;Fabrics…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ExportOptions</name>
    <message>
        <source>The visible range, %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything held at full resolution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file starts at %1: older samples are held only as minimum, mean and maximum.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raw counter values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rates per second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of the link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Range:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Values:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Layout:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row per sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A column per series</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no counters to export yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sweep of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FieldRows</name>
    <message>
        <source>Field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the diagnostics print it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the device holds it. Data is in 4-byte words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Between the last two reads. It is exported per second, in the counter&apos;s own unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FindingText</name>
    <message>
        <source>and %1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Victims</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Format</name>
    <message>
        <source>&lt;%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>valid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>saturated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unsupported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no reply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The counter is full and has stopped counting. It has no rate until it is reset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The counter was cleared since the sweep before. Its total carries on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device does not have this counter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This sweep has no value: the port is down, has no LID or did not answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Info</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aggregation node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Router</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host adapter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The raw value counts 4-byte words, on every link width.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GroupsPanel</name>
    <message>
        <source>Counter group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rates: they take two reads, and a saturated counter has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group to watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch period</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every sweep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the group&apos;s charts show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raw values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on reading this group of this port while you look at something else</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Group:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop All (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keep watching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HostList</name>
    <message>
        <source>Not in this fabric: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not in this fabric: %1 and %2 more.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LinkText</name>
    <message>
        <source>%1
    sends %2 (%3), waits %4, errors since the baseline: %5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait (estimated loss)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait (ticks)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors since the baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other end does not answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no value</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MapPainter</name>
    <message>
        <source>Shared lines show their highest cable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No counters here, so links have no colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tier %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 hosts</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NodePortsPanel</name>
    <message>
        <source>Node&apos;s Ports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>OverviewPage</name>
    <message>
        <source>Busiest ports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the port sends, as a share of its link&apos;s payload rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most stalled ports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The estimated share of the link lost to PortXmitWait, or ticks per second where their length is unknown. These ports are usually victims: the findings name the root.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throughput needs at least two sweeps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sent by hosts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>switches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>adapters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>links</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host ports without a rate: %1 of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rates need two sweeps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No port is sending.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No port is waiting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2
%3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sent by hosts</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PickText</name>
    <message>
        <source>%1. The highest:
%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. One of them:
%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
%2 %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cables to hosts</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PictureText</name>
    <message>
        <source>Simulated fabric: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Ima&amp;ge…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cop&amp;y Image</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PortColumns</name>
    <message>
        <source>Node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the node name map, or else the node&apos;s own description.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The port&apos;s number on its node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only an Active port carries traffic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The active width and speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other end of the cable. Click to go there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The address given by the subnet manager. All ports of a switch share one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node GUID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the port number, what identifies a port for good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data sent, as a share of the link&apos;s payload rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Received</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data received, as a share of the link&apos;s payload rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of the link lost to waiting for credits, estimated from PortXmitWait. Missing where the length of the device&apos;s tick is not known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The growth of all error counters since the baseline.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PortsPage</name>
    <message>
        <source>Ports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter by name, GUID, LID or host list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ports to list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linked ports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All ports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With new errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting to send</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Between switches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of hosts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not active</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not answering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the counter columns show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Totals since baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raw values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort and filter again after every sweep. Switch off to keep rows where they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The &amp;Table as Shown…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All &amp;Counters of These Ports…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ports are listed here once the fabric has been read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No port matches. Change the filter above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep sorted</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PropertiesPanel</name>
    <message>
        <source>Properties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Property</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node GUID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, claimed by another device too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System image GUID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vendor ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port GUID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LMC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capability mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counter capabilities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Further counter capabilities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Physical state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Active width and speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best enabled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Payload rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Gb/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reed-Solomon FEC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>off</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ResetRun</name>
    <message>
        <source>Resetting counters…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reset was cancelled. Nothing was cleared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was reset: the ports do not answer, or do not have these counters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counters were reset on %1 of %2 ports. The others do not answer, or do not have them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counters were reset on 1 port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counters were reset on %1 ports.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SamplingPanel</name>
    <message>
        <source>Hardware samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts per hardware sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No samples in this time range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sampling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> ticks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample interval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Interval:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sampling %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples can be taken on a live fabric only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sample writes to the device&apos;s sampler. Switch on Fabric &gt; Allow Writes to take one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose what to count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready. A sample that someone else is running is left alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>about %L1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tick is about %L1 ns here. PortXmitWait is %2, an estimated %3 of the link&apos;s bandwidth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The length of a tick is not known for this port. PortXmitWait is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ticks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PortXmitWait as a share of the sample&apos;s ticks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample &amp;Once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Repeat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SelectionMenu</name>
    <message>
        <source>Show &amp;Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to &amp;Peer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Overlay on the Charts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Co&amp;mpare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy &amp;Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy Node &amp;GUID</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TablePanel</name>
    <message>
        <source>This was not in the fabric at the time of the cursor.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ValueScale</name>
    <message>
        <source>pkt/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ticks/s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WriteActions</name>
    <message>
        <source>Allow &amp;Writes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allows counter resets and hardware samples. Nothing is written until you ask for one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset Counters…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear 32-Bit Counters Before They &amp;Fill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to make the window read-only again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clearing 32-bit counters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes allowed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear Before Full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On devices that have only 32-bit counters, clear PortXmitData, PortRcvData, PortXmitPkts and PortRcvPkts whenever they are half full?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The totals in this window carry on. Other tools that read these counters will see them fall. Error counters are left alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counters can be reset only on the linked ports of a live fabric.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>backend</name>
    <message>
        <source>Cannot run {}: {}. Check that it is installed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent of {} is version {} (protocol {}), and this is version {} (protocol {}). Install the same version on both sides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} Or copy the right agent to your own folder there with &quot;ibscope-cli --ssh {} copy-agent&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent of {} sent something it should not have. {} Check that nothing else prints to its output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent of {} does not answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It prints a great deal, and no greeting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its frames are out of order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copying the agent was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent could not be copied. {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A topology contradicts itself, or has more than {} ports.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sweep does not fit the topology or the sweep before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown option {}. See --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This program is for ibscope to start, without a terminal. See --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A frame is malformed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A frame of {} bytes is over the limit of {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot listen for the questions of ssh: {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No ibscope window is waiting for this question.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The question was not answered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host key of {0} is unknown or has changed. Run &quot;ssh {0}&quot; to see it and check it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} refused the login: {1} Check that &quot;ssh {0}&quot; works.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection to {} was lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No connection to {0}: {1} Check that &quot;ssh {0}&quot; works.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} has no ibscope-agent. Install it there, or copy one to your own folder there with &quot;ibscope-cli --ssh {0} copy-agent&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent command was not found on {}: {} Install ibscope-agent there, or give its full path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sudo refused to start the agent on {}: {} It needs a sudoers rule such as: USER ALL=(root) NOPASSWD: /usr/bin/ibscope-agent &quot;&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command on {} ended with status {}. {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a host, or a command that starts the agent on this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not a host name. Give HOST, USER@HOST, ssh://USER@HOST:PORT or a name from your ssh configuration, which is the place for options.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The copy in ~/{} is not run as root, since anything you run could change it. Have ibscope-agent installed in a folder of root&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connecting to {} was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection to {} was lost: signal {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent is read-only, so counters are not cleared before they fill.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It answers a request that was never made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It answers a request with nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The request names a port that is no longer in the fabric.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The request was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} The write may or may not have been carried out, and is not repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} Trying again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The client asks for more than it reads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The client must choose the adapter first, and only once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent is read-only. Add --allow-writes to the agent command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent is busy with {} other requests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It names a port that is not in its topology.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The client acknowledged frames that were never sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unsupported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no reply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} in block {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is {}, usually {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cable {} took a few errors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cable {} is taking errors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cable {} took errors and has been quiet since.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} in the last {} at {} is a bit error rate of about {:.1e}; the limit is {:.0e}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passed on as PortRcvRemotePhysicalErrors to cables that are not at fault: {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing yet. This becomes a warning if the errors come faster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reseat and clean both ends, set a baseline and watch. If the errors go on, replace the cable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} passes on packets that were damaged before they left it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No cable into it shows errors of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look upstream, at ports whose counters are full or do not answer. The cables that count these errors are not at fault.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} takes in data too slowly, and traffic backs up behind it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} took in data too slowly for a while.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} waits for it an estimated {} of the time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the host: the width and speed of its PCIe slot, its memory bandwidth, and the receiving process.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More is sent to {} than its link can carry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More was sent to {} than its link could carry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the job that sends to this host from many others. Spread its traffic, or switch congestion control on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The link from {} to {} is oversubscribed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The link from {} to {} was oversubscribed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare it with the links beside it. If they have room the routes are uneven; if not, it needs more cables.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} sends at {} of its rate and hardly waits itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some ports have stalled, and no root is in sight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bursts shorter than a sweep, or full or silent counters, may hide it. Watch these ports with a shorter period.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ports held up: {}. The worst, {}, loses an estimated {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Just as full, and so perhaps roots too: {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is an inference from PortXmitWait and load: counters do not show flows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the port was not active</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Routes still lead through this port. Check its link, and that the subnet manager has rerouted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>they are larger than the peer&apos;s MTU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare the MTU of the two ends with what the senders and their partitions use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>they stayed too long in the switch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for congestion or a credit loop beyond this port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the peer takes no data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the peer: a hung host or a congested switch withholds its credits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} grew by {} in {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} stands at {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device does not count discards by cause.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has discarded packets because {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has discarded packets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check whether the peer is congested or hung, and that both ends use one MTU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two devices claim the GUID of {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} answered at places in the fabric that cannot be one device.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unplug one of them and burn a GUID of its own into it. Until then, what is shown for it may be either&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LID {} is used more than once: {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has LID {} with LMC {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one of them gets the packets. Check that one subnet manager is master, and have it reassign LIDs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The link {} went down once and came back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The link {} is flapping.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The link {} flapped and has held since.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link-downs in {}: {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neither end&apos;s counters started again, so this was no reboot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing, if someone was working on it. A second time within a day is a warning.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disable the port so that routes settle, then reseat or replace the cable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restarted lately: {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their counters started again when their links came back, so the link-downs are not counted as flaps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing, if the restarts were planned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The link {} is up but not Active.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is in the state {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The subnet manager has not configured it. Look for these ports in its log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No subnet manager is running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Existing routes keep working, but new links stay inactive and nothing routes around a failure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Links that wait for one: {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start opensm on a host, or the manager of a switch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The link {} is down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has been in the state {} for {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host&apos;s other links stayed up, so this is no reboot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host may be rebooting. If it is not back within {}, this becomes a warning.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that the cable is seated at both ends and that both are powered. If it was removed on purpose, set a baseline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The switch {} has left the fabric.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The links to it are down at {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check its power and those cables.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut off with it: {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Congestion control is {} at {}, unlike elsewhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Congestion control is set differently at {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Further fields that differ: {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} switches have the usual settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} adapter ports have the usual settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have the subnet manager apply its congestion settings again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cable {} has errors of unknown age.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: {} stands at {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One look cannot tell whether they still grow. Watch the live fabric for a while.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing, unless they start to grow: that becomes a finding of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sender uses a partition key that this port does not allow. Check the partitions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usually nothing: multicast causes these. Otherwise a sender uses a LID that has no route.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usually nothing. If it goes on, some tool sends too many subnet management packets at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usually nothing. If it goes on, some tool sends too many management packets at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has grown at {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has grown at {} ports.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>since {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} more findings of the kind {} are not listed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for a common cause. `ibscope-cli check --format json` lists them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>between {} and {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: {} grew by at least {} in {} and is now full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: {} grew by {} in {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} and {} more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{:.0f}%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An error counter of {} is full, so new errors cannot be seen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset the counter, then watch whether it grows again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has a full counter, which gives no rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} ports have full counters, which give no rates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset them if you need their rates. 32-bit traffic counters fill within seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: {} is stuck at {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} does not answer counter queries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its link is Active, yet LID {} gave no reply for {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its traffic and errors are unknown. Check the routes to its LID, and its firmware.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check whether the host hangs, and that it shares a partition with this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device behind {} does not answer discovery.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The link is up, in the state {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was last seen to be {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check whether the device hangs, or is protected by an M_Key that was not given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The link {} runs at {} instead of {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both ends have {} enabled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Like links of {} that run at {}: {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It carries {:.0f} Gb/s of a possible {:.0f}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One end has no more than this enabled. Compare its port settings with its siblings&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reseat the cable and let the link train again. If it stays slow, check the cable&apos;s rating or replace it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has {} of the usual {} uplinks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} switches of its model and tier have {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down where they have uplinks: {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for a missing or dead cable. If it is cabled as planned, acknowledge this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The uplinks of {} are unevenly loaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} sends at {} of its rate, the others at {} on average.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare its uplinks. If this lasts, check the routing engine, or use adaptive routing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cable missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New cable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cable moved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Setting changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node renamed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LID changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} to {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>enabled rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is stored for {}. The fabric was watched from {} to {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No fabric has been stored yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} shows one instant only. A time can be given for a recording.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>info</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} h</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{:.1f}%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} ({})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>about {} ({})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} ({} in all)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>load {}, wait {}, errors {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Victims: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Since: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port: {}/{} ({})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Static route, from the forwarding tables. With adaptive routing, packets may take others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} (LID {})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both ends are the same port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has no linked port with a LID, so no route leads there. Check its cable and the subnet manager.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No node is called &quot;{}&quot;. Give a name, a GUID or a LID.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{}&quot; names {} nodes, such as {} and {}. Give a GUID or a LID.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}, line {}: expected a counter and a whole number in UTF-8 text, such as SymbolErrorCounter=10.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}, line {}: &quot;{}&quot; is not an error counter. Spell it as perfquery does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read {}: {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is larger than the limit of {} MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a time. Write it like 2027-01-02T03:00:00Z.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a duration. Give seconds, or a number with ms, s, m, h or d.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>traps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>notices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all ports at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>64-bit counters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>64-bit counters without unicast and multicast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>samples-only counters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RS-FEC counters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>performance management key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>64-bit error counters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>congestion control on enhanced port 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>credit starvation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>victim mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>credit mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>threshold and packet size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>marking rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bit {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waiting to start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reserved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} of {} present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} byte times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} bits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} ticks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} of 15</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shift {}, multiplier {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>per service level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>per queue pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>marking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>never lapses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>up to {:.4g} ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The congestion control features that the device has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bit 0: the switch can starve a port of credits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Room in the congestion control table, in blocks of 64 entries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How congestion control is protected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key that guards the settings. It is never shown or stored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the key is hidden from those who do not have it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds after a violation until the protection lapses; 0 is never.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requests that came with the wrong key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 for a switch&apos;s log, 2 for an adapter&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bit 0: the lease of the key has run out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The latest flows that a switch marked as congested.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events since anyone last read the log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device&apos;s clock when the log was read, in units of 1.024 µs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ports that marked packets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sender of the marked packet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The destination of the marked packet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The service level of the flow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device&apos;s clock at the event.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The one byte of the entry that libibmad leaves unnamed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The latest flows that an adapter slowed down past its trigger threshold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The service levels that had events.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The queue pair that was slowed down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The transport service of the queue pair.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The queue pair at the other end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The LID that the flow is sent from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The LID that the flow goes to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When and how often a switch marks packets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which of the other fields are valid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ports that mark packets even when they only lack credits; usually those that face hosts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ports to which credit starvation applies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How early to mark: 0 is off, 15 the most aggressive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packets smaller than this many 64-byte credits are not marked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How early to starve a port of credits: 0 is off, 15 the most aggressive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long credits are held back, as a shift and a multiplier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean number of packets left unmarked between two marked ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each switch port&apos;s own marking settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether this port&apos;s settings are valid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0 if they are for marking, 1 if for credit starvation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The marking rate, or for credit starvation the return delay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How an adapter slows down and recovers, by service level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bit 0: slow down a whole service level, not one queue pair.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The service levels whose settings are valid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table index falls by one after this many units of 1.024 µs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table index rises by this much with each backward congestion mark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table index at which an event is logged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table index never falls below this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The delay that an adapter puts between packets at each table index.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last valid index.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The packet&apos;s time on the wire is halved this many times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shifted packet time is multiplied by this to give the delay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the congestion control agent can do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clock that dates the congestion log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device&apos;s clock, in units of 1.024 µs. It wraps after 73 minutes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data sent on all data lanes, in 4-byte words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data received on all data lanes, in 4-byte words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packets sent, link packets aside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packets received, damaged ones included and link packets aside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unicast packets sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unicast packets received.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multicast packets sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multicast packets received.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minor errors on the physical lanes. Steady growth points to the cable or a connector.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Times the link retrained after errors and stayed up. Traffic stalls each time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Times the link failed to retrain and went down. A reboot of the peer counts too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packets that arrived damaged or malformed. Usually a fault of this link.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packets that arrived already marked as bad. The fault is on an earlier link.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packets received that the switch could not forward: no route, no lane, or a loop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outbound packets dropped because the port was down or congested, or they were too large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packets not sent because of a partition or raw packet filter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packets dropped on arrival by a partition or raw packet filter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Times that physical errors came faster than the port&apos;s threshold allows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Times the receive buffer overran in several flow control periods in a row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subnet management packets dropped for lack of buffers. Their lane has no flow control.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ticks in which the port had data but sent none. A sign of congestion further on, not an error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>General management packets dropped for lack of resources.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The port that was asked for; 255 is all ports.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a reset, the counters to clear.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors and traffic, in counters of 4 to 32 bits. Every port has them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traffic, and on newer devices errors too, in 64-bit counters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PortXmitDiscards by cause.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packets dropped because the port was not active.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packets dropped for being larger than the peer&apos;s MTU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packets dropped after too long in the switch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packets dropped after too long at the head of the queue: the peer takes no data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PortRcvErrors and PortRcvSwitchRelayErrors by cause.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packets with a bad checksum or another physical error from this link.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packets with a bad length, lane, version or operand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packets dropped because the receive buffer was full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packets dropped because the switch has no route to their LID.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packets dropped because their service level maps to no usable lane.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packets dropped because their route leads back out of this port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks that arrived with an invalid sync header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Control blocks of an unknown type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Physical errors by lane at FDR and above, without Reed-Solomon error correction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors detected on this lane.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks on this lane that error correction repaired.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks on this lane that error correction could not repair.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Physical errors by lane, with Reed-Solomon error correction active.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Symbols on this lane that error correction repaired. One lane far above the rest is suspect.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks that error correction repaired. Some are normal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks that error correction could not repair: data was lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Symbols that error correction repaired, on all lanes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data sent, by service level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data sent on this service level, in 4-byte words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data received, by service level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data received on this service level, in 4-byte words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traffic received with one transport opcode.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packets received with the opcode.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data received with the opcode, in 4-byte words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link packets that carry flow control credits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flow control packets sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flow control packets received.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packets received with one transport opcode, by virtual lane.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packets received on this virtual lane with the opcode.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data received with one transport opcode, by virtual lane.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data received on this virtual lane with the opcode, in 4-byte words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missed flow control updates, by virtual lane.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flow control updates for this virtual lane that did not come in time. Full at 3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PortXmitWait by virtual lane.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ticks in which this virtual lane had data but sent none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packets a switch dropped through congestion, by virtual lane.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outbound packets on this virtual lane dropped through congestion.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Congestion notifications received.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packets received with a forward congestion mark: they met congestion on the way here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packets received with a backward congestion mark: this sender is told to slow down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward congestion marks received, by service level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packets received on this service level with a forward congestion mark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backward congestion marks received, by service level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packets received on this service level with a backward congestion mark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time the port spent congested.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ticks in which any virtual lane was over its congestion threshold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time spent congested, by virtual lane.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ticks in which this virtual lane was over its congestion threshold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hardware sampler: what it can count, and the sample it was last asked for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The transport opcode that the per-opcode quantities count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One less than the length of a tick, in the times that one byte takes on one lane.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The width of the sample counters; 4 is 32 bits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What sample counter 0 can count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What sample counters 1 to 9 can count, in 3 bits each; 0 is absent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What sample counters 10 to 14 can count, in 3 bits each; 0 is absent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of independent samplers, less one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether a sample is done, waiting to start or running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The optional counters that the device has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The vendor&apos;s own quantities that the device has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ticks to wait before the sample starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The length of the sample, in ticks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chosen by whoever started the sample, to recognise its result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The quantity that this sample counter counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The optional counters that can be sampled but not read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the last hardware sample counted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tag of the sample that these counts belong to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The count of the selected quantity during the sample.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The version of the management packet format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The version of this management class.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The optional features that the agent has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Further optional features.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent may take 4.096 µs times 2 to this power to answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GID to send requests to instead; 0 for none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The traffic class for redirected requests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The service level for redirected requests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The flow label for redirected requests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The LID to send requests to instead; 0 for none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The partition for redirected requests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The queue pair for redirected requests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Q_Key for redirected requests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GID that traps go to; 0 for none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The traffic class of traps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The service level of traps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The flow label of traps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The LID that traps go to; 0 for none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The partition of traps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hop limit of traps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The queue pair that traps go to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Q_Key of traps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the performance agent can do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} joined the fabric.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} left the fabric.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The link on {} came up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The link on {} came up at {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The link on {} went down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The link on {} changed its rate: {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} changed its state: {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} changed its LID: {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The subnet manager stopped answering.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A subnet manager is running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} stopped answering.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} answers again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counters of {} were cleared on request.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counters of {} were cleared on request: {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hardware sample was started on {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A setting of {} changed: {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contact with the fabric was lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contact with the fabric was lost: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contact with the fabric was restored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is not the LID of a port. Those run from 1 to 49151.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No subnet manager answers at LID {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The subnet manager gives LID {} for {}, but another port answers there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No port of this fabric has the GUID {}. It must be a port&apos;s GUID, not a node&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The local port does not answer. If the fabric is protected by an M_Key, give the key file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing answers at LID {}. Check the LID, and that the local port is active.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has no LID. Start a subnet manager, such as opensm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} does not answer at LID {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LID {} no longer belongs to {}: {} answers there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The FEC mode of {} can be read only by SMP, and it answers none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has no LID, so no route leads to it. Start a subnet manager.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The route to {} runs in a loop through {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The route to {} leaves by {}, whose peer does not answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The route to {} leaves by {}, which is down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The route to {} ends at {} instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The forwarding table of {} could not be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has no route to {} (LID {}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fabric could not be read to the end. Check that the adapter&apos;s port is up and that a subnet manager runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} port {} cannot send SMPs, as is usual on a virtual function. Discover through the subnet administrator instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} port {} does not answer SMPs. If the fabric is protected by an M_Key, give the key file, or start a subnet manager to discover through.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No subnet manager answers on {} port {}, and without SMPs only a manager can describe the fabric. Start one, such as opensm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} port {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}, line {}: the section {} has no column {}. Use the file as ibdiagnet wrote it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left out, as it has {} values for the {} columns of {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is not a whole number within its range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left out, as it names no node or port of the fabric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left out, as it is in no section</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the section {} has no end, so the file is incomplete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a second section {} is left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the date is not understood, so the file&apos;s own is used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left out, as {} is a node of another type elsewhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left out, as port {} of {} already has another link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has more than the limit of {} ports.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} describes no node that could be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is not a fabric that ibscope can read. It takes its own recordings, the output of ibnetdiscover and ibdiagnet2.db_csv, uncompressed and as UTF-8 text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host list names more than the limit of {} hosts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{}&quot; in the host list is not a number or a rising range like 001-064.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host list has brackets with no number in them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The brackets of &quot;{}&quot; in the host list do not match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host list has a name longer than the limit of {} characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}, line {}: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not understood and left out: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: {} more lines have problems.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left out, as it is not a GUID and a name like 0x0002c90000000100 &quot;leaf1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A node name map cannot hold the name &quot;{}&quot;. Choose another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has no record of its own, so the file may be incomplete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a second record for {}; its links are added to the first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the link&apos;s width or speed is missing or unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not a port from 0 to 254, a range such as 1-10 or a list such as 1,4,8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the port range {} runs backwards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, block {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{:.1f}% of the link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>about {:.1f}% of the link lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>after a gap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no samples to export.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switches: {}, adapters: {}, routers: {}, aggregation nodes: {}, links: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(another device has this GUID too)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(peer unknown)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no LID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LID {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is not an ibscope recording.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is a recording of format {}, and this ibscope reads up to format {}. Open it with a newer one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has been replaced by another file. Open it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is not an ibscope recording, or its beginning is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is damaged beyond reading.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} was left in the middle of a write. Copy it and {0}-journal to a folder where you may write, and open the copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no room for more of {}: the disk is full, or a quota or size limit is reached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} was moved or deleted while it was being written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write {}: {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the peaks of that time are left: samples are held from {} on. To keep all of them, record.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to save yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} exists already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} The recording has stopped, and what it holds can be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is not an ordinary file, so it cannot hold a recording.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More of {} is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A version of the topology in {} is damaged; an earlier one stands in for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some samples from {} to {} in {} are damaged, and show as missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is cut short: the end of the recording is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list of contents of {} is damaged, so part of the recording is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is damaged or cut short, and nothing in it can be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program has kept the recording locked for a minute, so its end is not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} runs {}, not InfiniBand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is Omni-Path, not InfiniBand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} does not describe its ports in sysfs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} only carries the management packets of {}. Choose that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This host has no InfiniBand adapter. Use --ssh HOST to reach one, or --demo to try a simulated fabric.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>adapter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no {}: this host has no RDMA device.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no {}. This host has: {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No permission to use {}: /dev/infiniband/umad* is for root by default. Add --agent-command &apos;sudo -n ibscope-agent&apos;, or give your group access with a udev rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot open {}: {}. Check that the module is loaded: modprobe ib_umad.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}, line {}: expected a key, or a port GUID and a key. Write hexadecimal keys with 0x.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}, line {}: an earlier line gives another key for the same ports.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} holds no key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has no P_Key at index {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} cannot send subnet management packets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is not in the partition that this port needs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} refused a packet: {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The adapter {} has gone away: it was reset, or its driver was unloaded. Polling goes on when it is back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is down. Check its cable, or choose another port with -C and -P.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No subnet manager has set up {}, so counters cannot be read. Start one, such as opensm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No subnet manager is running. Ports that have a LID are still read; new ones get none until you start one, such as opensm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The request names a port that this fabric does not have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} does not answer, so nothing was reset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} cannot reset all ports at once, so nothing was reset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only counters of {} can be reset, so nothing was.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has none of the chosen counters of {}, so nothing was reset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These counters of {} cannot be reset without the others, so nothing was.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reset was cancelled after {} of {} writes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} of {} could not be read, so it was not reset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sample counts from 1 to {} quantities.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sample&apos;s interval must be at least one tick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device of {} is already running a sample of ours. Stop that one first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} cannot take hardware samples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} does not answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Someone else is running a sample on the device of {}. Try again when it has ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} can sample only {} quantities at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Someone else started a sample on the device of {} first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sample on {} never ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Someone else&apos;s sample has replaced the result on {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>valid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>saturated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes to the fabric are switched off, so nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was written to {}: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was written to {}: its LID has just changed. Try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} refused the write (status {:#06x}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The adapter could not send the write to {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} did not confirm the write. It may have taken effect: read the port again to see.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Markers cannot be added to a recording that is open for reading.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no live source to record.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The simulated adapter is a virtual function and cannot send SMPs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The simulated adapter sends nothing without a global route header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The simulated adapter refused a MAD with a wrong first hop, queue pair or transaction id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The topology has no nodes to simulate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The topology has {} switches; the simulator takes at most {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The topology needs {} LIDs, and a subnet has only 49151.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no scenario &quot;{}&quot;. Choose demo, busy, legacy or fat-tree:HOSTS.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{}&quot; needs a number of hosts from 2 to {}, as in fat-tree:2048.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The simulated adapter has gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} takes no value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown option -{}. See --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} could mean any of {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} needs a value: {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not a whole number from {} to {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source is already {}. Give only one of --ssh, --demo, --simulate and --open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not one of auto, directed and sa.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The adapter to use (default: the first with an active InfiniBand port)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The adapter&apos;s port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the adapter of another host, through ibscope-agent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to start the agent, such as &quot;sudo -n ibscope-agent&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A simulated cluster with traffic and a few faults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulate a named scenario, fat-tree:HOSTS or a topology file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The simulation&apos;s seed (default: 1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the simulation&apos;s clock as fast as it can go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A recording, a topology file or an ibdiagnet dump</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names for nodes (default: the map that the diagnostics read)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>M_Keys: one for all ports, or lines of GUID and key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CC_Keys, in the same form</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The P_Key index for queries (default: the default partition&apos;s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The service level for queries (default: 0, or the path&apos;s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>auto, directed (SMPs) or sa (the subnet administrator)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>-C, -P, --pkey-index and --service-level are for an adapter, but the source is {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--seed and --fast are for a simulation. Add --demo or --simulate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the local adapter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file does not say which port is the local one. Give a LID or a GUID.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No port in the file has LID {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No port in the file has the GUID {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file holds neither keys nor a device&apos;s own sums over all its ports.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has no such port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds no {} for {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file holds no forwarding tables. Trace the route on the live fabric.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resets and samples need a live fabric, not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds no fabric yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No node is called {}. Type a name, GUID, LID or host list, and then a colon and port numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has no linked port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has no port {}. Its ports are 1 to {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has no uplinks: it is at the top of the fabric.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is more than {} MiB, too much for the clipboard. Export it to a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has no port {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A group is watched on at most {} ports at once. Select fewer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no display. Run &quot;ibscope --ssh HOST&quot; on your workstation to see this host&apos;s fabric, or use ibscope-cli here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No node is called {}. Type a whole name, a GUID or a LID.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} names {} nodes. Type a GUID or a LID, or choose one on the map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is in use by this window. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From one sweep to the next (default: 1 s, longer on large fabrics)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Narrow every page to these hosts, such as gpu[001-064]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error thresholds (default: the file that the diagnostics read)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory for the history, in MiB (default: 1024)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The history that a simulation starts with (default: 5m for the demo)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A window shows one source, and &quot;{}&quot; would be a second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--head-start is for a simulation. Add --demo or --simulate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: ibscope [OPTION...] [FILE]

A desktop inspector for InfiniBand fabrics. With no option it uses this host&apos;s adapter,
or shows a simulated cluster if there is none.

Source:
{}
Window:
{}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ibscope::ActivityFeed</name>
    <message>
        <source>Hosts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tier %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ibscope::AdapterDialog</name>
    <message>
        <source>Adapters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose an Adapter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adapter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port GUID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for adapters…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Use This Port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Active</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up, but no subnet manager has set it up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down: check the cable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This host has no RDMA adapter, or its driver is not loaded.
To use another host&apos;s, choose Connect to Host.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ibscope::BarChart</name>
    <message>
        <source>No values yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ibscope::ChartNavigator</name>
    <message>
        <source>Zoom &amp;In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan &amp;Earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan &amp;Later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;All History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Cursor Earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Cursor Later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start or Stop &amp;Measuring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Zoom to Cursors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;Next Series Alone</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ibscope::ChartsPanel</name>
    <message>
        <source>What to chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traffic, wait and errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several counters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to show it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raw value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the first chart&apos;s samples as CSV or JSON. Each chart has more in its context menu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The &amp;Peer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another Port by &amp;Name…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlay a Port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A host, or a node and port such as leaf07:33</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No linked port matches &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most %1 ports can be overlaid. The Compare page takes more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1 from the charts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 busiest of %2 ports when selected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No port of this node is up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No values in this time range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file holds no counters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait, as estimated loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charts</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ibscope::CompareBar</name>
    <message>
        <source>Sa&amp;me scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ports to add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add ports: leaf01:3, leaf[01-04]:1-2 or a host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A&amp;dd Selected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Selected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the comparison</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A&amp;gainst</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare these ports with another time or with a recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Named</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compared counter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compared measure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Small charts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrangement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before and After the &amp;Cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another &amp;Time…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A &amp;Recording…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with a Recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before and After “%1” at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Comparison</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name (one that exists is replaced):</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This comparison is of %1, which this source does not hold. Open a recording of that time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with Another Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Time to lay over %1:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ibscope::CompareCharts</name>
    <message>
        <source>Compared ports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of these ports is in this source.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ibscope::CompareModel</name>
    <message>
        <source>Comparing the first %1 of %2 ports. The Ports page lists any number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The history holds nothing from before that time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds no samples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 port %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not in this fabric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waiting for the fabric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2 earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2 later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>opening the recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not in this recording</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ibscope::ComparePage</name>
    <message>
        <source>Drag ports here from the tree or a table, or type them above.

The menu of any port, switch or host compares both ends of a cable, all uplinks, or all adapters in one click.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare Both &amp;Ends of the Cable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare the Switch&apos;s &amp;Uplinks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare the &amp;Host&apos;s Adapters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare Before and After the Last Mar&amp;ker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to the Comparison</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no marker yet. Press Ctrl+M when you make a change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ibscope::CompareTables</name>
    <message>
        <source>Gaps, resets or saturation hide part of this range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Differences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show e&amp;qual rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A counter is picked out where its mean rate is more than a quarter from the middle port&apos;s, and a property or setting where it is not the commonest. Errors are totals; traffic and wait are means.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove from the Comparison</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move in &amp;Time…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 over %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p95</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Max</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Covers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The part of the range that its source holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing in this range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counter or property</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Differences: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add another port, or choose another time or a recording under Against.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No known counter, link property or congestion setting differs.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ibscope::CongestionAuditView</name>
    <message>
        <source>&amp;Read the Fabric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Groups of equal settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Differences from the usual settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Devices of the group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Control</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Devices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usually</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the fabric&apos;s congestion settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Congestion audit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The usual ones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, and %2 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adapter ports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Read the Fabric to compare the congestion settings of every device. It only reads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No congestion settings had been read by this time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Devices read: %1, between %2 and %3. Differing from the usual settings: %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other groups are compared with this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These devices gave no settings to compare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first %1 devices; Export has all</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ibscope::CongestionCharts</name>
    <message>
        <source>No settings have been read in this time range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks received</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No FECN or BECN counts in this time range. Not every device has PortRcvConCtrl.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No PortXmitWait in this time range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings of SL %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FECN port %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BECN port %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PortXmitWait, estimated loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PortXmitWait</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ibscope::CongestionDeviceView</name>
    <message>
        <source>Congestion settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Congestion settings by port or service level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Congestion control table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Congestion log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Congestion control agent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parts of congestion control</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delay Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Service Levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No device selected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a switch or a host in the tree to see its congestion control, or open Fabric Audit to compare them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Current NVIDIA devices are configured through attributes of their own, which are not read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On: this switch marks packets when a port is congested.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On: this port slows down when it is told of congestion.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off, by the standard settings. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsupported: this device does not have the standard congestion control. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events since the read before: %1. Ports that marked: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events since the read before: %1. Service levels: %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ibscope::ConnectDialog</name>
    <message>
        <source>user@host, or a name from your ssh configuration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect to Host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first with an active InfiniBand port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent needs the adapter&apos;s umad device, which usually takes sudo. With no host, the command runs on this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Connect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Host:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agent co&amp;mmand:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Adapter:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Port:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ibscope::Connector</name>
    <message>
        <source>&amp;Connect to Host…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no ibscope-agent of this version. Copy one there?

It goes to ~/%2 and runs as you, never under sudo, so your account needs access to the adapter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No Agent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;opy and Connect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copying the agent to %1…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ibscope::DelayCurve</name>
    <message>
        <source>Delay curve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table index</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delay, packet times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Congestion control table</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ibscope::DetailsHeader</name>
    <message>
        <source>Node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the node that this port belongs to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Actions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peer: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not in the fabric at this time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LID %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sends %1, receives %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 ports up</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ibscope::DiffSidePicker</name>
    <message>
        <source>As it was at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The open fabric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a topology file or a recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: choose a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: at a time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with a Topology File or a Recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Topology file or recording</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ibscope::EventList</name>
    <message>
        <source>Events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Local time. Of more than %1 events, those around the time cursor are listed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No events yet. Links that go up or down, changed settings and your markers appear here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ibscope::FabricTree</name>
    <message>
        <source>Fabric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Co&amp;llapse All Nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing on the host list matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing matches. Try part of a name, a GUID, a LID or a host list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discovering the fabric…
%1 nodes so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No fabric to show.
Choose another source in the Source menu.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ibscope::FabricTreeModel</name>
    <message>
        <source>Switches (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Routers (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hosts (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1/%2 up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peer: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sends %1, receives %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: see the findings on the Overview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the node name map, or else the node&apos;s own description.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width and speed of an active link, otherwise its state. For a node, how many ports are up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The busier direction, as a share of the link&apos;s payload rate. For a node, its busiest port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node and port at the other end of the cable. Click to go there.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ibscope::FileActions</name>
    <message>
        <source>ibscope recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save as Recording…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export Counters…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;Name Map…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;name Node…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop Re&amp;cording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;cord…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop recording (Ctrl+R)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record to a file, starting with the history held (Ctrl+R)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped recording to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> h</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a new file at a si&amp;ze of:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a new file at an a&amp;ge of:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All ports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selected ports (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ports of the host list (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The visible range, %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything held at full resolution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Range:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Ports:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as Recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename Node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name is for %1 in this window; nothing is written to the fabric. Leave it empty for the node&apos;s own description.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To keep the names, choose File, Save Name Map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Name Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node name map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1. The window reads it from now on; Preferences changes that.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ibscope::FindingsModel</name>
    <message>
        <source>acknowledged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>since %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>quiet for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 victim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 victims</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ibscope::FindingsPanel</name>
    <message>
        <source>Findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;Chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy &amp;Ticket Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The finding is on the clipboard, as one line with its GUIDs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Acknowledge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set it aside until it gets worse or begins anew (Del)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with &amp;Victims</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export Findings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 warnings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing checked yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No new problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No problems found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Findings appear here once the fabric has been read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cables, link rates, discards, congestion and the subnet manager were checked.

To compare congestion control settings too, run the audit on the Congestion page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link rates, uplinks and addresses were checked.

Errors and congestion need counters: open a live fabric, a recording or an ibdiagnet dump.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file holds no counters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the first sweep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Since %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 ports answered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ibscope::FormDialog</name>
    <message>
        <source>Browse…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The budget and the thresholds hold from the next source that you open. Once the budget is used up, older history is kept as minimum, mean and maximum.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory for &amp;history:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file that the diagnostics read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error &amp;thresholds:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node &amp;name map:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ibscope::FrontPanel</name>
    <message>
        <source>Each port shows the higher of its cable&apos;s two ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Front Panel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Front panel ports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port to the Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port to the Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous Port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart the Port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This switch was not in the fabric at this time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>internal</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ibscope::HeatMapPanel</name>
    <message>
        <source>Heat map shows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat map rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hottest ports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All ports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ports over time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;Port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to This &amp;Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fewer Ports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;More Ports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export Counters of These Ports…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loading, %1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 means</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has been measured in this time range yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs at least two sweeps in the time range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No port carried traffic in this time range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No port is known to have waited in this time range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No error counter grew in this time range.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ibscope::HeatPlot</name>
    <message>
        <source>%1/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load about %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting about %1 of the time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors: about %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean over %1 from %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hottest of %1 ports in this row. Scroll to zoom in.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ibscope::MainWindow</name>
    <message>
        <source>Like the &amp;Desktop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dar&amp;k</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fabric Tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F&amp;abric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About ibscope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time Strip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 parts of the input could not be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (and %2 more)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ibscope::MapPage</name>
    <message>
        <source>&amp;Route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find on the Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find on the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find on the map (Ctrl+F)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map summary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace the static route between two nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matches: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switches: %1   Adapters: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show on the M&amp;ap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Route between These</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Route &amp;from Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Route &amp;to Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ibscope::MapView</name>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fabric map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom O&amp;ut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in (+)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out (−)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Zoom to Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch to the Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch to the Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch Above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch Below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Cable of the Switch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous Cable of the Switch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select Nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no nodes to show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Laying out the map…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map appears once the fabric has been discovered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fabric map of %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ibscope::MessageBar</name>
    <message>
        <source>Close this message</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ibscope::MetricBox</name>
    <message>
        <source>Colour links by</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ibscope::Navigation</name>
    <message>
        <source>Name, GUID, LID or host list (Ctrl+K)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter goes to the best match; &quot;leaf07:33&quot; names a port. A host list such as gpu[001-064] narrows every page to those hosts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Narrow to &amp;Hosts…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+H</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the &amp;Whole Fabric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+H</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pre&amp;vious Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ne&amp;xt Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing in this fabric matches &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Narrow to Hosts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every page then shows only these hosts and the links between them. Paste a Slurm host list, or names, GUIDs or LIDs with commas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hosts:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Narrowed to %1 and the links between them.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ibscope::PortsView</name>
    <message>
        <source>Ports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Default Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export Table…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ibscope::PromptDialog</name>
    <message>
        <source>Connecting to %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ibscope::ReadingFeed</name>
    <message>
        <source>This device does not support %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No reply to %1. The device may have no congestion control agent, or want a CC_Key from a key file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No reply to %1. It is asked again and again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 had not been read here by this time. It is read only while someone watches it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Polling is paused. Resume it to read %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ibscope::ResetDialog</name>
    <message>
        <source>Read them &amp;first, so that the history misses nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow &amp;writes to this fabric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset Counters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the %1 ports listed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A reset cannot be undone, and every other tool that reads these counters loses them too. A baseline makes this window count from now and writes nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ports to reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counters of the sweeps, at both widths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group to reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traffic only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those ticked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which counters to reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counters to reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Group:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;ounters:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set &amp;Baseline Instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset Counters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This clears %1 on %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the %1 counters ticked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This group can only be cleared as a whole, in whichever layout a port has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes are switched off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick the counters to clear.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ibscope::RoutePanel</name>
    <message>
        <source>Static route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Static route fro&amp;m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>t&amp;o</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Route from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Route to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name, GUID or LID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tra&amp;ce</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Way Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Way Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Route note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All error counters, over both ends of the cable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaves by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrives at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All traffic in this direction, as a share of the link.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>XmitWait as an estimated share of the link.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait ticks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors since baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the forwarding tables…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two ends are the same, so no cable is crossed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type two nodes, or choose Route from Here and Route to Here in their menus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The static route as it is now, with the figures of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The static route, from the forwarding tables. Adaptive routing may send packets other ways.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ibscope::SmallTable</name>
    <message>
        <source>&amp;Copy Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export Table…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ibscope::SourceBadge</name>
    <message>
        <source>SIMULATED</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adapter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No real fabric is behind these numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to choose another source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 – ibscope</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ibscope::SourceController</name>
    <message>
        <source>&amp;Open File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a Recording, a Topology or an ibdiagnet Dump</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose &amp;Adapter…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+A</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulated &amp;Demo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Simulate a Topology File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulate a Topology</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try A&amp;gain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Key Files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop Recording?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening another source ends the recording. Go on?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each file holds one key for all ports, or lines of port GUID and key as in opensm&apos;s guid2mkey. The source is opened anew with them, which empties the history. Keys are not remembered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;M_Key file:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As it is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;CC_Key file:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the keys…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No Files Yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This host has no InfiniBand adapter, so this is a simulated cluster. None of it is real.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ibscope::StatusLine</name>
    <message>
        <source>● Recording to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discovering the fabric: %1 nodes so far…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No fabric to show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1, not live: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interrupted. The values are those of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused. The values are those of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, every %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the first sweep…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file holds a topology and no counters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 ports have counters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 ports answered in %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, the last %2 in full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · Baseline: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ibscope::TimeChart</name>
    <message>
        <source>This chart has no data to export yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each source and time has a file of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>E&amp;xport Data…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy Data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device does not support this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The counter is saturated, so it has no rate. Reset it to count again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to chart yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No replies in this time range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for samples…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No samples in this time range. Press Home to see all history.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rates in this time range: they take two samples. Press Home to see all history.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plus and minus zoom, the arrows pan, and the menu key lists the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ibscope::TimeControls</name>
    <message>
        <source>How often all ports are read. Automatic is 1 s, or longer to stay under 10,000 queries a second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic period</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Period</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+P</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>While paused, the fabric is not polled (Ctrl+P)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P&amp;eriod</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time range of the charts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One Sweep &amp;Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One Sweep &amp;Forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go to Time…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+T</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to &amp;Live</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the present again (F5)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Set Baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count totals and findings from the cursor, or from now. Nothing is cleared in the fabric. (Ctrl+B)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Clear Baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add &amp;Marker…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark the cursor&apos;s time, or now, on all charts (Ctrl+M)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume &amp;Polling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pause Polling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The history runs from %1 to %2, local time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Time:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Marker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The marker stands at %1 on all charts, and is saved with recordings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For example: cable replaced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Label:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ibscope::TimePlot</name>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: mean %2, from %3 to %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to hide or show, double-click to show alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (right axis)</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>hidden</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ibscope::TimeStrip</name>
    <message>
        <source>Time strip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left and Right step by one sweep, with Shift by ten. Page Up and Page Down jump between events. Home goes to the start and End back to live.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file shows one instant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No history yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here only minimum, mean and maximum are kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to go back in time, or with Shift to set the range.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>theme</name>
    <message>
        <source>Click a node or a port in the tree, or press Ctrl+K and type its name.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
