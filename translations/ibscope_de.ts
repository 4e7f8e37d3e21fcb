<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>About ibscope</source>
        <translation>Über ibscope</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Überall</translation>
    </message>
    <message>
        <source>&lt;p&gt;The German and Chinese texts are machine-translated.&lt;/p&gt;</source>
        <translation>&lt;p&gt;Die deutschen und chinesischen Texte sind maschinell übersetzt.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>&lt;h3&gt;ibscope %1&lt;/h3&gt;&lt;p&gt;A desktop inspector for InfiniBand fabrics.&lt;/p&gt;&lt;p&gt;Free software under the GNU General Public License, version 3 or later. It comes with no warranty.&lt;/p&gt;&lt;p&gt;Built on Qt %2, QCustomPlot, rdma-core, SQLite, zlib and zstd.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;ibscope %1&lt;/h3&gt;&lt;p&gt;Ein Desktop-Inspektor für InfiniBand-Fabrics.&lt;/p&gt;&lt;p&gt;Freie Software unter der GNU General Public License, Version 3 oder später. Ohne jede Gewährleistung.&lt;/p&gt;&lt;p&gt;Basiert auf Qt %2, QCustomPlot, rdma-core, SQLite, zlib und zstd.&lt;/p&gt;</translation>
    </message>
</context>
<context>
    <name>Acknowledgements</name>
    <message>
        <source>Acknowledged by %1 at %2.</source>
        <translation>Von %1 um %2 bestätigt.</translation>
    </message>
</context>
<context>
    <name>AggregatePanel</name>
    <message>
        <source>Aggregated counters</source>
        <translation>Aggregierte Zähler</translation>
    </message>
    <message>
        <source>Sums</source>
        <translation>Summen</translation>
    </message>
    <message>
        <source>Counters of the sweeps</source>
        <translation>Zähler der Sweeps</translation>
    </message>
    <message>
        <source>Group to add up</source>
        <translation>Zu summierende Gruppe</translation>
    </message>
    <message>
        <source>Summed</source>
        <translation>Summiert</translation>
    </message>
    <message>
        <source>One by one</source>
        <translation>Einzeln</translation>
    </message>
    <message>
        <source>One by one, as rates</source>
        <translation>Einzeln, als Raten</translation>
    </message>
    <message>
        <source>Form of the aggregate</source>
        <translation>Form der Aggregation</translation>
    </message>
    <message>
        <source>Ports to add up</source>
        <translation>Zu summierende Ports</translation>
    </message>
    <message>
        <source>All linked ports, or 1-10,12</source>
        <translation>Alle mit Link oder 1-10,12</translation>
    </message>
    <message>
        <source>Ask the device for its own sum over all ports, with AllPortSelect</source>
        <translation>Das Gerät mit AllPortSelect nach seiner eigenen Summe über alle Ports fragen</translation>
    </message>
    <message>
        <source>&amp;Group:</source>
        <translation>&amp;Gruppe:</translation>
    </message>
    <message>
        <source>There is no linked port here. Type the ports to add up.</source>
        <translation>Hier gibt es keinen Port mit Link. Geben Sie die zu summierenden Ports ein.</translation>
    </message>
    <message>
        <source>The first %1 of %2 ports. The Ports page lists them all.</source>
        <translation>Die ersten %1 von %2 Ports. Die Seite „Ports“ zeigt alle.</translation>
    </message>
    <message>
        <source>Ports: %1.</source>
        <translation>Ports: %1.</translation>
    </message>
    <message>
        <source>Each counter comes from the widest field that the device has.</source>
        <translation>Jeder Zähler stammt aus dem breitesten Feld, das das Gerät hat.</translation>
    </message>
    <message>
        <source>Ask the &amp;Device</source>
        <translation>G&amp;erät fragen</translation>
    </message>
    <message>
        <source>&amp;Reset…</source>
        <translation>Zu&amp;rücksetzen…</translation>
    </message>
    <message>
        <source>A sum is charted for at most %1 ports.</source>
        <translation>Das Diagramm einer Summe umfasst höchstens %1 Ports.</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Summe</translation>
    </message>
</context>
<context>
    <name>AggregateTables</name>
    <message>
        <source>The true sum, however wide. ≥ marks one that lacks a part or holds a saturated one.</source>
        <translation>Die echte Summe, ohne Breitenbegrenzung. ≥ bedeutet, dass ein Summand fehlt oder gesättigt ist.</translation>
    </message>
    <message>
        <source>How many of the ports gave a value.</source>
        <translation>Wie viele der Ports einen Wert geliefert haben.</translation>
    </message>
    <message>
        <source>The answer to AllPortSelect. It includes ports that are down, and stops at the counter&apos;s width.</source>
        <translation>Die Antwort auf AllPortSelect. Sie umfasst auch Ports, die down sind, und ist durch die Zählerbreite begrenzt.</translation>
    </message>
</context>
<context>
    <name>BuiltInBoards</name>
    <message>
        <source>Stalls</source>
        <translation>Staus</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Last</translation>
    </message>
    <message>
        <source>Link health</source>
        <translation>Link-Zustand</translation>
    </message>
</context>
<context>
    <name>CableColumn</name>
    <message>
        <source>That of the worse end.</source>
        <translation>Der Wert des schlechteren Endes.</translation>
    </message>
    <message>
        <source>That of the worse end, since the baseline or over the chosen stretch.</source>
        <translation>Der Wert des schlechteren Endes, seit der Baseline oder im gewählten Zeitraum.</translation>
    </message>
    <message>
        <source>Where the two ends differ, both are given.</source>
        <translation>Unterscheiden sich die Enden, stehen beide Werte da.</translation>
    </message>
    <message>
        <source>How far the nearest level of either module is from its alarm limit. It sorts by the share of the range between the two alarm limits, so that light, heat and voltage can be compared.</source>
        <translation>Wie weit der knappste Messwert beider Module von seiner Alarmgrenze entfernt ist. Sortiert wird nach dem Anteil am Bereich zwischen den beiden Alarmgrenzen, damit Licht, Wärme und Spannung vergleichbar sind.</translation>
    </message>
</context>
<context>
    <name>CablePanel</name>
    <message>
        <source>Share of codewords, by symbols corrected</source>
        <translation>Anteil der Codewörter, nach korrigierten Symbolen</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Cable</source>
        <translation>Kabel</translation>
    </message>
    <message>
        <source>This was not in the fabric at the time of the cursor.</source>
        <translation>Dies war zum Zeitpunkt des Cursors nicht in der Fabric.</translation>
    </message>
    <message>
        <source>Notes: %1</source>
        <translation>Hinweise: %1</translation>
    </message>
    <message>
        <source>There is no module in this cage.</source>
        <translation>In diesem Steckplatz ist kein Modul.</translation>
    </message>
    <message>
        <source>This module measures nothing, as is usual for copper.</source>
        <translation>Dieses Modul misst nichts, wie bei Kupfer üblich.</translation>
    </message>
    <message>
        <source>The module could not be read: %1.</source>
        <translation>Das Modul ließ sich nicht lesen: %1.</translation>
    </message>
    <message>
        <source>The module has not been read.</source>
        <translation>Das Modul wurde nicht gelesen.</translation>
    </message>
    <message>
        <source>What the chart shows</source>
        <translation>Was das Diagramm zeigt</translation>
    </message>
    <message>
        <source>Cable ends</source>
        <translation>Kabelenden</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Lanes</translation>
    </message>
</context>
<context>
    <name>CableSeries</name>
    <message>
        <source>Lane %1</source>
        <translation>Lane %1</translation>
    </message>
    <message>
        <source>Warning limit</source>
        <translation>Warngrenze</translation>
    </message>
    <message>
        <source>Bit error rates</source>
        <translation>Bitfehlerraten</translation>
    </message>
    <message>
        <source>Raw errors by lane</source>
        <translation>Rohfehler je Lane</translation>
    </message>
    <message>
        <source>Retransmissions</source>
        <translation>Wiederholungen</translation>
    </message>
    <message>
        <source>FEC histogram</source>
        <translation>FEC-Histogramm</translation>
    </message>
</context>
<context>
    <name>CableTables</name>
    <message>
        <source>The bar shows where the value lies between the two alarm limits.</source>
        <translation>Der Balken zeigt, wo der Wert zwischen den beiden Alarmgrenzen liegt.</translation>
    </message>
</context>
<context>
    <name>CablesPage</name>
    <message>
        <source>Cables</source>
        <translation>Kabel</translation>
    </message>
    <message>
        <source>Inventory</source>
        <translation>Inventar</translation>
    </message>
    <message>
        <source>Cables and inventory</source>
        <translation>Kabel und Inventar</translation>
    </message>
    <message>
        <source>Ca&amp;ble</source>
        <translation>Ka&amp;bel</translation>
    </message>
    <message>
        <source>&amp;Show the Cable</source>
        <translation>Kabel an&amp;zeigen</translation>
    </message>
    <message>
        <source>Filter: a name, label, serial or part number, or raw_ber &gt; 1e-6</source>
        <translation>Filter: Name, Beschriftung, Serien- oder Teilenummer, oder raw_ber &gt; 1e-6</translation>
    </message>
    <message>
        <source>Filter: a name, model, PSID or serial, or firmware &lt; 31.2012</source>
        <translation>Filter: Name, Modell, PSID, Seriennummer oder firmware &lt; 31.2012</translation>
    </message>
</context>
<context>
    <name>CollapsingChart</name>
    <message>
        <source>None counted in this time range.</source>
        <translation>In diesem Zeitraum keine gezählt.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>CongestionPage</name>
    <message>
        <source>Congestion views</source>
        <translation>Überlast-Ansichten</translation>
    </message>
    <message>
        <source>Fabric Audit</source>
        <translation>Fabric-Audit</translation>
    </message>
    <message>
        <source>Congestion</source>
        <translation>Überlast</translation>
    </message>
    <message>
        <source>Audit Congestion &amp;Control</source>
        <translation>&amp;Congestion Control prüfen</translation>
    </message>
    <message>
        <source>Show &amp;Congestion Control</source>
        <translation>&amp;Congestion Control anzeigen</translation>
    </message>
    <message>
        <source>Roots and Victims</source>
        <translation>Ursachen</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Port Settings</source>
        <translation>Port-Setup</translation>
    </message>
    <message>
        <source>Delay Table</source>
        <translation>Delays</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>Only an adapter has a delay table.</source>
        <translation>Nur ein Adapter hat eine Verzögerungstabelle.</translation>
    </message>
    <message>
        <source>Service Levels</source>
        <translation>Service Levels</translation>
    </message>
</context>
<context>
    <name>CongestionTables</name>
    <message>
        <source>Devices hold 32 or 48 ports in a block, and do not say which. From port 32 up, these may be another port&apos;s values.</source>
        <translation>Geräte fassen 32 oder 48 Ports zu einem Block zusammen, ohne anzugeben, wie viele. Ab Port 32 können dies die Werte eines anderen Ports sein.</translation>
    </message>
    <message>
        <source>The gap after a packet, in multiples of the time that the packet took.</source>
        <translation>Die Pause nach einem Paket, als Vielfaches seiner Übertragungszeit.</translation>
    </message>
    <message>
        <source>The device&apos;s clock wraps after 73 minutes, so an entry that was older than that when first read looks younger.</source>
        <translation>Die Uhr des Geräts läuft nach 73 Minuten über. Ein Eintrag, der beim ersten Lesen älter war, wirkt daher jünger.</translation>
    </message>
</context>
<context>
    <name>ContentsPanel</name>
    <message>
        <source>Nodes by model</source>
        <translation>Knoten nach Modell</translation>
    </message>
    <message>
        <source>Links by rate</source>
        <translation>Links nach Rate</translation>
    </message>
</context>
<context>
    <name>CountersPanel</name>
    <message>
        <source>Counters</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>C&amp;hart %1</source>
        <translation>%1 &amp;als Diagramm</translation>
    </message>
    <message>
        <source>&amp;Reset %1…</source>
        <translation>%1 zurück&amp;setzen…</translation>
    </message>
    <message>
        <source>Waiting for the first sweep.</source>
        <translation>Warten auf den ersten Sweep.</translation>
    </message>
    <message>
        <source>This file holds no counters.</source>
        <translation>Diese Datei enthält keine Zähler.</translation>
    </message>
    <message>
        <source>Reset %1…</source>
        <translation>%1 zurücksetzen…</translation>
    </message>
    <message>
        <source>Reset the Saturated Counters…</source>
        <translation>Gesättigte Zähler zurücksetzen…</translation>
    </message>
    <message>
        <source>Exactly what the device reports. Data counters count 4-byte words.</source>
        <translation>Genau das, was das Gerät meldet. Datenzähler zählen 4-Byte-Wörter.</translation>
    </message>
    <message>
        <source>Between the last two replies.</source>
        <translation>Zwischen den letzten beiden Antworten.</translation>
    </message>
    <message>
        <source>Growth since the baseline, carried on across resets.</source>
        <translation>Zuwachs seit der Baseline, über Resets hinweg fortgeführt.</translation>
    </message>
    <message>
        <source>The counters of %1. Totals count from %2. Double-click a counter to chart it.</source>
        <translation>Die Zähler von %1. Summen zählen ab %2. Ein Doppelklick auf einen Zähler zeigt sein Diagramm.</translation>
    </message>
    <message>
        <source>The port is down. This is its last value, of %1.</source>
        <translation>Der Port ist ausgefallen. Dies ist sein letzter Wert, von %1.</translation>
    </message>
    <message>
        <source>Data in bytes, in steps of 1024; counts in steps of 1000.</source>
        <translation>Daten in Bytes, in Schritten von 1024; Anzahlen in Schritten von 1000.</translation>
    </message>
</context>
<context>
    <name>DetailsPage</name>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Views of the selection</source>
        <translation>Ansichten der Auswahl</translation>
    </message>
    <message>
        <source>Click a node or a port in the tree, or press Ctrl+K and type its name.</source>
        <translation>Klicken Sie im Baum auf einen Knoten oder Port, oder drücken Sie Strg+K und geben Sie seinen Namen ein.</translation>
    </message>
    <message>
        <source>This does not apply to what is selected.</source>
        <translation>Das gilt nicht für die Auswahl.</translation>
    </message>
    <message>
        <source>This does not apply to what is selected, or needs counters, which this file lacks.</source>
        <translation>Das gilt nicht für die Auswahl oder braucht Zähler, die dieser Datei fehlen.</translation>
    </message>
</context>
<context>
    <name>DiffDialog</name>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Count changed &amp;LIDs</source>
        <translation>Geänderte &amp;LIDs mitzählen</translation>
    </message>
    <message>
        <source>Compare Fabrics</source>
        <translation>Fabrics vergleichen</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Vergleich läuft</translation>
    </message>
    <message>
        <source>Co&amp;mpare</source>
        <translation>&amp;Vergleichen</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Vergleich läuft…</translation>
    </message>
    <message>
        <source>Choose a saved topology or a recording, or an earlier time of the open fabric.</source>
        <translation>Wählen Sie eine gespeicherte Topologie, eine Aufzeichnung oder einen früheren Zeitpunkt der geöffneten Fabric.</translation>
    </message>
    <message>
        <source>No differences.</source>
        <translation>Keine Unterschiede.</translation>
    </message>
    <message>
        <source>Differences: %1.</source>
        <translation>Unterschiede: %1.</translation>
    </message>
    <message>
        <source>The first %1 are listed; the export has all.</source>
        <translation>Die ersten %1 sind aufgeführt; der Export enthält alle.</translation>
    </message>
    <message>
        <source>Congestion settings were not compared, as one side holds none.</source>
        <translation>Die Congestion-Einstellungen wurden nicht verglichen, da eine Seite keine enthält.</translation>
    </message>
    <message>
        <source>Parts of a file that could not be read: %1. The first: %2</source>
        <translation>Nicht lesbare Teile einer Datei: %1. Der erste: %2</translation>
    </message>
    <message>
        <source>Compare &amp;Fabrics…</source>
        <translation>Fabrics &amp;vergleichen…</translation>
    </message>
    <message>
        <source>Fabric differences</source>
        <translation>Fabric-Unterschiede</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The congestion settings were not read afresh.</source>
        <translation>Die Congestion-Einstellungen wurden nicht neu gelesen.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
</context>
<context>
    <name>ExportOptions</name>
    <message>
        <source>The visible range, %1 to %2</source>
        <translation>Der sichtbare Zeitraum, %1 bis %2</translation>
    </message>
    <message>
        <source>Everything held at full resolution</source>
        <translation>Alles, was in voller Auflösung vorliegt</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>The file starts at %1: older samples are held only as minimum, mean and maximum.</source>
        <translation>Die Datei beginnt bei %1: Ältere Messwerte liegen nur als Minimum, Mittelwert und Maximum vor.</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>%1 wird geschrieben…</translation>
    </message>
    <message>
        <source>Saved %1. %2</source>
        <translation>%1 gespeichert. %2</translation>
    </message>
    <message>
        <source>Raw counter values</source>
        <translation>Rohwerte der Zähler</translation>
    </message>
    <message>
        <source>Rates per second</source>
        <translation>Raten pro Sekunde</translation>
    </message>
    <message>
        <source>Share of the link</source>
        <translation>Anteil am Link</translation>
    </message>
    <message>
        <source>&amp;Range:</source>
        <translation>&amp;Zeitraum:</translation>
    </message>
    <message>
        <source>&amp;Values:</source>
        <translation>&amp;Werte:</translation>
    </message>
    <message>
        <source>&amp;Layout:</source>
        <translation>&amp;Layout:</translation>
    </message>
    <message>
        <source>A row per sample</source>
        <translation>Eine Zeile je Messwert</translation>
    </message>
    <message>
        <source>A column per series</source>
        <translation>Eine Spalte je Datenreihe</translation>
    </message>
    <message>
        <source>There are no counters to export yet.</source>
        <translation>Es gibt noch keine Zähler zum Exportieren.</translation>
    </message>
    <message>
        <source>The sweep of %1</source>
        <translation>Der Sweep von %1</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>Wird kopiert…</translation>
    </message>
    <message>
        <source>Before %1 the file has only minimum, mean and maximum.</source>
        <translation>Vor %1 enthält die Datei nur Minimum, Mittel und Maximum.</translation>
    </message>
    <message>
        <source>CSV, exact and in UTC</source>
        <translation>CSV, exakt und in UTC</translation>
    </message>
    <message>
        <source>CSV as displayed, for a spreadsheet</source>
        <translation>CSV wie angezeigt, für Tabellenkalkulation</translation>
    </message>
</context>
<context>
    <name>FieldRows</name>
    <message>
        <source>As the diagnostics print it.</source>
        <translation>Wie es die Diagnosetools ausgeben.</translation>
    </message>
    <message>
        <source>As the device holds it. Data is in 4-byte words.</source>
        <translation>Wie es im Gerät steht. Daten in 4-Byte-Wörtern.</translation>
    </message>
    <message>
        <source>Between the last two reads. It is exported per second, in the counter&apos;s own unit.</source>
        <translation>Zwischen den letzten beiden Abfragen. Exportiert wird pro Sekunde, in der Einheit des Zählers.</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>&amp;Type:</source>
        <translation>&amp;Typ:</translation>
    </message>
</context>
<context>
    <name>FindingRows</name>
    <message numerus="yes">
        <source>%n note(s)</source>
        <translation>
            <numerusform>%n Hinweis</numerusform>
            <numerusform>%n Hinweise</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 more</source>
        <translation>%1: %2 weitere</translation>
    </message>
</context>
<context>
    <name>FindingText</name>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Nächster Schritt</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Belege</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>Victims</source>
        <translation>Betroffene</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>Fehlend</translation>
    </message>
</context>
<context>
    <name>Format</name>
    <message>
        <source>&lt;%1%</source>
        <translation>&lt;%1%</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>The counter is saturated and has stopped counting. It has no rate until it is reset.</source>
        <translation>Der Zähler ist voll und zählt nicht weiter. Bis er zurückgesetzt wird, hat er keine Rate.</translation>
    </message>
    <message>
        <source>The counter was reset since the sweep before. Its total carries on.</source>
        <translation>Der Zähler wurde seit dem vorigen Sweep zurückgesetzt. Seine Summe läuft weiter.</translation>
    </message>
    <message>
        <source>The device does not have this counter.</source>
        <translation>Das Gerät hat diesen Zähler nicht.</translation>
    </message>
    <message>
        <source>This sweep has no value: the port is down, has no LID or did not answer.</source>
        <translation>Dieser Sweep hat keinen Wert: Der Port ist down, hat keine LID oder hat nicht geantwortet.</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>The raw value counts 4-byte words, on every link width.</source>
        <translation>Der Rohwert zählt 4-Byte-Wörter, bei jeder Linkbreite.</translation>
    </message>
    <message>
        <source>The device gave a number that no link can have counted, so there is no value.</source>
        <translation>Das Gerät nannte eine Zahl, die kein Link gezählt haben kann; daher gibt es keinen Wert.</translation>
    </message>
    <message>
        <source>This part of the recording cannot be read. That says nothing about the device.</source>
        <translation>Dieser Teil der Aufzeichnung ist nicht lesbar. Über das Gerät sagt das nichts.</translation>
    </message>
    <message>
        <source>PortCounters and PortCountersExtended disagree on this counter. This is the greater of their plausible values; the More Counters tab has each as the device gives it.</source>
        <translation>PortCounters und PortCountersExtended widersprechen sich bei diesem Zähler. Dies ist der größere plausible Wert; der Reiter Mehr Zähler zeigt beide so, wie das Gerät sie liefert.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>Hosts</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Switches</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Leaves</translation>
    </message>
    <message>
        <source>Spines</source>
        <translation>Spines</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Cores</translation>
    </message>
    <message>
        <source>Tier %1</source>
        <translation>Ebene %1</translation>
    </message>
    <message numerus="yes">
        <source>Chassis with %n chip(s)</source>
        <translation>
            <numerusform>Chassis mit %n Chip</numerusform>
            <numerusform>Chassis mit %n Chips</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Host with %n adapter(s)</source>
        <translation>
            <numerusform>Host mit %n Adapter</numerusform>
            <numerusform>Host mit %n Adaptern</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GapFinder</name>
    <message>
        <source>Missing switch</source>
        <translation>Switch fehlt</translation>
    </message>
    <message>
        <source>Missing %1</source>
        <translation>%1 fehlt</translation>
    </message>
    <message>
        <source>Missing leaf of %1</source>
        <translation>Leaf von %1 fehlt</translation>
    </message>
</context>
<context>
    <name>GroupsPanel</name>
    <message>
        <source>Counter group</source>
        <translation>Zählergruppe</translation>
    </message>
    <message>
        <source>No rates: they take two reads, and a saturated counter has none.</source>
        <translation>Keine Raten: Sie erfordern zwei Abfragen, und ein gesättigter Zähler hat keine.</translation>
    </message>
    <message>
        <source>Group to watch</source>
        <translation>Zu beobachtende Gruppe</translation>
    </message>
    <message>
        <source>Watch period</source>
        <translation>Abfrageintervall</translation>
    </message>
    <message>
        <source>Every sweep</source>
        <translation>Jeden Sweep</translation>
    </message>
    <message>
        <source>Every %1</source>
        <translation>Alle %1</translation>
    </message>
    <message>
        <source>What the group&apos;s charts show</source>
        <translation>Was die Diagramme der Gruppe zeigen</translation>
    </message>
    <message>
        <source>Rates</source>
        <translation>Raten</translation>
    </message>
    <message>
        <source>Raw values</source>
        <translation>Rohwerte</translation>
    </message>
    <message>
        <source>Go on reading this group of this port while you look at something else</source>
        <translation>Diese Gruppe dieses Ports weiter lesen, während Sie etwas anderes ansehen</translation>
    </message>
    <message>
        <source>&amp;Group:</source>
        <translation>&amp;Gruppe:</translation>
    </message>
    <message>
        <source>Stop All (%1)</source>
        <translation>Alle stoppen (%1)</translation>
    </message>
    <message>
        <source>Read at %1.</source>
        <translation>Gelesen um %1.</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1 nach %2</translation>
    </message>
    <message>
        <source>Reset %1…</source>
        <translation>%1 zurücksetzen…</translation>
    </message>
    <message>
        <source>&amp;Keep watching</source>
        <translation>&amp;Weiter beobachten</translation>
    </message>
    <message>
        <source>&amp;Reset…</source>
        <translation>Zu&amp;rücksetzen…</translation>
    </message>
    <message>
        <source>A saturated counter has no rate; its row&apos;s context menu resets it alone.</source>
        <translation>Ein gesättigter Zähler hat keine Rate; über das Kontextmenü seiner Zeile lässt er sich einzeln zurücksetzen.</translation>
    </message>
    <message>
        <source>Per VL</source>
        <translation>Je VL</translation>
    </message>
    <message>
        <source>More Counters</source>
        <translation>Mehr Zähler</translation>
    </message>
</context>
<context>
    <name>HostList</name>
    <message>
        <source>Not in this fabric: %1.</source>
        <translation>Nicht in dieser Fabric: %1.</translation>
    </message>
    <message>
        <source>Not in this fabric: %1 and %2 more.</source>
        <translation>Nicht in dieser Fabric: %1 und %2 weitere.</translation>
    </message>
</context>
<context>
    <name>JobRows</name>
    <message>
        <source>Its end was not seen. By this time Slurm no longer listed it.</source>
        <translation>Sein Ende wurde nicht gesehen. Zu dieser Zeit führte Slurm ihn nicht mehr auf.</translation>
    </message>
    <message>
        <source>Errors: %1, warnings: %2.</source>
        <translation>Fehler: %1, Warnungen: %2.</translation>
    </message>
    <message>
        <source>What the job&apos;s hosts sent while it ran. Jobs that share a host share its counters.</source>
        <translation>Was die Hosts des Jobs während seiner Laufzeit gesendet haben. Jobs auf demselben Host teilen sich dessen Zähler.</translation>
    </message>
    <message>
        <source>The same for each second.</source>
        <translation>Dasselbe je Sekunde.</translation>
    </message>
    <message>
        <source>The estimated share of the link that the hosts&apos; worst port lost to PortXmitWait, as a mean over the job&apos;s time.</source>
        <translation>Der geschätzte Anteil des Links, den der schlechteste Port der Hosts durch PortXmitWait verlor, gemittelt über die Laufzeit des Jobs.</translation>
    </message>
    <message>
        <source>The errors and warnings on its hosts and the links between them while it ran.</source>
        <translation>Die Fehler und Warnungen auf seinen Hosts und den Links dazwischen während seiner Laufzeit.</translation>
    </message>
</context>
<context>
    <name>JobsPage</name>
    <message>
        <source>Id, name, user or host</source>
        <translation>ID, Name, Benutzer oder Host</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Jobs</translation>
    </message>
    <message>
        <source>Show Its &amp;Hosts and Time</source>
        <translation>Seine &amp;Hosts und Zeit zeigen</translation>
    </message>
    <message>
        <source>Narrow every page to the job&apos;s hosts, with the findings of its time (Enter)</source>
        <translation>Alle Seiten auf die Hosts des Jobs einschränken, mit den Befunden seiner Zeit (Eingabe)</translation>
    </message>
    <message>
        <source>No jobs are known.</source>
        <translation>Es sind keine Jobs bekannt.</translation>
    </message>
    <message>
        <source>No jobs have been recorded. That takes Slurm&apos;s squeue on the host that polls the fabric.</source>
        <translation>Es wurden keine Jobs aufgezeichnet. Dazu braucht der Host, der die Fabric abfragt, squeue von Slurm.</translation>
    </message>
    <message>
        <source>Slurm listed no job in this time.</source>
        <translation>Slurm führte in dieser Zeit keinen Job auf.</translation>
    </message>
    <message>
        <source>No job matches the filter.</source>
        <translation>Kein Job passt zum Filter.</translation>
    </message>
    <message>
        <source>The list may be out of date since %1: %2</source>
        <translation>Die Liste kann seit %1 veraltet sein: %2</translation>
    </message>
    <message>
        <source>Jobs that ran from %1.</source>
        <translation>Jobs, die ab %1 liefen.</translation>
    </message>
    <message>
        <source>Only the last %1 are listed.</source>
        <translation>Nur die letzten %1 sind aufgeführt.</translation>
    </message>
    <message>
        <source>Still to be measured: %1.</source>
        <translation>Noch zu messen: %1.</translation>
    </message>
    <message>
        <source>For any other, type &quot;job&quot; and its id into the search box.</source>
        <translation>Für jeden anderen geben Sie „job“ und seine ID in das Suchfeld ein.</translation>
    </message>
</context>
<context>
    <name>LanguageMenu</name>
    <message>
        <source>The language changes when you next start ibscope.</source>
        <translation>Die Sprache wechselt beim nächsten Start von ibscope.</translation>
    </message>
    <message>
        <source>Like the &amp;Desktop</source>
        <translation>&amp;Wie der Desktop</translation>
    </message>
</context>
<context>
    <name>LegendRow</name>
    <message>
        <source>no value</source>
        <translation>kein Wert</translation>
    </message>
    <message>
        <source>usual: %1</source>
        <translation>üblich: %1</translation>
    </message>
    <message>
        <source>differs</source>
        <translation>weicht ab</translation>
    </message>
    <message>
        <source>median %1</source>
        <translation>Median %1</translation>
    </message>
</context>
<context>
    <name>LinkClassifier</name>
    <message>
        <source>Link state</source>
        <translation>Link-Status</translation>
    </message>
    <message>
        <source>Link speed</source>
        <translation>Link-Tempo</translation>
    </message>
    <message>
        <source>Cable count</source>
        <translation>Kabelanzahl</translation>
    </message>
    <message>
        <source>Peer does not answer</source>
        <translation>Gegenstelle antwortet nicht</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Up</translation>
    </message>
</context>
<context>
    <name>LinkText</name>
    <message>
        <source>%1
    sends %2 (%3), waits %4, errors since the baseline: %5</source>
        <translation>%1
    sendet %2 (%3), wartet %4, Fehler seit der Baseline: %5</translation>
    </message>
    <message>
        <source>%1
%2</source>
        <translation>%1
%2</translation>
    </message>
    <message>
        <source>The other end does not answer.</source>
        <translation>Die Gegenstelle antwortet nicht.</translation>
    </message>
    <message>
        <source>
    %1: %2</source>
        <translation>
    %1: %2</translation>
    </message>
</context>
<context>
    <name>ListingTab</name>
    <message>
        <source>Export…</source>
        <translation>Export…</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>There is nothing to list.</source>
        <translation>Es gibt nichts aufzulisten.</translation>
    </message>
    <message>
        <source>Only with warnings</source>
        <translation>Nur mit Warnungen</translation>
    </message>
</context>
<context>
    <name>Manual</name>
    <message>
        <source>Search the manual</source>
        <translation>Im Handbuch suchen</translation>
    </message>
    <message>
        <source>ibscope Manual</source>
        <translation>ibscope-Handbuch</translation>
    </message>
    <message>
        <source>Pages of the manual</source>
        <translation>Seiten des Handbuchs</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>MapOverlay</name>
    <message>
        <source>Most lines: ×%1</source>
        <translation>Meiste Linien: ×%1</translation>
    </message>
    <message>
        <source>Switches: %1   Adapters: %2</source>
        <translation>Switches: %1   Adapter: %2</translation>
    </message>
    <message>
        <source>No counters here, so colours show the link state</source>
        <translation>Keine Zähler, daher zeigen die Farben den Link-Status</translation>
    </message>
    <message>
        <source>Down or missing</source>
        <translation>Down oder fehlt</translation>
    </message>
</context>
<context>
    <name>MapPainter</name>
    <message>
        <source>to %1</source>
        <translation>zu %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 adapter(s)</source>
        <translation>
            <numerusform>%1 Adapter</numerusform>
            <numerusform>%1 Adapter</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 chip(s)</source>
        <translation>
            <numerusform>%1 Chip</numerusform>
            <numerusform>%1 Chips</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 switch(es)</source>
        <translation>
            <numerusform>%1 Switch</numerusform>
            <numerusform>%1 Switches</numerusform>
        </translation>
    </message>
    <message>
        <source>Port %1: no answer</source>
        <translation>Port %1: keine Antwort</translation>
    </message>
    <message>
        <source>Port %1: down</source>
        <translation>Port %1: down</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>Marks</name>
    <message>
        <source>Nothing was asked: polling had stopped, the port was down, or nobody watched this value.</source>
        <translation>Es wurde nichts abgefragt: Die Abfrage war angehalten, der Port war ausgefallen, oder niemand beobachtete diesen Wert.</translation>
    </message>
    <message>
        <source>The true sum may be higher: some ports were saturated, were reset or gave no value.</source>
        <translation>Die wahre Summe kann höher sein: Einige Ports waren gesättigt, wurden zurückgesetzt oder lieferten keinen Wert.</translation>
    </message>
</context>
<context>
    <name>MetricText</name>
    <message>
        <source>The raw value counts 4-byte words, on every link width.</source>
        <translation>Der Rohwert zählt 4-Byte-Wörter, bei jeder Linkbreite.</translation>
    </message>
    <message>
        <source>A node has it once, and each of its ports shows that value.</source>
        <translation>Ein Knoten hat diesen Wert einmal, und jeder seiner Ports zeigt ihn.</translation>
    </message>
    <message>
        <source>%1 since the baseline</source>
        <translation>%1 seit der Baseline</translation>
    </message>
    <message>
        <source>%1 as a share of the link</source>
        <translation>%1 als Anteil des Links</translation>
    </message>
    <message>
        <source>%1, raw</source>
        <translation>%1, roh</translation>
    </message>
</context>
<context>
    <name>NodePortsPanel</name>
    <message>
        <source>Ports</source>
        <translation>Ports</translation>
    </message>
    <message>
        <source>The rail of the leaf that it is cabled to.</source>
        <translation>Die Rail des Leafs, an das er angeschlossen ist.</translation>
    </message>
</context>
<context>
    <name>NoteDialog</name>
    <message>
        <source>Everyone who uses this collector will see this, with your name, %1.</source>
        <translation>Alle, die diesen Collector nutzen, sehen dies mit Ihrem Namen, %1.</translation>
    </message>
    <message>
        <source>&amp;Note:</source>
        <translation>&amp;Notiz:</translation>
    </message>
    <message>
        <source>Optional, such as a ticket&apos;s number</source>
        <translation>Optional, etwa eine Ticketnummer</translation>
    </message>
</context>
<context>
    <name>OverviewPage</name>
    <message>
        <source>What the port sends, as a share of its link&apos;s payload rate.</source>
        <translation>Was der Port sendet, als Anteil an der Nutzdatenrate seines Links.</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>Durchsatz</translation>
    </message>
    <message>
        <source>Throughput needs at least two sweeps.</source>
        <translation>Der Durchsatz erfordert mindestens zwei Sweeps.</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Host ports without a rate: %1 of %2.</source>
        <translation>Host-Ports ohne Rate: %1 von %2.</translation>
    </message>
    <message>
        <source>Rates need two sweeps.</source>
        <translation>Raten erfordern zwei Sweeps.</translation>
    </message>
    <message>
        <source>%1 to %2
%3</source>
        <translation>%1 nach %2
%3</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Switches</translation>
    </message>
    <message>
        <source>Adapters</source>
        <translation>Adapter</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>The estimated share of the link lost to PortXmitWait, or the least it can be where the length of a tick is unknown. These ports are usually victims: the findings name the root.</source>
        <translation>Der geschätzte Anteil des Links, der durch PortXmitWait verloren geht, oder sein Mindestwert, wenn die Länge eines Ticks unbekannt ist. Diese Ports sind meist nur Betroffene: Die Befunde nennen die Ursache.</translation>
    </message>
    <message>
        <source>The counters are saturated, so they have no rates.</source>
        <translation>Die Zähler sind gesättigt und haben daher keine Raten.</translation>
    </message>
    <message>
        <source>No port is seen to send.</source>
        <translation>An keinem Port ist Senden zu sehen.</translation>
    </message>
    <message>
        <source>No port is seen to wait.</source>
        <translation>An keinem Port ist Warten zu sehen.</translation>
    </message>
    <message>
        <source>Sent by hosts, mean over %1</source>
        <translation>Von Hosts gesendet, Mittel über %1</translation>
    </message>
    <message>
        <source>Sent by hosts</source>
        <translation>Von Hosts gesendet</translation>
    </message>
    <message>
        <source>The second top list</source>
        <translation>Die zweite Rangliste</translation>
    </message>
    <message>
        <source>No errors were counted.</source>
        <translation>Es wurden keine Fehler gezählt.</translation>
    </message>
    <message>
        <source>The growth of all error counters.</source>
        <translation>Der Zuwachs aller Fehlerzähler.</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>Von %1 bis %2</translation>
    </message>
    <message>
        <source>Sent by hosts, mean</source>
        <translation>Von Hosts gesendet, Mittel</translation>
    </message>
</context>
<context>
    <name>PickText</name>
    <message>
        <source>%1. The highest:
%2</source>
        <translation>%1. Mit dem höchsten Wert:
%2</translation>
    </message>
    <message>
        <source>%1. One of them:
%2</source>
        <translation>%1. Eines davon:
%2</translation>
    </message>
    <message>
        <source>%1
%2 %3</source>
        <translation>%1
%2 %3</translation>
    </message>
    <message numerus="yes">
        <source>%1 cable(s)</source>
        <translation>
            <numerusform>%1 Kabel</numerusform>
            <numerusform>%1 Kabel</numerusform>
        </translation>
    </message>
    <message>
        <source>%1. The one that stands out most:
%2</source>
        <translation>%1. Am auffälligsten:
%2</translation>
    </message>
    <message>
        <source>%1, of which down or missing: %2</source>
        <translation>%1, davon down oder fehlend: %2</translation>
    </message>
    <message>
        <source>Between %1 and %2</source>
        <translation>Zwischen %1 und %2</translation>
    </message>
    <message>
        <source>Click to fold it.</source>
        <translation>Zum Einklappen klicken.</translation>
    </message>
    <message>
        <source>Click to open it.</source>
        <translation>Zum Ausklappen klicken.</translation>
    </message>
</context>
<context>
    <name>PictureText</name>
    <message>
        <source>Simulated fabric: %1</source>
        <translation>Simulierte Fabric: %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Save Image</source>
        <translation>Grafik speichern</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG-Grafik</translation>
    </message>
    <message>
        <source>SVG image</source>
        <translation>SVG-Grafik</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF-Dokument</translation>
    </message>
    <message>
        <source>Save Ima&amp;ge…</source>
        <translation>Grafik &amp;speichern…</translation>
    </message>
    <message>
        <source>Cop&amp;y Image</source>
        <translation>Gra&amp;fik kopieren</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>Wird kopiert…</translation>
    </message>
</context>
<context>
    <name>PortCharts</name>
    <message>
        <source>%1 sent</source>
        <translation>%1 gesendet</translation>
    </message>
    <message>
        <source>%1 received</source>
        <translation>%1 empfangen</translation>
    </message>
</context>
<context>
    <name>PortColumns</name>
    <message>
        <source>From the node name map, or else the node&apos;s own description.</source>
        <translation>Aus der Node-Name-Map, sonst die eigene Beschreibung des Knotens.</translation>
    </message>
    <message>
        <source>Only an Active port carries traffic.</source>
        <translation>Nur ein Port im Status Active überträgt Daten.</translation>
    </message>
    <message>
        <source>The active width and speed.</source>
        <translation>Die aktive Breite und Geschwindigkeit.</translation>
    </message>
    <message>
        <source>The other end of the cable. Click to go there.</source>
        <translation>Das andere Ende des Kabels. Ein Klick führt dorthin.</translation>
    </message>
    <message>
        <source>The address given by the subnet manager. All ports of a switch share one.</source>
        <translation>Die vom Subnetzmanager vergebene Adresse. Alle Ports eines Switches teilen sich eine.</translation>
    </message>
    <message>
        <source>With the port number, what identifies a port for good.</source>
        <translation>Kennzeichnet zusammen mit der Portnummer einen Port dauerhaft.</translation>
    </message>
    <message>
        <source>not read</source>
        <translation>nicht gelesen</translation>
    </message>
    <message>
        <source>Read at %1.</source>
        <translation>Gelesen um %1.</translation>
    </message>
    <message>
        <source>There is no recent reading: the port was not asked, or did not answer.</source>
        <translation>Es gibt keine aktuelle Lesung: Der Port wurde nicht gefragt oder hat nicht geantwortet.</translation>
    </message>
    <message>
        <source>The port&apos;s number on its node, and the label of its cage where that is known.</source>
        <translation>Die Nummer des Ports an seinem Knoten und, soweit bekannt, die Beschriftung seines Steckplatzes.</translation>
    </message>
    <message>
        <source>The error counters that have grown since the baseline or are full, the greatest first. Among raw values, those that are not 0.</source>
        <translation>Die Fehlerzähler, die seit der Baseline gestiegen oder voll sind, die größten zuerst. Bei Rohwerten die, die nicht 0 sind.</translation>
    </message>
</context>
<context>
    <name>PortsPage</name>
    <message>
        <source>Ports</source>
        <translation>Ports</translation>
    </message>
    <message>
        <source>Ports to list</source>
        <translation>Anzuzeigende Ports</translation>
    </message>
    <message>
        <source>Linked ports</source>
        <translation>Ports mit Link</translation>
    </message>
    <message>
        <source>All ports</source>
        <translation>Alle Ports</translation>
    </message>
    <message>
        <source>With new errors</source>
        <translation>Mit neuen Fehlern</translation>
    </message>
    <message>
        <source>Waiting to send</source>
        <translation>Mit Wartezeit</translation>
    </message>
    <message>
        <source>Between switches</source>
        <translation>Zwischen Switches</translation>
    </message>
    <message>
        <source>Of hosts</source>
        <translation>Von Hosts</translation>
    </message>
    <message>
        <source>Not active</source>
        <translation>Nicht aktiv</translation>
    </message>
    <message>
        <source>Not answering</source>
        <translation>Ohne Antwort</translation>
    </message>
    <message>
        <source>What the counter columns show</source>
        <translation>Was die Zählerspalten zeigen</translation>
    </message>
    <message>
        <source>Rates</source>
        <translation>Raten</translation>
    </message>
    <message>
        <source>Totals since baseline</source>
        <translation>Summen seit Baseline</translation>
    </message>
    <message>
        <source>Raw values</source>
        <translation>Rohwerte</translation>
    </message>
    <message>
        <source>Sort and filter again after every sweep. Switch off to keep rows where they are.</source>
        <translation>Nach jedem Sweep neu sortieren und filtern. Ausgeschaltet bleiben die Zeilen an ihrem Platz.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>The &amp;Table as Shown…</source>
        <translation>&amp;Tabelle wie angezeigt…</translation>
    </message>
    <message>
        <source>All &amp;Counters of These Ports…</source>
        <translation>Alle &amp;Zähler dieser Ports…</translation>
    </message>
    <message>
        <source>The ports are listed here once the fabric has been read.</source>
        <translation>Die Ports erscheinen hier, sobald die Fabric gelesen wurde.</translation>
    </message>
    <message>
        <source>Keep sorted</source>
        <translation>Sortiert halten</translation>
    </message>
    <message numerus="yes">
        <source>%1 port(s)</source>
        <translation>
            <numerusform>%1 Port</numerusform>
            <numerusform>%1 Ports</numerusform>
        </translation>
    </message>
    <message>
        <source>Filter: leaf07, gpu[001-064] or wait &gt; 10%</source>
        <translation>Filter: leaf07, gpu[001-064] oder wait &gt; 10%</translation>
    </message>
    <message>
        <source>With findings</source>
        <translation>Mit Befunden</translation>
    </message>
</context>
<context>
    <name>PropertiesPanel</name>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
</context>
<context>
    <name>RecentSources</name>
    <message>
        <source>port %1</source>
        <translation>Port %1</translation>
    </message>
    <message>
        <source>state in %1</source>
        <translation>Zustand in %1</translation>
    </message>
    <message>
        <source>Collector</source>
        <translation>Collector</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation>Simulation</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>Adapter</source>
        <translation>Adapter</translation>
    </message>
</context>
<context>
    <name>Recordings</name>
    <message>
        <source>ibscope recording</source>
        <translation>ibscope-Aufzeichnung</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>%1 wird geschrieben…</translation>
    </message>
    <message>
        <source>Saved %1. %2</source>
        <translation>%1 gespeichert. %2</translation>
    </message>
    <message>
        <source>Save the History?</source>
        <translation>Verlauf speichern?</translation>
    </message>
    <message>
        <source>The last %1 of this fabric&apos;s history are in no file, and will be lost. Save the history as a recording?</source>
        <translation>Die letzten %1 des Verlaufs dieser Fabric stehen in keiner Datei und gehen verloren. Den Verlauf als Aufzeichnung speichern?</translation>
    </message>
    <message>
        <source>Save as Recording</source>
        <translation>Als Aufzeichnung speichern</translation>
    </message>
    <message>
        <source>Keep the names and users of Slurm &amp;jobs</source>
        <translation>Namen und Benutzer der Slurm-&amp;Jobs behalten</translation>
    </message>
</context>
<context>
    <name>ReportExport</name>
    <message>
        <source>The findings are still being worked out. Try again in a moment.</source>
        <translation>Die Befunde werden noch ermittelt. Versuchen Sie es gleich noch einmal.</translation>
    </message>
    <message>
        <source>Keep the names and users of Slurm &amp;jobs</source>
        <translation>Namen und Benutzer der Slurm-&amp;Jobs behalten</translation>
    </message>
    <message>
        <source>Save Report</source>
        <translation>Bericht speichern</translation>
    </message>
</context>
<context>
    <name>ResetRun</name>
    <message>
        <source>Resetting counters…</source>
        <translation>Zähler werden zurückgesetzt…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The reset was cancelled. Nothing was cleared.</source>
        <translation>Der Reset wurde abgebrochen. Nichts wurde zurückgesetzt.</translation>
    </message>
    <message>
        <source>Nothing was reset: the ports do not answer, or do not have these counters.</source>
        <translation>Nichts wurde zurückgesetzt: Die Ports antworten nicht oder haben diese Zähler nicht.</translation>
    </message>
    <message>
        <source>Counters were reset on %1 of %2 ports. The others do not answer, or do not have them.</source>
        <translation>Die Zähler wurden an %1 von %2 Ports zurückgesetzt. Die übrigen antworten nicht oder haben diese Zähler nicht.</translation>
    </message>
    <message numerus="yes">
        <source>Counters were reset on %1 port(s).</source>
        <translation>
            <numerusform>Die Zähler wurden an %1 Port zurückgesetzt.</numerusform>
            <numerusform>Die Zähler wurden an %1 Ports zurückgesetzt.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SampleResults</name>
    <message>
        <source>The data counted, over the sample&apos;s nominal length.</source>
        <translation>Die gezählten Daten, geteilt durch die nominelle Dauer des Samples.</translation>
    </message>
    <message>
        <source>The share of the link&apos;s bandwidth that PortXmitWait stands for.</source>
        <translation>Der Anteil der Link-Bandbreite, dem PortXmitWait entspricht.</translation>
    </message>
</context>
<context>
    <name>SamplingPanel</name>
    <message>
        <source>Hardware samples</source>
        <translation>Hardware-Samples</translation>
    </message>
    <message>
        <source>Counts per hardware sample</source>
        <translation>Zählwerte je Hardware-Sample</translation>
    </message>
    <message>
        <source>No samples in this time range.</source>
        <translation>Keine Samples in diesem Zeitraum.</translation>
    </message>
    <message>
        <source>Sampling</source>
        <translation>Sampling</translation>
    </message>
    <message>
        <source>Count:</source>
        <translation>Zählen:</translation>
    </message>
    <message>
        <source>Sample %1</source>
        <translation>%1 erfassen</translation>
    </message>
    <message>
        <source> ticks</source>
        <translation> Ticks</translation>
    </message>
    <message>
        <source>Sample interval</source>
        <translation>Sample-Intervall</translation>
    </message>
    <message>
        <source>&amp;Interval:</source>
        <translation>&amp;Intervall:</translation>
    </message>
    <message>
        <source>Sampling %1…</source>
        <translation>Sampling an %1…</translation>
    </message>
    <message>
        <source>Samples can be taken on a live fabric only.</source>
        <translation>Samples sind nur in einer Live-Fabric möglich.</translation>
    </message>
    <message>
        <source>A sample writes to the device&apos;s sampler. Switch on Fabric &gt; Allow Writes to take one.</source>
        <translation>Ein Sample schreibt in den Sampler des Geräts. Schalten Sie dafür Fabric &gt; Schreibzugriffe erlauben ein.</translation>
    </message>
    <message>
        <source>Choose what to count.</source>
        <translation>Wählen Sie, was gezählt werden soll.</translation>
    </message>
    <message>
        <source>Ready. A sample that someone else is running is left alone.</source>
        <translation>Bereit. Ein laufendes fremdes Sample bleibt unberührt.</translation>
    </message>
    <message>
        <source>&amp;Repeat</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>nominally %L1 ms</source>
        <translation>nominell %L1 ms</translation>
    </message>
    <message>
        <source>By the sweeps, PortXmitWait is %1: an estimated %2 of the link&apos;s bandwidth.</source>
        <translation>Laut den Sweeps beträgt PortXmitWait %1: geschätzt %2 der Link-Bandbreite.</translation>
    </message>
    <message>
        <source>By the sweeps, PortXmitWait is %1. What a tick costs is not known for this device.</source>
        <translation>Laut den Sweeps beträgt PortXmitWait %1. Was ein Tick kostet, ist für dieses Gerät unbekannt.</translation>
    </message>
    <message>
        <source>Sample O&amp;nce</source>
        <translation>&amp;Einmal messen</translation>
    </message>
    <message>
        <source>St&amp;op</source>
        <translation>St&amp;opp</translation>
    </message>
    <message>
        <source>Choose less to count. This device takes at most %1 at once.</source>
        <translation>Wählen Sie weniger Zähler. Dieses Gerät erfasst höchstens %1 gleichzeitig.</translation>
    </message>
    <message>
        <source>Rate during each hardware sample</source>
        <translation>Rate während jedes Hardware-Samples</translation>
    </message>
</context>
<context>
    <name>SelectionMenu</name>
    <message>
        <source>Show &amp;Details</source>
        <translation>&amp;Details anzeigen</translation>
    </message>
    <message>
        <source>Go to &amp;Peer</source>
        <translation>Zur &amp;Gegenstelle</translation>
    </message>
    <message>
        <source>&amp;Overlay on the Charts</source>
        <translation>In Diagrammen über&amp;lagern</translation>
    </message>
    <message>
        <source>Co&amp;mpare</source>
        <translation>&amp;Vergleichen</translation>
    </message>
    <message>
        <source>Copy Node &amp;GUID</source>
        <translation>Knoten-G&amp;UID kopieren</translation>
    </message>
    <message>
        <source>Cop&amp;y Name</source>
        <translation>&amp;Namen kopieren</translation>
    </message>
</context>
<context>
    <name>StallRowBuilder</name>
    <message>
        <source>Waiting to enter %1</source>
        <translation>Warten vor %1</translation>
    </message>
    <message>
        <source>Waiting to enter %1, on the way to the root</source>
        <translation>Warten vor %1, auf dem Weg zur Ursache</translation>
    </message>
    <message>
        <source>Further ports held up: %1</source>
        <translation>Weitere ausgebremste Ports: %1</translation>
    </message>
</context>
<context>
    <name>StretchDialog</name>
    <message>
        <source>From and To</source>
        <translation>Von und bis</translation>
    </message>
    <message>
        <source>The history runs from %1. For another zone, add it as in 2027-01-31 03:00Z or 2027-01-31 03:00+01:00.</source>
        <translation>Der Verlauf reicht von %1. Eine andere Zeitzone hängen Sie an, wie in 2027-01-31 03:00Z oder 2027-01-31 03:00+01:00.</translation>
    </message>
    <message>
        <source>&amp;From:</source>
        <translation>&amp;Von:</translation>
    </message>
    <message>
        <source>&amp;To:</source>
        <translation>&amp;Bis:</translation>
    </message>
    <message>
        <source>Findings and top lists &amp;cover all of it</source>
        <translation>Befunde und Ranglisten &amp;umfassen den ganzen Zeitraum</translation>
    </message>
    <message>
        <source>From must be earlier than To.</source>
        <translation>„Von“ muss vor „Bis“ liegen.</translation>
    </message>
    <message>
        <source>None of that is in the history.</source>
        <translation>Nichts davon liegt im Verlauf.</translation>
    </message>
</context>
<context>
    <name>TablePanel</name>
    <message>
        <source>This was not in the fabric at the time of the cursor.</source>
        <translation>Dies war zum Zeitpunkt des Cursors nicht in der Fabric.</translation>
    </message>
</context>
<context>
    <name>TreeSections</name>
    <message>
        <source>Hosts</source>
        <translation>Hosts</translation>
    </message>
    <message>
        <source>Other adapters</source>
        <translation>Andere Adapter</translation>
    </message>
    <message>
        <source>Routers</source>
        <translation>Router</translation>
    </message>
    <message>
        <source>In no pod</source>
        <translation>In keinem Pod</translation>
    </message>
    <message>
        <source>On no rail</source>
        <translation>Auf keiner Rail</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>Verschwunden</translation>
    </message>
    <message>
        <source>Pod %1</source>
        <translation>Pod %1</translation>
    </message>
    <message>
        <source>Rail %1</source>
        <translation>Rail %1</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Switches</translation>
    </message>
</context>
<context>
    <name>WriteActions</name>
    <message>
        <source>Allow &amp;Writes</source>
        <translation>&amp;Schreibzugriffe erlauben</translation>
    </message>
    <message>
        <source>Allows counter resets and hardware samples. Nothing is written until you ask for one.</source>
        <translation>Erlaubt Zähler-Resets und Hardware-Samples. Geschrieben wird erst, wenn Sie es anfordern.</translation>
    </message>
    <message>
        <source>&amp;Reset Counters…</source>
        <translation>Zähler zu&amp;rücksetzen…</translation>
    </message>
    <message>
        <source>Click to make the window read-only again</source>
        <translation>Klicken, um das Fenster wieder auf Nur-Lesen zu stellen</translation>
    </message>
    <message>
        <source>Clearing 32-bit counters</source>
        <translation>32-Bit-Zähler werden geleert</translation>
    </message>
    <message>
        <source>Writes allowed</source>
        <translation>Schreiben erlaubt</translation>
    </message>
    <message>
        <source>Clear Before Full</source>
        <translation>Vor Sättigung leeren</translation>
    </message>
    <message>
        <source>On devices that have only 32-bit counters, clear PortXmitData, PortRcvData, PortXmitPkts and PortRcvPkts whenever they are half full?</source>
        <translation>Auf Geräten, die nur 32-Bit-Zähler haben, PortXmitData, PortRcvData, PortXmitPkts und PortRcvPkts leeren, sobald sie halb voll sind?</translation>
    </message>
    <message>
        <source>The totals in this window carry on. Other tools that read these counters will see them fall. Error counters are left alone.</source>
        <translation>Die Summen in diesem Fenster laufen weiter. Andere Tools, die diese Zähler lesen, sehen sie fallen. Fehlerzähler bleiben unberührt.</translation>
    </message>
    <message>
        <source>Counters can be reset only on the linked ports of a live fabric.</source>
        <translation>Zähler lassen sich nur in einer Live-Fabric und nur an Ports mit Link zurücksetzen.</translation>
    </message>
    <message>
        <source>Clear 32-Bit Counters &amp;Before They Fill</source>
        <translation>32-Bit-Zähler &amp;leeren, bevor sie voll sind</translation>
    </message>
</context>
<context>
    <name>backend</name>
    <message>
        <source>Cannot run {}: {}. Check that it is installed.</source>
        <translation>{} lässt sich nicht ausführen: {}. Prüfen Sie, ob es installiert ist.</translation>
    </message>
    <message>
        <source>{} Or copy the right agent to your own folder there with &quot;ibscope-cli --ssh {} copy-agent&quot;.</source>
        <translation>{} Oder kopieren Sie den passenden Agenten mit &quot;ibscope-cli --ssh {} copy-agent&quot; in Ihr dortiges Verzeichnis.</translation>
    </message>
    <message>
        <source>The agent of {} sent something it should not have. {} Check that nothing else prints to its output.</source>
        <translation>Der Agent auf {} hat etwas Unzulässiges gesendet. {} Prüfen Sie, dass nichts anderes in seine Ausgabe schreibt.</translation>
    </message>
    <message>
        <source>The agent of {} does not answer.</source>
        <translation>Der Agent auf {} antwortet nicht.</translation>
    </message>
    <message>
        <source>It prints a great deal, and no greeting.</source>
        <translation>Er gibt sehr viel aus, aber keine Begrüßung.</translation>
    </message>
    <message>
        <source>Its frames are out of order.</source>
        <translation>Seine Frames kommen in falscher Reihenfolge.</translation>
    </message>
    <message>
        <source>A topology contradicts itself, or has more than {} ports.</source>
        <translation>Eine Topologie ist widersprüchlich oder hat mehr als {} Ports.</translation>
    </message>
    <message>
        <source>A sweep does not fit the topology or the sweep before it.</source>
        <translation>Ein Sweep passt nicht zur Topologie oder zum vorigen Sweep.</translation>
    </message>
    <message>
        <source>Unknown option {}. See --help.</source>
        <translation>Unbekannte Option {}. Siehe --help.</translation>
    </message>
    <message>
        <source>This program is for ibscope to start, without a terminal. See --help.</source>
        <translation>Dieses Programm wird von ibscope gestartet, ohne Terminal. Siehe --help.</translation>
    </message>
    <message>
        <source>A frame is malformed.</source>
        <translation>Ein Frame ist fehlerhaft.</translation>
    </message>
    <message>
        <source>A frame of {} bytes is over the limit of {}.</source>
        <translation>Ein Frame mit {} Bytes überschreitet die Grenze von {}.</translation>
    </message>
    <message>
        <source>Cannot listen for the questions of ssh: {}.</source>
        <translation>Rückfragen von ssh können nicht entgegengenommen werden: {}.</translation>
    </message>
    <message>
        <source>No ibscope window is waiting for this question.</source>
        <translation>Kein ibscope-Fenster wartet auf diese Rückfrage.</translation>
    </message>
    <message>
        <source>The question was not answered.</source>
        <translation>Die Rückfrage wurde nicht beantwortet.</translation>
    </message>
    <message>
        <source>The host key of {0} is unknown or has changed. Run &quot;ssh {0}&quot; to see it and check it.</source>
        <translation>Der Hostschlüssel von {0} ist unbekannt oder hat sich geändert. Führen Sie &quot;ssh {0}&quot; aus, um ihn anzuzeigen und zu prüfen.</translation>
    </message>
    <message>
        <source>{0} refused the login: {1} Check that &quot;ssh {0}&quot; works.</source>
        <translation>{0} hat die Anmeldung abgelehnt: {1} Prüfen Sie, ob &quot;ssh {0}&quot; funktioniert.</translation>
    </message>
    <message>
        <source>The connection to {} was lost.</source>
        <translation>Die Verbindung zu {} ist abgerissen.</translation>
    </message>
    <message>
        <source>No connection to {0}: {1} Check that &quot;ssh {0}&quot; works.</source>
        <translation>Keine Verbindung zu {0}: {1} Prüfen Sie, ob &quot;ssh {0}&quot; funktioniert.</translation>
    </message>
    <message>
        <source>this host</source>
        <translation>diesem Host</translation>
    </message>
    <message>
        <source>{0} has no ibscope-agent. Install it there, or copy one to your own folder there with &quot;ibscope-cli --ssh {0} copy-agent&quot;.</source>
        <translation>Auf {0} fehlt ibscope-agent. Installieren Sie ihn dort oder kopieren Sie ihn mit &quot;ibscope-cli --ssh {0} copy-agent&quot; in Ihr dortiges Verzeichnis.</translation>
    </message>
    <message>
        <source>The agent command was not found on {}: {} Install ibscope-agent there, or give its full path.</source>
        <translation>Der Agent-Befehl wurde auf {} nicht gefunden: {} Installieren Sie dort ibscope-agent oder geben Sie den vollständigen Pfad an.</translation>
    </message>
    <message>
        <source>sudo refused to start the agent on {}: {} It needs a sudoers rule such as: USER ALL=(root) NOPASSWD: /usr/bin/ibscope-agent &quot;&quot;</source>
        <translation>sudo hat den Start des Agenten auf {} verweigert: {} Nötig ist eine sudoers-Regel wie: USER ALL=(root) NOPASSWD: /usr/bin/ibscope-agent &quot;&quot;</translation>
    </message>
    <message>
        <source>The command on {} ended with status {}. {}</source>
        <translation>Der Befehl auf {} endete mit Status {}. {}</translation>
    </message>
    <message>
        <source>Give a host, or a command that starts the agent on this one.</source>
        <translation>Geben Sie einen Host an oder einen Befehl, der den Agenten auf diesem Host startet.</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not a host name. Give HOST, USER@HOST, ssh://USER@HOST:PORT or a name from your ssh configuration, which is the place for options.</source>
        <translation>„{}“ ist kein Hostname. Geben Sie HOST, USER@HOST, ssh://USER@HOST:PORT oder einen Namen aus Ihrer ssh-Konfiguration an; dorthin gehören auch Optionen.</translation>
    </message>
    <message>
        <source>The copy in ~/{} is not run as root, since anything you run could change it. Have ibscope-agent installed in a folder of root&apos;s.</source>
        <translation>Die Kopie in ~/{} wird nicht als root ausgeführt, da jedes Ihrer Programme sie ändern könnte. Lassen Sie ibscope-agent in einem Verzeichnis installieren, das root gehört.</translation>
    </message>
    <message>
        <source>Connecting to {} was cancelled.</source>
        <translation>Der Verbindungsaufbau zu {} wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The connection to {} was lost: signal {}.</source>
        <translation>Die Verbindung zu {} ist abgerissen: Signal {}.</translation>
    </message>
    <message>
        <source>The agent is read-only, so counters are not cleared before they fill.</source>
        <translation>Der Agent darf nur lesen, daher werden Zähler nicht geleert, bevor sie voll sind.</translation>
    </message>
    <message>
        <source>It answers a request that was never made.</source>
        <translation>Er beantwortet eine Anfrage, die nie gestellt wurde.</translation>
    </message>
    <message>
        <source>It answers a request with nothing.</source>
        <translation>Er gibt auf eine Anfrage eine leere Antwort.</translation>
    </message>
    <message>
        <source>The request names a port that is no longer in the fabric.</source>
        <translation>Die Anfrage nennt einen Port, der nicht mehr in der Fabric ist.</translation>
    </message>
    <message>
        <source>The request was cancelled.</source>
        <translation>Die Anfrage wurde abgebrochen.</translation>
    </message>
    <message>
        <source>{} The write may or may not have been carried out, and is not repeated.</source>
        <translation>{} Ob der Schreibzugriff ausgeführt wurde, ist unklar; er wird nicht wiederholt.</translation>
    </message>
    <message>
        <source>{} Trying again.</source>
        <translation>{} Neuer Versuch läuft.</translation>
    </message>
    <message>
        <source>The client asks for more than it reads.</source>
        <translation>Der Client fordert mehr an, als er liest.</translation>
    </message>
    <message>
        <source>The client must choose the adapter first, and only once.</source>
        <translation>Der Client muss zuerst den Adapter wählen, und zwar nur einmal.</translation>
    </message>
    <message>
        <source>The agent is read-only. Add --allow-writes to the agent command.</source>
        <translation>Der Agent darf nur lesen. Ergänzen Sie den Agent-Befehl um --allow-writes.</translation>
    </message>
    <message>
        <source>The agent is busy with {} other requests.</source>
        <translation>Der Agent ist mit {} anderen Anfragen beschäftigt.</translation>
    </message>
    <message>
        <source>It names a port that is not in its topology.</source>
        <translation>Genannt wird ein Port, der nicht in der zugehörigen Topologie ist.</translation>
    </message>
    <message>
        <source>The client acknowledged frames that were never sent.</source>
        <translation>Der Client hat Frames bestätigt, die nie gesendet wurden.</translation>
    </message>
    <message>
        <source>on</source>
        <translation>ein</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>unsupported</source>
        <translation>nicht unterstützt</translation>
    </message>
    <message>
        <source>no reply</source>
        <translation>keine Antwort</translation>
    </message>
    <message>
        <source>{} in block {}</source>
        <translation>{} in Block {}</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>nicht gesetzt</translation>
    </message>
    <message>
        <source>{} is {}, usually {}</source>
        <translation>{} ist {}, üblich ist {}</translation>
    </message>
    <message>
        <source>The cable {} took a few errors.</source>
        <translation>Das Kabel {} hatte einige wenige Fehler.</translation>
    </message>
    <message>
        <source>The cable {} is taking errors.</source>
        <translation>Am Kabel {} treten Fehler auf.</translation>
    </message>
    <message>
        <source>The cable {} took errors and has been quiet since.</source>
        <translation>Das Kabel {} hatte Fehler und ist seitdem unauffällig.</translation>
    </message>
    <message>
        <source>Passed on as PortRcvRemotePhysicalErrors to cables that are not at fault: {}.</source>
        <translation>Als PortRcvRemotePhysicalErrors an intakte Kabel weitergereicht: {}.</translation>
    </message>
    <message>
        <source>Nothing yet. This becomes a warning if the errors come faster.</source>
        <translation>Vorerst nichts. Dies wird zur Warnung, wenn sich die Fehler häufen.</translation>
    </message>
    <message>
        <source>{} passes on packets that were damaged before they left it.</source>
        <translation>{} leitet Pakete weiter, die schon vor dem Senden beschädigt waren.</translation>
    </message>
    <message>
        <source>No cable into it shows errors of its own.</source>
        <translation>Keines der eingehenden Kabel zeigt eigene Fehler.</translation>
    </message>
    <message>
        <source>Look upstream, at ports whose counters are full or do not answer. The cables that count these errors are not at fault.</source>
        <translation>Suchen Sie in Richtung Sender, an Ports, deren Zähler voll sind oder nicht antworten. Die Kabel, die diese Fehler zählen, sind nicht die Ursache.</translation>
    </message>
    <message>
        <source>{} takes in data too slowly, and traffic backs up behind it.</source>
        <translation>{} nimmt Daten zu langsam an, und der Verkehr staut sich davor.</translation>
    </message>
    <message>
        <source>{} took in data too slowly for a while.</source>
        <translation>{} hat Daten zeitweise zu langsam angenommen.</translation>
    </message>
    <message>
        <source>Check the host: the width and speed of its PCIe slot, its memory bandwidth, and the receiving process.</source>
        <translation>Prüfen Sie den Host: Breite und Geschwindigkeit des PCIe-Slots, die Speicherbandbreite und den empfangenden Prozess.</translation>
    </message>
    <message>
        <source>More is sent to {} than its link can carry.</source>
        <translation>An {} wird mehr gesendet, als der Link übertragen kann.</translation>
    </message>
    <message>
        <source>More was sent to {} than its link could carry.</source>
        <translation>An {} wurde mehr gesendet, als der Link übertragen konnte.</translation>
    </message>
    <message>
        <source>Find the job that sends to this host from many others. Spread its traffic, or switch congestion control on.</source>
        <translation>Suchen Sie den Job, der von vielen Hosts an diesen sendet. Verteilen Sie seinen Verkehr oder schalten Sie Congestion Control ein.</translation>
    </message>
    <message>
        <source>The link from {} to {} is oversubscribed.</source>
        <translation>Der Link von {} nach {} ist überbucht.</translation>
    </message>
    <message>
        <source>The link from {} to {} was oversubscribed.</source>
        <translation>Der Link von {} nach {} war überbucht.</translation>
    </message>
    <message>
        <source>Compare it with the links beside it. If they have room the routes are uneven; if not, it needs more cables.</source>
        <translation>Vergleichen Sie ihn mit den parallelen Links. Haben diese Reserven, sind die Routen ungleich verteilt; sonst sind mehr Kabel nötig.</translation>
    </message>
    <message>
        <source>{} sends at {} of its rate and hardly waits itself.</source>
        <translation>{} sendet mit {} seiner Rate und wartet selbst kaum.</translation>
    </message>
    <message>
        <source>Some ports have stalled, and no root is in sight.</source>
        <translation>Einige Ports sind blockiert, ohne dass eine Ursache erkennbar ist.</translation>
    </message>
    <message>
        <source>Bursts shorter than a sweep, or full or silent counters, may hide it. Watch these ports with a shorter period.</source>
        <translation>Bursts, die kürzer als ein Sweep sind, oder volle oder stumme Zähler können sie verbergen. Beobachten Sie diese Ports mit kürzerem Intervall.</translation>
    </message>
    <message>
        <source>Just as full, and so perhaps roots too: {}.</source>
        <translation>Ebenso ausgelastet und daher vielleicht auch Ursache: {}.</translation>
    </message>
    <message>
        <source>This is an inference from PortXmitWait and load: counters do not show flows.</source>
        <translation>Dies ist aus PortXmitWait und Last abgeleitet: Zähler zeigen keine Flows.</translation>
    </message>
    <message>
        <source>Routes still lead through this port. Check its link, and that the subnet manager has rerouted.</source>
        <translation>Es führen noch Routen über diesen Port. Prüfen Sie seinen Link und ob der Subnetzmanager neu geroutet hat.</translation>
    </message>
    <message>
        <source>Compare the MTU of the two ends with what the senders and their partitions use.</source>
        <translation>Vergleichen Sie die MTU beider Enden mit der, die die Sender und ihre Partitionen verwenden.</translation>
    </message>
    <message>
        <source>Look for congestion or a credit loop beyond this port.</source>
        <translation>Suchen Sie hinter diesem Port nach Überlast oder einem Credit Loop.</translation>
    </message>
    <message>
        <source>Check the peer: a hung host or a congested switch withholds its credits.</source>
        <translation>Prüfen Sie die Gegenstelle: Ein hängender Host oder ein überlasteter Switch hält seine Credits zurück.</translation>
    </message>
    <message>
        <source>{} grew by {} in {}.</source>
        <translation>{} stieg um {} in {}.</translation>
    </message>
    <message>
        <source>{} stands at {}.</source>
        <translation>{} steht bei {}.</translation>
    </message>
    <message>
        <source>The device does not count discards by cause.</source>
        <translation>Das Gerät zählt verworfene Pakete nicht nach Ursache.</translation>
    </message>
    <message>
        <source>{} has discarded packets.</source>
        <translation>{} hat Pakete verworfen.</translation>
    </message>
    <message>
        <source>Check whether the peer is congested or hung, and that both ends use one MTU.</source>
        <translation>Prüfen Sie, ob die Gegenstelle überlastet ist oder hängt und ob beide Enden dieselbe MTU verwenden.</translation>
    </message>
    <message>
        <source>Two devices claim the GUID of {}.</source>
        <translation>Zwei Geräte beanspruchen die GUID von {}.</translation>
    </message>
    <message>
        <source>{} answered at places in the fabric that cannot be one device.</source>
        <translation>{} hat an Stellen der Fabric geantwortet, die nicht dasselbe Gerät sein können.</translation>
    </message>
    <message>
        <source>Unplug one of them and burn a GUID of its own into it. Until then, what is shown for it may be either&apos;s.</source>
        <translation>Trennen Sie eines davon und brennen Sie ihm eine eigene GUID ein. Bis dahin können die angezeigten Werte von beiden stammen.</translation>
    </message>
    <message>
        <source>LID {} is used more than once: {}.</source>
        <translation>LID {} wird mehrfach verwendet: {}.</translation>
    </message>
    <message>
        <source>{} has LID {} with LMC {}.</source>
        <translation>{} hat LID {} mit LMC {}.</translation>
    </message>
    <message>
        <source>Only one of them gets the packets. Check that one subnet manager is master, and have it reassign LIDs.</source>
        <translation>Nur einer davon erhält die Pakete. Prüfen Sie, ob genau ein Subnetzmanager Master ist, und lassen Sie ihn die LIDs neu vergeben.</translation>
    </message>
    <message>
        <source>The link {} went down once and came back.</source>
        <translation>Der Link {} ist einmal ausgefallen und zurückgekehrt.</translation>
    </message>
    <message>
        <source>The link {} is flapping.</source>
        <translation>Der Link {} flappt.</translation>
    </message>
    <message>
        <source>The link {} flapped and has held since.</source>
        <translation>Der Link {} hat geflappt und ist seitdem stabil.</translation>
    </message>
    <message>
        <source>Link-downs in {}: {}.</source>
        <translation>Link-Ausfälle in {}: {}.</translation>
    </message>
    <message>
        <source>Nothing, if someone was working on it. A second time within a day is a warning.</source>
        <translation>Nichts, falls jemand daran gearbeitet hat. Ein zweites Mal innerhalb eines Tages ergibt eine Warnung.</translation>
    </message>
    <message>
        <source>Disable the port so that routes settle, then reseat or replace the cable.</source>
        <translation>Deaktivieren Sie den Port, damit sich die Routen stabilisieren, und stecken Sie dann das Kabel neu oder tauschen Sie es.</translation>
    </message>
    <message>
        <source>Restarted lately: {}.</source>
        <translation>Kürzlich neu gestartet: {}.</translation>
    </message>
    <message>
        <source>Nothing, if the restarts were planned.</source>
        <translation>Nichts, falls die Neustarts geplant waren.</translation>
    </message>
    <message>
        <source>The link {} is up but not Active.</source>
        <translation>Der Link {} ist up, aber nicht Active.</translation>
    </message>
    <message>
        <source>{} is in the state {}.</source>
        <translation>{} ist im Status {}.</translation>
    </message>
    <message>
        <source>The subnet manager has not configured it. Look for these ports in its log.</source>
        <translation>Der Subnetzmanager hat ihn nicht konfiguriert. Suchen Sie in dessen Log nach diesen Ports.</translation>
    </message>
    <message>
        <source>No subnet manager is running.</source>
        <translation>Es läuft kein Subnetzmanager.</translation>
    </message>
    <message>
        <source>Existing routes keep working, but new links stay inactive and nothing routes around a failure.</source>
        <translation>Bestehende Routen funktionieren weiter, aber neue Links bleiben inaktiv, und Ausfälle werden nicht umgangen.</translation>
    </message>
    <message>
        <source>Links that wait for one: {}.</source>
        <translation>Links, die auf einen warten: {}.</translation>
    </message>
    <message>
        <source>Start opensm on a host, or the manager of a switch.</source>
        <translation>Starten Sie opensm auf einem Host oder den Subnetzmanager eines Switches.</translation>
    </message>
    <message>
        <source>The link {} is down.</source>
        <translation>Der Link {} ist down.</translation>
    </message>
    <message>
        <source>The host may be rebooting. If it is not back within {}, this becomes a warning.</source>
        <translation>Der Host startet möglicherweise neu. Ist er nicht innerhalb von {} zurück, wird dies zur Warnung.</translation>
    </message>
    <message>
        <source>The switch {} has left the fabric.</source>
        <translation>Der Switch {} hat die Fabric verlassen.</translation>
    </message>
    <message>
        <source>The links to it are down at {}.</source>
        <translation>Die Links zu ihm sind down an {}.</translation>
    </message>
    <message>
        <source>Cut off with it: {}.</source>
        <translation>Mit ihm abgeschnitten: {}.</translation>
    </message>
    <message>
        <source>Congestion control is {} at {}, unlike elsewhere.</source>
        <translation>Congestion Control hat an {1} den Status „{0}“, anders als sonst.</translation>
    </message>
    <message>
        <source>Congestion control is set differently at {}.</source>
        <translation>Congestion Control ist an {} abweichend eingestellt.</translation>
    </message>
    <message>
        <source>Further fields that differ: {}.</source>
        <translation>Weitere abweichende Felder: {}.</translation>
    </message>
    <message>
        <source>{} switches have the usual settings.</source>
        <translation>{} Switches haben die üblichen Einstellungen.</translation>
    </message>
    <message>
        <source>{} adapter ports have the usual settings.</source>
        <translation>{} Adapter-Ports haben die üblichen Einstellungen.</translation>
    </message>
    <message>
        <source>Have the subnet manager apply its congestion settings again.</source>
        <translation>Lassen Sie den Subnetzmanager seine Congestion-Einstellungen erneut anwenden.</translation>
    </message>
    <message>
        <source>The cable {} has errors of unknown age.</source>
        <translation>Das Kabel {} hat Fehler unbekannten Alters.</translation>
    </message>
    <message>
        <source>One look cannot tell whether they still grow. Watch the live fabric for a while.</source>
        <translation>Eine Momentaufnahme zeigt nicht, ob sie noch zunehmen. Beobachten Sie die Live-Fabric eine Weile.</translation>
    </message>
    <message>
        <source>Nothing, unless they start to grow: that becomes a finding of its own.</source>
        <translation>Nichts, solange sie nicht zunehmen: Das ergäbe einen eigenen Befund.</translation>
    </message>
    <message>
        <source>A sender uses a partition key that this port does not allow. Check the partitions.</source>
        <translation>Ein Sender verwendet einen Partitionsschlüssel, den dieser Port nicht zulässt. Prüfen Sie die Partitionen.</translation>
    </message>
    <message>
        <source>Usually nothing: multicast causes these. Otherwise a sender uses a LID that has no route.</source>
        <translation>Meist nichts: Die Ursache ist Multicast. Andernfalls verwendet ein Sender eine LID ohne Route.</translation>
    </message>
    <message>
        <source>Usually nothing. If it goes on, some tool sends too many subnet management packets at once.</source>
        <translation>Meist nichts. Hält es an, sendet ein Tool zu viele Subnetzmanagement-Pakete auf einmal.</translation>
    </message>
    <message>
        <source>Usually nothing. If it goes on, some tool sends too many management packets at once.</source>
        <translation>Meist nichts. Hält es an, sendet ein Tool zu viele Management-Pakete auf einmal.</translation>
    </message>
    <message>
        <source>{} has grown at {}.</source>
        <translation>{} ist an {} gestiegen.</translation>
    </message>
    <message>
        <source>{} has grown at {} ports.</source>
        <translation>{} ist an {} Ports gestiegen.</translation>
    </message>
    <message>
        <source>since {}</source>
        <translation>seit {}</translation>
    </message>
    <message>
        <source>Look for a common cause. `ibscope-cli check --format json` lists them all.</source>
        <translation>Suchen Sie nach einer gemeinsamen Ursache. `ibscope-cli check --format json` listet alle auf.</translation>
    </message>
    <message>
        <source>at {}</source>
        <translation>an {}</translation>
    </message>
    <message>
        <source>between {} and {}</source>
        <translation>zwischen {} und {}</translation>
    </message>
    <message>
        <source>{}: {} grew by at least {} in {} and is now full.</source>
        <translation>{}: {} stieg um mindestens {} in {} und ist jetzt voll.</translation>
    </message>
    <message>
        <source>{}: {} grew by {} in {}.</source>
        <translation>{}: {} stieg um {} in {}.</translation>
    </message>
    <message>
        <source>{} and {} more</source>
        <translation>{} und {} weitere</translation>
    </message>
    <message>
        <source>{:.0f}%</source>
        <translation>{:.0f}%</translation>
    </message>
    <message>
        <source>An error counter of {} is full, so new errors cannot be seen.</source>
        <translation>Ein Fehlerzähler von {} ist voll, daher bleiben neue Fehler unsichtbar.</translation>
    </message>
    <message>
        <source>Reset the counter, then watch whether it grows again.</source>
        <translation>Setzen Sie den Zähler zurück und beobachten Sie, ob er wieder steigt.</translation>
    </message>
    <message>
        <source>{} has a full counter, which gives no rate.</source>
        <translation>{} hat einen vollen Zähler, der keine Rate liefert.</translation>
    </message>
    <message>
        <source>{} ports have full counters, which give no rates.</source>
        <translation>{} Ports haben volle Zähler, die keine Raten liefern.</translation>
    </message>
    <message>
        <source>Reset them if you need their rates. 32-bit traffic counters fill within seconds.</source>
        <translation>Setzen Sie sie zurück, wenn Sie ihre Raten brauchen. 32-Bit-Verkehrszähler laufen in Sekunden voll.</translation>
    </message>
    <message>
        <source>{}: {} is stuck at {}.</source>
        <translation>{}: {} steht fest bei {}.</translation>
    </message>
    <message>
        <source>{} does not answer counter queries.</source>
        <translation>{} antwortet nicht auf Zählerabfragen.</translation>
    </message>
    <message>
        <source>Its traffic and errors are unknown. Check the routes to its LID, and its firmware.</source>
        <translation>Verkehr und Fehler sind unbekannt. Prüfen Sie die Routen zu dieser LID und die Firmware.</translation>
    </message>
    <message>
        <source>Check whether the host hangs, and that it shares a partition with this one.</source>
        <translation>Prüfen Sie, ob der Host hängt und ob er eine Partition mit diesem Host teilt.</translation>
    </message>
    <message>
        <source>The device behind {} does not answer discovery.</source>
        <translation>Das Gerät hinter {} antwortet nicht auf die Erkennung.</translation>
    </message>
    <message>
        <source>The link is up, in the state {}.</source>
        <translation>Der Link ist up, im Status {}.</translation>
    </message>
    <message>
        <source>It was last seen to be {}.</source>
        <translation>Zuletzt war dort {}.</translation>
    </message>
    <message>
        <source>Check whether the device hangs, or is protected by an M_Key that was not given.</source>
        <translation>Prüfen Sie, ob das Gerät hängt oder durch einen nicht angegebenen M_Key geschützt ist.</translation>
    </message>
    <message>
        <source>The link {} runs at {} instead of {}.</source>
        <translation>Der Link {} läuft mit {} statt {}.</translation>
    </message>
    <message>
        <source>Both ends have {} enabled.</source>
        <translation>An beiden Enden ist {} aktiviert.</translation>
    </message>
    <message>
        <source>Like links of {} that run at {}: {}.</source>
        <translation>Gleichartige Links von {}, die mit {} laufen: {}.</translation>
    </message>
    <message>
        <source>It carries {:.0f} Gb/s of a possible {:.0f}.</source>
        <translation>Er überträgt {:.0f} Gb/s von möglichen {:.0f}.</translation>
    </message>
    <message>
        <source>One end has no more than this enabled. Compare its port settings with its siblings&apos;.</source>
        <translation>An einem Ende ist nicht mehr aktiviert als das. Vergleichen Sie dessen Port-Einstellungen mit denen gleichartiger Ports.</translation>
    </message>
    <message>
        <source>Reseat the cable and let the link train again. If it stays slow, check the cable&apos;s rating or replace it.</source>
        <translation>Stecken Sie das Kabel neu und lassen Sie den Link neu trainieren. Bleibt er langsam, prüfen Sie die Spezifikation des Kabels oder tauschen Sie es.</translation>
    </message>
    <message>
        <source>{} has {} of the usual {} uplinks.</source>
        <translation>{} hat {} der üblichen {} Uplinks.</translation>
    </message>
    <message>
        <source>The uplinks of {} are unevenly loaded.</source>
        <translation>Die Uplinks von {} sind ungleich ausgelastet.</translation>
    </message>
    <message>
        <source>{} sends at {} of its rate, the others at {} on average.</source>
        <translation>{} sendet mit {} seiner Rate, die anderen im Mittel mit {}.</translation>
    </message>
    <message>
        <source>Compare its uplinks. If this lasts, check the routing engine, or use adaptive routing.</source>
        <translation>Vergleichen Sie die Uplinks. Hält dies an, prüfen Sie die Routing-Engine oder verwenden Sie adaptives Routing.</translation>
    </message>
    <message>
        <source>Node missing</source>
        <translation>Knoten fehlt</translation>
    </message>
    <message>
        <source>New node</source>
        <translation>Neuer Knoten</translation>
    </message>
    <message>
        <source>Cable missing</source>
        <translation>Kabel fehlt</translation>
    </message>
    <message>
        <source>New cable</source>
        <translation>Neues Kabel</translation>
    </message>
    <message>
        <source>Cable moved</source>
        <translation>Kabel umgesteckt</translation>
    </message>
    <message>
        <source>Rate changed</source>
        <translation>Rate geändert</translation>
    </message>
    <message>
        <source>State changed</source>
        <translation>Status geändert</translation>
    </message>
    <message>
        <source>Setting changed</source>
        <translation>Einstellung geändert</translation>
    </message>
    <message>
        <source>Node renamed</source>
        <translation>Knoten umbenannt</translation>
    </message>
    <message>
        <source>LID changed</source>
        <translation>LID geändert</translation>
    </message>
    <message>
        <source>{} to {}</source>
        <translation>{} nach {}</translation>
    </message>
    <message>
        <source>{}: {}</source>
        <translation>{}: {}</translation>
    </message>
    <message>
        <source>enabled rate</source>
        <translation>aktivierte Rate</translation>
    </message>
    <message>
        <source>Nothing is stored for {}. The fabric was watched from {} to {}.</source>
        <translation>Für {} ist nichts gespeichert. Die Fabric wurde von {} bis {} beobachtet.</translation>
    </message>
    <message>
        <source>No fabric has been stored yet.</source>
        <translation>Es wurde noch keine Fabric gespeichert.</translation>
    </message>
    <message>
        <source>{} shows one instant only. A time can be given for a recording.</source>
        <translation>{} zeigt nur einen Zeitpunkt. Eine Zeit lässt sich für eine Aufzeichnung angeben.</translation>
    </message>
    <message>
        <source>info</source>
        <translation>Info</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>{} s</source>
        <translation>{} s</translation>
    </message>
    <message>
        <source>{} min</source>
        <translation>{} min</translation>
    </message>
    <message>
        <source>{} h</source>
        <translation>{} h</translation>
    </message>
    <message>
        <source>{} days</source>
        <translation>{} d</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>{:.1f}%</source>
        <translation>{:.1f}%</translation>
    </message>
    <message>
        <source>{} ({})</source>
        <translation>{} ({})</translation>
    </message>
    <message>
        <source>about {} ({})</source>
        <translation>etwa {} ({})</translation>
    </message>
    <message>
        <source>{} ({} in all)</source>
        <translation>{} (insgesamt {})</translation>
    </message>
    <message>
        <source>load {}, wait {}, errors {}</source>
        <translation>Last {}, Warten {}, Fehler {}</translation>
    </message>
    <message>
        <source>Victims: {}</source>
        <translation>Betroffene: {}</translation>
    </message>
    <message>
        <source>Since: {}</source>
        <translation>Seit: {}</translation>
    </message>
    <message>
        <source>Next: {}</source>
        <translation>Nächster Schritt: {}</translation>
    </message>
    <message>
        <source>Static route, from the forwarding tables. With adaptive routing, packets may take others.</source>
        <translation>Statische Route laut Forwarding-Tabellen. Bei adaptivem Routing können Pakete andere Wege nehmen.</translation>
    </message>
    <message>
        <source>{} (LID {})</source>
        <translation>{} (LID {})</translation>
    </message>
    <message>
        <source>Both ends are the same port.</source>
        <translation>Beide Enden sind derselbe Port.</translation>
    </message>
    <message>
        <source>{} has no linked port with a LID, so no route leads there. Check its cable and the subnet manager.</source>
        <translation>{} hat keinen Port mit Link und LID, daher führt keine Route dorthin. Prüfen Sie das Kabel und den Subnetzmanager.</translation>
    </message>
    <message>
        <source>No node is called &quot;{}&quot;. Give a name, a GUID or a LID.</source>
        <translation>Kein Knoten heißt „{}“. Geben Sie einen Namen, eine GUID oder eine LID an.</translation>
    </message>
    <message>
        <source>&quot;{}&quot; names {} nodes, such as {} and {}. Give a GUID or a LID.</source>
        <translation>„{}“ bezeichnet {} Knoten, etwa {} und {}. Geben Sie eine GUID oder eine LID an.</translation>
    </message>
    <message>
        <source>Cannot read {}: {}.</source>
        <translation>{} lässt sich nicht lesen: {}.</translation>
    </message>
    <message>
        <source>{} has more than the limit of {} lines.</source>
        <translation>{} überschreitet die Grenze von {} Zeilen.</translation>
    </message>
    <message>
        <source>{} is larger than the limit of {} MiB.</source>
        <translation>{} überschreitet die Grenze von {} MiB.</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a time. Write it like 2027-01-02T03:00:00Z.</source>
        <translation>„{}“ ist keine Zeitangabe. Verwenden Sie die Form 2027-01-02T03:00:00Z.</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a duration. Give seconds, or a number with ms, s, m, h or d.</source>
        <translation>„{}“ ist keine Dauer. Geben Sie Sekunden oder eine Zahl mit ms, s, m, h oder d an.</translation>
    </message>
    <message>
        <source>traps</source>
        <translation>Traps</translation>
    </message>
    <message>
        <source>notices</source>
        <translation>Notices</translation>
    </message>
    <message>
        <source>all ports at once</source>
        <translation>alle Ports auf einmal</translation>
    </message>
    <message>
        <source>64-bit counters</source>
        <translation>64-Bit-Zähler</translation>
    </message>
    <message>
        <source>64-bit counters without unicast and multicast</source>
        <translation>64-Bit-Zähler ohne Unicast und Multicast</translation>
    </message>
    <message>
        <source>samples-only counters</source>
        <translation>Zähler nur für Samples</translation>
    </message>
    <message>
        <source>RS-FEC counters</source>
        <translation>RS-FEC-Zähler</translation>
    </message>
    <message>
        <source>performance management key</source>
        <translation>Performance-Management-Schlüssel</translation>
    </message>
    <message>
        <source>64-bit error counters</source>
        <translation>64-Bit-Fehlerzähler</translation>
    </message>
    <message>
        <source>congestion control on enhanced port 0</source>
        <translation>Congestion Control an Enhanced Port 0</translation>
    </message>
    <message>
        <source>credit starvation</source>
        <translation>Credit Starvation</translation>
    </message>
    <message>
        <source>victim mask</source>
        <translation>Victim-Maske</translation>
    </message>
    <message>
        <source>credit mask</source>
        <translation>Credit-Maske</translation>
    </message>
    <message>
        <source>threshold and packet size</source>
        <translation>Schwellwert und Paketgröße</translation>
    </message>
    <message>
        <source>marking rate</source>
        <translation>Markierungsrate</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>bit {}</source>
        <translation>Bit {}</translation>
    </message>
    <message>
        <source>done</source>
        <translation>fertig</translation>
    </message>
    <message>
        <source>waiting to start</source>
        <translation>wartet auf Start</translation>
    </message>
    <message>
        <source>running</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>reserved</source>
        <translation>reserviert</translation>
    </message>
    <message>
        <source>{} of {} present</source>
        <translation>{} von {} vorhanden</translation>
    </message>
    <message>
        <source>{} byte times</source>
        <translation>{} Bytezeiten</translation>
    </message>
    <message>
        <source>{} bits</source>
        <translation>{} Bit</translation>
    </message>
    <message>
        <source>{} ticks</source>
        <translation>{} Ticks</translation>
    </message>
    <message>
        <source>{} entries</source>
        <translation>{} Einträge</translation>
    </message>
    <message>
        <source>{} of 15</source>
        <translation>{} von 15</translation>
    </message>
    <message>
        <source>{} bytes</source>
        <translation>{} Bytes</translation>
    </message>
    <message>
        <source>shift {}, multiplier {}</source>
        <translation>Shift {}, Faktor {}</translation>
    </message>
    <message>
        <source>per service level</source>
        <translation>je Service Level</translation>
    </message>
    <message>
        <source>per queue pair</source>
        <translation>je Queue Pair</translation>
    </message>
    <message>
        <source>marking</source>
        <translation>Markierung</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>never lapses</source>
        <translation>läuft nie ab</translation>
    </message>
    <message>
        <source>not shown</source>
        <translation>nicht angezeigt</translation>
    </message>
    <message>
        <source>up to {:.4g} ms</source>
        <translation>bis zu {:.4g} ms</translation>
    </message>
    <message>
        <source>The congestion control features that the device has.</source>
        <translation>Die Congestion-Control-Funktionen des Geräts.</translation>
    </message>
    <message>
        <source>Bit 0: the switch can starve a port of credits.</source>
        <translation>Bit 0: Der Switch kann einem Port Credits vorenthalten.</translation>
    </message>
    <message>
        <source>Room in the congestion control table, in blocks of 64 entries.</source>
        <translation>Platz in der Congestion-Control-Tabelle, in Blöcken zu 64 Einträgen.</translation>
    </message>
    <message>
        <source>How congestion control is protected.</source>
        <translation>Wie Congestion Control geschützt ist.</translation>
    </message>
    <message>
        <source>The key that guards the settings. It is never shown or stored.</source>
        <translation>Der Schlüssel, der die Einstellungen schützt. Er wird nie angezeigt oder gespeichert.</translation>
    </message>
    <message>
        <source>Whether the key is hidden from those who do not have it.</source>
        <translation>Ob der Schlüssel vor allen verborgen wird, die ihn nicht haben.</translation>
    </message>
    <message>
        <source>Seconds after a violation until the protection lapses; 0 is never.</source>
        <translation>Sekunden nach einem Verstoß, bis der Schutz erlischt; 0 heißt nie.</translation>
    </message>
    <message>
        <source>Requests that came with the wrong key.</source>
        <translation>Anfragen mit falschem Schlüssel.</translation>
    </message>
    <message>
        <source>1 for a switch&apos;s log, 2 for an adapter&apos;s.</source>
        <translation>1 für das Log eines Switches, 2 für das eines Adapters.</translation>
    </message>
    <message>
        <source>Bit 0: the lease of the key has run out.</source>
        <translation>Bit 0: Die Lease des Schlüssels ist abgelaufen.</translation>
    </message>
    <message>
        <source>The latest flows that a switch marked as congested.</source>
        <translation>Die letzten Flows, die ein Switch als überlastet markiert hat.</translation>
    </message>
    <message>
        <source>Events since anyone last read the log.</source>
        <translation>Ereignisse, seit das Log zuletzt von jemandem gelesen wurde.</translation>
    </message>
    <message>
        <source>The device&apos;s clock when the log was read, in units of 1.024 µs.</source>
        <translation>Die Uhr des Geräts beim Lesen des Logs, in Einheiten von 1,024 µs.</translation>
    </message>
    <message>
        <source>The ports that marked packets.</source>
        <translation>Die Ports, die Pakete markiert haben.</translation>
    </message>
    <message>
        <source>The sender of the marked packet.</source>
        <translation>Der Absender des markierten Pakets.</translation>
    </message>
    <message>
        <source>The destination of the marked packet.</source>
        <translation>Das Ziel des markierten Pakets.</translation>
    </message>
    <message>
        <source>The service level of the flow.</source>
        <translation>Das Service Level des Flows.</translation>
    </message>
    <message>
        <source>The device&apos;s clock at the event.</source>
        <translation>Die Uhr des Geräts beim Ereignis.</translation>
    </message>
    <message>
        <source>The one byte of the entry that libibmad leaves unnamed.</source>
        <translation>Das eine Byte des Eintrags, das libibmad nicht benennt.</translation>
    </message>
    <message>
        <source>The latest flows that an adapter slowed down past its trigger threshold.</source>
        <translation>Die letzten Flows, die ein Adapter über seinen Trigger-Schwellwert hinaus gedrosselt hat.</translation>
    </message>
    <message>
        <source>The service levels that had events.</source>
        <translation>Die Service Levels mit Ereignissen.</translation>
    </message>
    <message>
        <source>The queue pair that was slowed down.</source>
        <translation>Das gedrosselte Queue Pair.</translation>
    </message>
    <message>
        <source>The transport service of the queue pair.</source>
        <translation>Der Transportdienst des Queue Pairs.</translation>
    </message>
    <message>
        <source>The queue pair at the other end.</source>
        <translation>Das Queue Pair der Gegenseite.</translation>
    </message>
    <message>
        <source>The LID that the flow is sent from.</source>
        <translation>Die LID, von der der Flow ausgeht.</translation>
    </message>
    <message>
        <source>The LID that the flow goes to.</source>
        <translation>Die LID, an die der Flow geht.</translation>
    </message>
    <message>
        <source>When and how often a switch marks packets.</source>
        <translation>Wann und wie oft ein Switch Pakete markiert.</translation>
    </message>
    <message>
        <source>Which of the other fields are valid.</source>
        <translation>Welche der anderen Felder gültig sind.</translation>
    </message>
    <message>
        <source>Ports that mark packets even when they only lack credits; usually those that face hosts.</source>
        <translation>Ports, die Pakete auch markieren, wenn ihnen nur Credits fehlen; meist die Ports zu Hosts.</translation>
    </message>
    <message>
        <source>Ports to which credit starvation applies.</source>
        <translation>Ports, für die Credit Starvation gilt.</translation>
    </message>
    <message>
        <source>How early to mark: 0 is off, 15 the most aggressive.</source>
        <translation>Wie früh markiert wird: 0 ist aus, 15 am aggressivsten.</translation>
    </message>
    <message>
        <source>Packets smaller than this many 64-byte credits are not marked.</source>
        <translation>Pakete, die kleiner als diese Zahl von 64-Byte-Credits sind, werden nicht markiert.</translation>
    </message>
    <message>
        <source>How early to starve a port of credits: 0 is off, 15 the most aggressive.</source>
        <translation>Wie früh einem Port Credits vorenthalten werden: 0 ist aus, 15 am aggressivsten.</translation>
    </message>
    <message>
        <source>How long credits are held back, as a shift and a multiplier.</source>
        <translation>Wie lange Credits zurückgehalten werden, als Shift und Faktor.</translation>
    </message>
    <message>
        <source>The mean number of packets left unmarked between two marked ones.</source>
        <translation>Die mittlere Zahl unmarkierter Pakete zwischen zwei markierten.</translation>
    </message>
    <message>
        <source>Each switch port&apos;s own marking settings.</source>
        <translation>Die eigenen Markierungseinstellungen jedes Switch-Ports.</translation>
    </message>
    <message>
        <source>Whether this port&apos;s settings are valid.</source>
        <translation>Ob die Einstellungen dieses Ports gültig sind.</translation>
    </message>
    <message>
        <source>0 if they are for marking, 1 if for credit starvation.</source>
        <translation>0, wenn sie für die Markierung gelten, 1 für Credit Starvation.</translation>
    </message>
    <message>
        <source>The marking rate, or for credit starvation the return delay.</source>
        <translation>Die Markierungsrate oder, bei Credit Starvation, die Rückgabeverzögerung.</translation>
    </message>
    <message>
        <source>How an adapter slows down and recovers, by service level.</source>
        <translation>Wie ein Adapter drosselt und sich erholt, je Service Level.</translation>
    </message>
    <message>
        <source>Bit 0: slow down a whole service level, not one queue pair.</source>
        <translation>Bit 0: ein ganzes Service Level drosseln, nicht nur ein Queue Pair.</translation>
    </message>
    <message>
        <source>The service levels whose settings are valid.</source>
        <translation>Die Service Levels, deren Einstellungen gültig sind.</translation>
    </message>
    <message>
        <source>The table index falls by one after this many units of 1.024 µs.</source>
        <translation>Der Tabellenindex sinkt nach so vielen Einheiten von 1,024 µs um eins.</translation>
    </message>
    <message>
        <source>The table index rises by this much with each backward congestion mark.</source>
        <translation>Der Tabellenindex steigt mit jeder Rückwärts-Überlastmarkierung um diesen Wert.</translation>
    </message>
    <message>
        <source>The table index at which an event is logged.</source>
        <translation>Der Tabellenindex, bei dem ein Ereignis protokolliert wird.</translation>
    </message>
    <message>
        <source>The table index never falls below this.</source>
        <translation>Der Tabellenindex fällt nie unter diesen Wert.</translation>
    </message>
    <message>
        <source>The delay that an adapter puts between packets at each table index.</source>
        <translation>Die Verzögerung, die ein Adapter je Tabellenindex zwischen Pakete legt.</translation>
    </message>
    <message>
        <source>The last valid index.</source>
        <translation>Der letzte gültige Index.</translation>
    </message>
    <message>
        <source>The packet&apos;s time on the wire is halved this many times.</source>
        <translation>So oft wird die Übertragungszeit des Pakets halbiert.</translation>
    </message>
    <message>
        <source>The shifted packet time is multiplied by this to give the delay.</source>
        <translation>Die verschobene Paketzeit mal diesem Wert ergibt die Verzögerung.</translation>
    </message>
    <message>
        <source>What the congestion control agent can do.</source>
        <translation>Was der Congestion-Control-Agent kann.</translation>
    </message>
    <message>
        <source>The clock that dates the congestion log.</source>
        <translation>Die Uhr für die Zeitstempel des Congestion-Logs.</translation>
    </message>
    <message>
        <source>The device&apos;s clock, in units of 1.024 µs. It wraps after 73 minutes.</source>
        <translation>Die Uhr des Geräts, in Einheiten von 1,024 µs. Sie läuft nach 73 Minuten über.</translation>
    </message>
    <message>
        <source>Data sent on all data lanes, in 4-byte words.</source>
        <translation>Auf allen Daten-Lanes gesendete Daten, in 4-Byte-Wörtern.</translation>
    </message>
    <message>
        <source>Data received on all data lanes, in 4-byte words.</source>
        <translation>Auf allen Daten-Lanes empfangene Daten, in 4-Byte-Wörtern.</translation>
    </message>
    <message>
        <source>Packets sent, link packets aside.</source>
        <translation>Gesendete Pakete, ohne Link-Pakete.</translation>
    </message>
    <message>
        <source>Packets received, damaged ones included and link packets aside.</source>
        <translation>Empfangene Pakete, einschließlich beschädigter, ohne Link-Pakete.</translation>
    </message>
    <message>
        <source>Unicast packets sent.</source>
        <translation>Gesendete Unicast-Pakete.</translation>
    </message>
    <message>
        <source>Unicast packets received.</source>
        <translation>Empfangene Unicast-Pakete.</translation>
    </message>
    <message>
        <source>Multicast packets sent.</source>
        <translation>Gesendete Multicast-Pakete.</translation>
    </message>
    <message>
        <source>Multicast packets received.</source>
        <translation>Empfangene Multicast-Pakete.</translation>
    </message>
    <message>
        <source>Minor errors on the physical lanes. Steady growth points to the cable or a connector.</source>
        <translation>Leichte Fehler auf den physischen Lanes. Stetiger Zuwachs deutet auf das Kabel oder einen Stecker hin.</translation>
    </message>
    <message>
        <source>Times the link retrained after errors and stayed up. Traffic stalls each time.</source>
        <translation>Wie oft der Link nach Fehlern neu trainiert hat und up blieb. Der Verkehr stockt jedes Mal.</translation>
    </message>
    <message>
        <source>Times the link failed to retrain and went down. A reboot of the peer counts too.</source>
        <translation>Wie oft das erneute Training scheiterte und der Link ausfiel. Auch ein Neustart der Gegenstelle zählt.</translation>
    </message>
    <message>
        <source>Packets that arrived damaged or malformed. Usually a fault of this link.</source>
        <translation>Pakete, die beschädigt oder fehlerhaft aufgebaut ankamen. Meist ein Defekt dieses Links.</translation>
    </message>
    <message>
        <source>Packets that arrived already marked as bad. The fault is on an earlier link.</source>
        <translation>Pakete, die schon als fehlerhaft markiert ankamen. Der Defekt liegt auf einem früheren Link.</translation>
    </message>
    <message>
        <source>Packets received that the switch could not forward: no route, no lane, or a loop.</source>
        <translation>Empfangene Pakete, die der Switch nicht weiterleiten konnte: keine Route, keine Lane oder eine Schleife.</translation>
    </message>
    <message>
        <source>Outbound packets dropped because the port was down or congested, or they were too large.</source>
        <translation>Ausgehende Pakete, die verworfen wurden, weil der Port down oder überlastet war oder sie zu groß waren.</translation>
    </message>
    <message>
        <source>Packets not sent because of a partition or raw packet filter.</source>
        <translation>Wegen eines Partitions- oder Raw-Paket-Filters nicht gesendete Pakete.</translation>
    </message>
    <message>
        <source>Packets dropped on arrival by a partition or raw packet filter.</source>
        <translation>Beim Empfang von einem Partitions- oder Raw-Paket-Filter verworfene Pakete.</translation>
    </message>
    <message>
        <source>Times that physical errors came faster than the port&apos;s threshold allows.</source>
        <translation>Wie oft physische Fehler schneller auftraten, als der Schwellwert des Ports erlaubt.</translation>
    </message>
    <message>
        <source>Times the receive buffer overran in several flow control periods in a row.</source>
        <translation>Wie oft der Empfangspuffer in mehreren Flusskontrollperioden nacheinander überlief.</translation>
    </message>
    <message>
        <source>Subnet management packets dropped for lack of buffers. Their lane has no flow control.</source>
        <translation>Mangels Puffer verworfene Subnetzmanagement-Pakete. Ihre Lane hat keine Flusskontrolle.</translation>
    </message>
    <message>
        <source>Ticks in which the port had data but sent none. A sign of congestion further on, not an error.</source>
        <translation>Ticks, in denen der Port Daten hatte, aber keine sendete. Ein Zeichen für Überlast im weiteren Pfad, kein Fehler.</translation>
    </message>
    <message>
        <source>General management packets dropped for lack of resources.</source>
        <translation>Mangels Ressourcen verworfene allgemeine Management-Pakete.</translation>
    </message>
    <message>
        <source>The port that was asked for; 255 is all ports.</source>
        <translation>Der abgefragte Port; 255 steht für alle Ports.</translation>
    </message>
    <message>
        <source>In a reset, the counters to clear.</source>
        <translation>Bei einem Reset die zurückzusetzenden Zähler.</translation>
    </message>
    <message>
        <source>Errors and traffic, in counters of 4 to 32 bits. Every port has them.</source>
        <translation>Fehler und Verkehr, in Zählern mit 4 bis 32 Bit. Jeder Port hat sie.</translation>
    </message>
    <message>
        <source>Traffic, and on newer devices errors too, in 64-bit counters.</source>
        <translation>Verkehr, bei neueren Geräten auch Fehler, in 64-Bit-Zählern.</translation>
    </message>
    <message>
        <source>PortXmitDiscards by cause.</source>
        <translation>PortXmitDiscards nach Ursache.</translation>
    </message>
    <message>
        <source>Packets dropped because the port was not active.</source>
        <translation>Pakete, die verworfen wurden, weil der Port nicht aktiv war.</translation>
    </message>
    <message>
        <source>Packets dropped for being larger than the peer&apos;s MTU.</source>
        <translation>Pakete, die verworfen wurden, weil sie größer als die MTU der Gegenstelle waren.</translation>
    </message>
    <message>
        <source>Packets dropped after too long in the switch.</source>
        <translation>Pakete, die nach zu langer Zeit im Switch verworfen wurden.</translation>
    </message>
    <message>
        <source>Packets dropped after too long at the head of the queue: the peer takes no data.</source>
        <translation>Pakete, die nach zu langer Zeit am Kopf der Warteschlange verworfen wurden: Die Gegenstelle nimmt keine Daten an.</translation>
    </message>
    <message>
        <source>PortRcvErrors and PortRcvSwitchRelayErrors by cause.</source>
        <translation>PortRcvErrors und PortRcvSwitchRelayErrors nach Ursache.</translation>
    </message>
    <message>
        <source>Packets with a bad checksum or another physical error from this link.</source>
        <translation>Pakete mit falscher Prüfsumme oder einem anderen physischen Fehler dieses Links.</translation>
    </message>
    <message>
        <source>Packets with a bad length, lane, version or operand.</source>
        <translation>Pakete mit Fehler in Länge, Lane, Version oder Operand.</translation>
    </message>
    <message>
        <source>Packets dropped because the receive buffer was full.</source>
        <translation>Pakete, die verworfen wurden, weil der Empfangspuffer voll war.</translation>
    </message>
    <message>
        <source>Packets dropped because the switch has no route to their LID.</source>
        <translation>Pakete, die verworfen wurden, weil der Switch keine Route zu ihrer LID hat.</translation>
    </message>
    <message>
        <source>Packets dropped because their service level maps to no usable lane.</source>
        <translation>Pakete, die verworfen wurden, weil ihr Service Level keiner nutzbaren Lane zugeordnet ist.</translation>
    </message>
    <message>
        <source>Packets dropped because their route leads back out of this port.</source>
        <translation>Pakete, die verworfen wurden, weil ihre Route wieder aus diesem Port hinausführt.</translation>
    </message>
    <message>
        <source>Blocks that arrived with an invalid sync header.</source>
        <translation>Blöcke, die mit ungültigem Sync-Header ankamen.</translation>
    </message>
    <message>
        <source>Control blocks of an unknown type.</source>
        <translation>Steuerblöcke unbekannten Typs.</translation>
    </message>
    <message>
        <source>Physical errors by lane at FDR and above, without Reed-Solomon error correction.</source>
        <translation>Physische Fehler je Lane ab FDR, ohne Reed-Solomon-Fehlerkorrektur.</translation>
    </message>
    <message>
        <source>Errors detected on this lane.</source>
        <translation>Auf dieser Lane erkannte Fehler.</translation>
    </message>
    <message>
        <source>Blocks on this lane that error correction repaired.</source>
        <translation>Blöcke auf dieser Lane, die die Fehlerkorrektur repariert hat.</translation>
    </message>
    <message>
        <source>Blocks on this lane that error correction could not repair.</source>
        <translation>Blöcke auf dieser Lane, die die Fehlerkorrektur nicht reparieren konnte.</translation>
    </message>
    <message>
        <source>Physical errors by lane, with Reed-Solomon error correction active.</source>
        <translation>Physische Fehler je Lane, bei aktiver Reed-Solomon-Fehlerkorrektur.</translation>
    </message>
    <message>
        <source>Symbols on this lane that error correction repaired. One lane far above the rest is suspect.</source>
        <translation>Symbole auf dieser Lane, die die Fehlerkorrektur repariert hat. Eine Lane weit über den anderen ist verdächtig.</translation>
    </message>
    <message>
        <source>Blocks that error correction repaired. Some are normal.</source>
        <translation>Blöcke, die die Fehlerkorrektur repariert hat. Einige sind normal.</translation>
    </message>
    <message>
        <source>Blocks that error correction could not repair: data was lost.</source>
        <translation>Blöcke, die die Fehlerkorrektur nicht reparieren konnte: Daten gingen verloren.</translation>
    </message>
    <message>
        <source>Symbols that error correction repaired, on all lanes.</source>
        <translation>Symbole, die die Fehlerkorrektur repariert hat, auf allen Lanes.</translation>
    </message>
    <message>
        <source>Data sent, by service level.</source>
        <translation>Gesendete Daten je Service Level.</translation>
    </message>
    <message>
        <source>Data sent on this service level, in 4-byte words.</source>
        <translation>Auf diesem Service Level gesendete Daten, in 4-Byte-Wörtern.</translation>
    </message>
    <message>
        <source>Data received, by service level.</source>
        <translation>Empfangene Daten je Service Level.</translation>
    </message>
    <message>
        <source>Data received on this service level, in 4-byte words.</source>
        <translation>Auf diesem Service Level empfangene Daten, in 4-Byte-Wörtern.</translation>
    </message>
    <message>
        <source>Traffic received with one transport opcode.</source>
        <translation>Mit einem bestimmten Transport-Opcode empfangener Verkehr.</translation>
    </message>
    <message>
        <source>Packets received with the opcode.</source>
        <translation>Mit dem Opcode empfangene Pakete.</translation>
    </message>
    <message>
        <source>Data received with the opcode, in 4-byte words.</source>
        <translation>Mit dem Opcode empfangene Daten, in 4-Byte-Wörtern.</translation>
    </message>
    <message>
        <source>Link packets that carry flow control credits.</source>
        <translation>Link-Pakete, die Credits der Flusskontrolle übertragen.</translation>
    </message>
    <message>
        <source>Flow control packets sent.</source>
        <translation>Gesendete Flusskontrollpakete.</translation>
    </message>
    <message>
        <source>Flow control packets received.</source>
        <translation>Empfangene Flusskontrollpakete.</translation>
    </message>
    <message>
        <source>Packets received with one transport opcode, by virtual lane.</source>
        <translation>Mit einem bestimmten Transport-Opcode empfangene Pakete je Virtual Lane.</translation>
    </message>
    <message>
        <source>Packets received on this virtual lane with the opcode.</source>
        <translation>Auf dieser Virtual Lane mit dem Opcode empfangene Pakete.</translation>
    </message>
    <message>
        <source>Data received with one transport opcode, by virtual lane.</source>
        <translation>Mit einem bestimmten Transport-Opcode empfangene Daten je Virtual Lane.</translation>
    </message>
    <message>
        <source>Data received on this virtual lane with the opcode, in 4-byte words.</source>
        <translation>Auf dieser Virtual Lane mit dem Opcode empfangene Daten, in 4-Byte-Wörtern.</translation>
    </message>
    <message>
        <source>Missed flow control updates, by virtual lane.</source>
        <translation>Ausgebliebene Flusskontroll-Updates je Virtual Lane.</translation>
    </message>
    <message>
        <source>Flow control updates for this virtual lane that did not come in time. Full at 3.</source>
        <translation>Flusskontroll-Updates für diese Virtual Lane, die nicht rechtzeitig kamen. Voll bei 3.</translation>
    </message>
    <message>
        <source>PortXmitWait by virtual lane.</source>
        <translation>PortXmitWait je Virtual Lane.</translation>
    </message>
    <message>
        <source>Ticks in which this virtual lane had data but sent none.</source>
        <translation>Ticks, in denen diese Virtual Lane Daten hatte, aber keine sendete.</translation>
    </message>
    <message>
        <source>Packets a switch dropped through congestion, by virtual lane.</source>
        <translation>Von einem Switch wegen Überlast verworfene Pakete je Virtual Lane.</translation>
    </message>
    <message>
        <source>Outbound packets on this virtual lane dropped through congestion.</source>
        <translation>Wegen Überlast verworfene ausgehende Pakete auf dieser Virtual Lane.</translation>
    </message>
    <message>
        <source>Congestion notifications received.</source>
        <translation>Empfangene Überlastmeldungen.</translation>
    </message>
    <message>
        <source>Packets received with a forward congestion mark: they met congestion on the way here.</source>
        <translation>Empfangene Pakete mit Vorwärts-Überlastmarkierung: Sie sind auf dem Weg hierher auf Überlast gestoßen.</translation>
    </message>
    <message>
        <source>Packets received with a backward congestion mark: this sender is told to slow down.</source>
        <translation>Empfangene Pakete mit Rückwärts-Überlastmarkierung: Dieser Sender soll drosseln.</translation>
    </message>
    <message>
        <source>Forward congestion marks received, by service level.</source>
        <translation>Empfangene Vorwärts-Überlastmarkierungen je Service Level.</translation>
    </message>
    <message>
        <source>Packets received on this service level with a forward congestion mark.</source>
        <translation>Auf diesem Service Level empfangene Pakete mit Vorwärts-Überlastmarkierung.</translation>
    </message>
    <message>
        <source>Backward congestion marks received, by service level.</source>
        <translation>Empfangene Rückwärts-Überlastmarkierungen je Service Level.</translation>
    </message>
    <message>
        <source>Packets received on this service level with a backward congestion mark.</source>
        <translation>Auf diesem Service Level empfangene Pakete mit Rückwärts-Überlastmarkierung.</translation>
    </message>
    <message>
        <source>Time the port spent congested.</source>
        <translation>Zeit, in der der Port überlastet war.</translation>
    </message>
    <message>
        <source>Ticks in which any virtual lane was over its congestion threshold.</source>
        <translation>Ticks, in denen mindestens eine Virtual Lane über ihrem Überlast-Schwellwert lag.</translation>
    </message>
    <message>
        <source>Time spent congested, by virtual lane.</source>
        <translation>Zeit unter Überlast je Virtual Lane.</translation>
    </message>
    <message>
        <source>Ticks in which this virtual lane was over its congestion threshold.</source>
        <translation>Ticks, in denen diese Virtual Lane über ihrem Überlast-Schwellwert lag.</translation>
    </message>
    <message>
        <source>The hardware sampler: what it can count, and the sample it was last asked for.</source>
        <translation>Der Hardware-Sampler: was er zählen kann und das zuletzt angeforderte Sample.</translation>
    </message>
    <message>
        <source>The transport opcode that the per-opcode quantities count.</source>
        <translation>Der Transport-Opcode, den die opcodebezogenen Messgrößen zählen.</translation>
    </message>
    <message>
        <source>One less than the length of a tick, in the times that one byte takes on one lane.</source>
        <translation>Die Länge eines Ticks minus eins, in Übertragungszeiten eines Bytes auf einer Lane.</translation>
    </message>
    <message>
        <source>The width of the sample counters; 4 is 32 bits.</source>
        <translation>Die Breite der Sample-Zähler; 4 steht für 32 Bit.</translation>
    </message>
    <message>
        <source>What sample counter 0 can count.</source>
        <translation>Was Sample-Zähler 0 zählen kann.</translation>
    </message>
    <message>
        <source>What sample counters 1 to 9 can count, in 3 bits each; 0 is absent.</source>
        <translation>Was die Sample-Zähler 1 bis 9 zählen können, in je 3 Bit; 0 heißt nicht vorhanden.</translation>
    </message>
    <message>
        <source>What sample counters 10 to 14 can count, in 3 bits each; 0 is absent.</source>
        <translation>Was die Sample-Zähler 10 bis 14 zählen können, in je 3 Bit; 0 heißt nicht vorhanden.</translation>
    </message>
    <message>
        <source>The number of independent samplers, less one.</source>
        <translation>Die Zahl unabhängiger Sampler minus eins.</translation>
    </message>
    <message>
        <source>Whether a sample is done, waiting to start or running.</source>
        <translation>Ob ein Sample fertig ist, auf den Start wartet oder läuft.</translation>
    </message>
    <message>
        <source>The optional counters that the device has.</source>
        <translation>Die optionalen Zähler des Geräts.</translation>
    </message>
    <message>
        <source>The vendor&apos;s own quantities that the device has.</source>
        <translation>Die herstellerspezifischen Messgrößen des Geräts.</translation>
    </message>
    <message>
        <source>Ticks to wait before the sample starts.</source>
        <translation>Wartezeit in Ticks bis zum Start des Samples.</translation>
    </message>
    <message>
        <source>The length of the sample, in ticks.</source>
        <translation>Die Länge des Samples in Ticks.</translation>
    </message>
    <message>
        <source>Chosen by whoever started the sample, to recognise its result.</source>
        <translation>Wird beim Start des Samples gewählt, um dessen Ergebnis wiederzuerkennen.</translation>
    </message>
    <message>
        <source>The quantity that this sample counter counts.</source>
        <translation>Die Messgröße, die dieser Sample-Zähler zählt.</translation>
    </message>
    <message>
        <source>The optional counters that can be sampled but not read.</source>
        <translation>Die optionalen Zähler, die sich per Sample erfassen, aber nicht lesen lassen.</translation>
    </message>
    <message>
        <source>What the last hardware sample counted.</source>
        <translation>Was das letzte Hardware-Sample gezählt hat.</translation>
    </message>
    <message>
        <source>The tag of the sample that these counts belong to.</source>
        <translation>Das Tag des Samples, zu dem diese Zählwerte gehören.</translation>
    </message>
    <message>
        <source>The count of the selected quantity during the sample.</source>
        <translation>Der Zählwert der gewählten Messgröße während des Samples.</translation>
    </message>
    <message>
        <source>The version of the management packet format.</source>
        <translation>Die Version des Management-Paketformats.</translation>
    </message>
    <message>
        <source>The version of this management class.</source>
        <translation>Die Version dieser Management-Klasse.</translation>
    </message>
    <message>
        <source>The optional features that the agent has.</source>
        <translation>Die optionalen Funktionen des Agenten.</translation>
    </message>
    <message>
        <source>Further optional features.</source>
        <translation>Weitere optionale Funktionen.</translation>
    </message>
    <message>
        <source>The agent may take 4.096 µs times 2 to this power to answer.</source>
        <translation>Der Agent darf für die Antwort 4,096 µs mal 2 hoch diesen Wert brauchen.</translation>
    </message>
    <message>
        <source>The GID to send requests to instead; 0 for none.</source>
        <translation>Die GID, an die Anfragen stattdessen zu senden sind; 0 für keine.</translation>
    </message>
    <message>
        <source>The traffic class for redirected requests.</source>
        <translation>Die Traffic Class für umgeleitete Anfragen.</translation>
    </message>
    <message>
        <source>The service level for redirected requests.</source>
        <translation>Das Service Level für umgeleitete Anfragen.</translation>
    </message>
    <message>
        <source>The flow label for redirected requests.</source>
        <translation>Das Flow Label für umgeleitete Anfragen.</translation>
    </message>
    <message>
        <source>The LID to send requests to instead; 0 for none.</source>
        <translation>Die LID, an die Anfragen stattdessen zu senden sind; 0 für keine.</translation>
    </message>
    <message>
        <source>The partition for redirected requests.</source>
        <translation>Die Partition für umgeleitete Anfragen.</translation>
    </message>
    <message>
        <source>The queue pair for redirected requests.</source>
        <translation>Das Queue Pair für umgeleitete Anfragen.</translation>
    </message>
    <message>
        <source>The Q_Key for redirected requests.</source>
        <translation>Der Q_Key für umgeleitete Anfragen.</translation>
    </message>
    <message>
        <source>The GID that traps go to; 0 for none.</source>
        <translation>Die GID, an die Traps gehen; 0 für keine.</translation>
    </message>
    <message>
        <source>The traffic class of traps.</source>
        <translation>Die Traffic Class der Traps.</translation>
    </message>
    <message>
        <source>The service level of traps.</source>
        <translation>Das Service Level der Traps.</translation>
    </message>
    <message>
        <source>The flow label of traps.</source>
        <translation>Das Flow Label der Traps.</translation>
    </message>
    <message>
        <source>The LID that traps go to; 0 for none.</source>
        <translation>Die LID, an die Traps gehen; 0 für keine.</translation>
    </message>
    <message>
        <source>The partition of traps.</source>
        <translation>Die Partition der Traps.</translation>
    </message>
    <message>
        <source>The hop limit of traps.</source>
        <translation>Das Hop-Limit der Traps.</translation>
    </message>
    <message>
        <source>The queue pair that traps go to.</source>
        <translation>Das Queue Pair, an das Traps gehen.</translation>
    </message>
    <message>
        <source>The Q_Key of traps.</source>
        <translation>Der Q_Key der Traps.</translation>
    </message>
    <message>
        <source>What the performance agent can do.</source>
        <translation>Was der Performance-Agent kann.</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>{} joined the fabric.</source>
        <translation>{} ist zur Fabric hinzugekommen.</translation>
    </message>
    <message>
        <source>{} left the fabric.</source>
        <translation>{} hat die Fabric verlassen.</translation>
    </message>
    <message>
        <source>The link on {} came up.</source>
        <translation>Der Link an {} ging up.</translation>
    </message>
    <message>
        <source>The link on {} came up at {}.</source>
        <translation>Der Link an {} ging mit {} up.</translation>
    </message>
    <message>
        <source>The link on {} went down.</source>
        <translation>Der Link an {} ging down.</translation>
    </message>
    <message>
        <source>The link on {} changed its rate: {}.</source>
        <translation>Der Link an {} hat seine Rate geändert: {}.</translation>
    </message>
    <message>
        <source>{} changed its state: {}.</source>
        <translation>{} hat den Status geändert: {}.</translation>
    </message>
    <message>
        <source>{} changed its LID: {}.</source>
        <translation>{} hat die LID geändert: {}.</translation>
    </message>
    <message>
        <source>The subnet manager stopped answering.</source>
        <translation>Der Subnetzmanager antwortet nicht mehr.</translation>
    </message>
    <message>
        <source>A subnet manager is running.</source>
        <translation>Ein Subnetzmanager läuft.</translation>
    </message>
    <message>
        <source>{} stopped answering.</source>
        <translation>{} antwortet nicht mehr.</translation>
    </message>
    <message>
        <source>{} answers again.</source>
        <translation>{} antwortet wieder.</translation>
    </message>
    <message>
        <source>Counters of {} were cleared on request.</source>
        <translation>{}: Zähler wurden auf Anforderung zurückgesetzt.</translation>
    </message>
    <message>
        <source>Counters of {} were cleared on request: {}.</source>
        <translation>{}: Zähler wurden auf Anforderung zurückgesetzt: {}.</translation>
    </message>
    <message>
        <source>A hardware sample was started on {}.</source>
        <translation>{}: Ein Hardware-Sample wurde gestartet.</translation>
    </message>
    <message>
        <source>A setting of {} changed: {}.</source>
        <translation>{}: Eine Einstellung wurde geändert: {}.</translation>
    </message>
    <message>
        <source>Contact with the fabric was lost.</source>
        <translation>Der Kontakt zur Fabric ist abgerissen.</translation>
    </message>
    <message>
        <source>Contact with the fabric was lost: {}</source>
        <translation>Der Kontakt zur Fabric ist abgerissen: {}</translation>
    </message>
    <message>
        <source>Contact with the fabric was restored.</source>
        <translation>Der Kontakt zur Fabric ist wiederhergestellt.</translation>
    </message>
    <message>
        <source>A node</source>
        <translation>Ein Knoten</translation>
    </message>
    <message>
        <source>a port</source>
        <translation>Port (unbekannt)</translation>
    </message>
    <message>
        <source>{} is not the LID of a port. Those run from 1 to 49151.</source>
        <translation>{} ist keine LID eines Ports. Diese reichen von 1 bis 49151.</translation>
    </message>
    <message>
        <source>No subnet manager answers at LID {}.</source>
        <translation>Unter LID {} antwortet kein Subnetzmanager.</translation>
    </message>
    <message>
        <source>The subnet manager gives LID {} for {}, but another port answers there.</source>
        <translation>Der Subnetzmanager nennt LID {} für {}, aber dort antwortet ein anderer Port.</translation>
    </message>
    <message>
        <source>No port of this fabric has the GUID {}. It must be a port&apos;s GUID, not a node&apos;s.</source>
        <translation>Kein Port dieser Fabric hat die GUID {}. Es muss die GUID eines Ports sein, nicht die eines Knotens.</translation>
    </message>
    <message>
        <source>The local port does not answer. If the fabric is protected by an M_Key, give the key file.</source>
        <translation>Der lokale Port antwortet nicht. Ist die Fabric durch einen M_Key geschützt, geben Sie die Schlüsseldatei an.</translation>
    </message>
    <message>
        <source>Nothing answers at LID {}. Check the LID, and that the local port is active.</source>
        <translation>Unter LID {} antwortet nichts. Prüfen Sie die LID und ob der lokale Port aktiv ist.</translation>
    </message>
    <message>
        <source>{} has no LID. Start a subnet manager, such as opensm.</source>
        <translation>{} hat keine LID. Starten Sie einen Subnetzmanager, etwa opensm.</translation>
    </message>
    <message>
        <source>{} does not answer at LID {}.</source>
        <translation>{} antwortet nicht unter LID {}.</translation>
    </message>
    <message>
        <source>LID {} no longer belongs to {}: {} answers there.</source>
        <translation>LID {} gehört nicht mehr zu {}: Dort antwortet {}.</translation>
    </message>
    <message>
        <source>The FEC mode of {} can be read only by SMP, and it answers none.</source>
        <translation>Der FEC-Modus von {} lässt sich nur per SMP lesen, und das Gerät beantwortet keine.</translation>
    </message>
    <message>
        <source>{} has no LID, so no route leads to it. Start a subnet manager.</source>
        <translation>{} hat keine LID, daher führt keine Route dorthin. Starten Sie einen Subnetzmanager.</translation>
    </message>
    <message>
        <source>The route to {} runs in a loop through {}.</source>
        <translation>Die Route nach {} läuft in einer Schleife über {}.</translation>
    </message>
    <message>
        <source>The route to {} leaves by {}, whose peer does not answer.</source>
        <translation>Die Route nach {} führt über {}, dessen Gegenstelle nicht antwortet.</translation>
    </message>
    <message>
        <source>The route to {} leaves by {}, which is down.</source>
        <translation>Die Route nach {} führt über {}, doch dieser Port ist down.</translation>
    </message>
    <message>
        <source>The route to {} ends at {} instead.</source>
        <translation>Die Route nach {} endet stattdessen bei {}.</translation>
    </message>
    <message>
        <source>The forwarding table of {} could not be read.</source>
        <translation>Die Forwarding-Tabelle von {} konnte nicht gelesen werden.</translation>
    </message>
    <message>
        <source>{} has no route to {} (LID {}).</source>
        <translation>{} hat keine Route nach {} (LID {}).</translation>
    </message>
    <message>
        <source>The fabric could not be read to the end. Check that the adapter&apos;s port is up and that a subnet manager runs.</source>
        <translation>Die Fabric konnte nicht vollständig gelesen werden. Prüfen Sie, ob der Port des Adapters up ist und ein Subnetzmanager läuft.</translation>
    </message>
    <message>
        <source>{} port {} cannot send SMPs, as is usual on a virtual function. Discover through the subnet administrator instead.</source>
        <translation>{} Port {} kann keine SMPs senden, wie bei einer Virtual Function üblich. Nutzen Sie zur Erkennung stattdessen den Subnetzadministrator.</translation>
    </message>
    <message>
        <source>{} port {} does not answer SMPs. If the fabric is protected by an M_Key, give the key file, or start a subnet manager to discover through.</source>
        <translation>{} Port {} antwortet nicht auf SMPs. Ist die Fabric durch einen M_Key geschützt, geben Sie die Schlüsseldatei an, oder starten Sie einen Subnetzmanager, über den die Erkennung laufen kann.</translation>
    </message>
    <message>
        <source>No subnet manager answers on {} port {}, and without SMPs only a manager can describe the fabric. Start one, such as opensm.</source>
        <translation>An {} Port {} antwortet kein Subnetzmanager, und ohne SMPs kann nur ein solcher die Fabric beschreiben. Starten Sie einen, etwa opensm.</translation>
    </message>
    <message>
        <source>{} port {}</source>
        <translation>{} Port {}</translation>
    </message>
    <message>
        <source>{}, line {}: the section {} has no column {}. Use the file as ibdiagnet wrote it.</source>
        <translation>{}, Zeile {}: Der Abschnitt {} hat keine Spalte {}. Verwenden Sie die Datei so, wie ibdiagnet sie geschrieben hat.</translation>
    </message>
    <message>
        <source>left out, as it has {} values for the {} columns of {}</source>
        <translation>ausgelassen, da sie {} Werte für die {} Spalten von {} hat</translation>
    </message>
    <message>
        <source>{} is not a whole number within its range</source>
        <translation>{} ist keine ganze Zahl im zulässigen Bereich</translation>
    </message>
    <message>
        <source>left out, as it names no node or port of the fabric</source>
        <translation>ausgelassen, da sie keinen Knoten oder Port der Fabric nennt</translation>
    </message>
    <message>
        <source>left out, as it is in no section</source>
        <translation>ausgelassen, da sie in keinem Abschnitt steht</translation>
    </message>
    <message>
        <source>the section {} has no end, so the file is incomplete</source>
        <translation>der Abschnitt {} hat kein Ende, die Datei ist also unvollständig</translation>
    </message>
    <message>
        <source>a second section {} is left out</source>
        <translation>ein zweiter Abschnitt {} wird ausgelassen</translation>
    </message>
    <message>
        <source>the date is not understood, so the file&apos;s own is used</source>
        <translation>das Datum ist unverständlich, daher gilt das der Datei</translation>
    </message>
    <message>
        <source>left out, as {} is a node of another type elsewhere</source>
        <translation>ausgelassen, da {} an anderer Stelle ein Knoten anderen Typs ist</translation>
    </message>
    <message>
        <source>left out, as port {} of {} already has another link</source>
        <translation>ausgelassen, da Port {} von {} schon einen anderen Link hat</translation>
    </message>
    <message>
        <source>{} has more than the limit of {} ports.</source>
        <translation>{} überschreitet die Grenze von {} Ports.</translation>
    </message>
    <message>
        <source>{} describes no node that could be read.</source>
        <translation>{} beschreibt keinen lesbaren Knoten.</translation>
    </message>
    <message>
        <source>{} is empty.</source>
        <translation>{} ist leer.</translation>
    </message>
    <message>
        <source>The host list names more than the limit of {} hosts.</source>
        <translation>Die Hostliste überschreitet die Grenze von {} Hosts.</translation>
    </message>
    <message>
        <source>&quot;{}&quot; in the host list is not a number or a rising range like 001-064.</source>
        <translation>„{}“ in der Hostliste ist weder eine Zahl noch ein aufsteigender Bereich wie 001-064.</translation>
    </message>
    <message>
        <source>The host list has brackets with no number in them.</source>
        <translation>Die Hostliste enthält Klammern ohne Zahl.</translation>
    </message>
    <message>
        <source>The brackets of &quot;{}&quot; in the host list do not match.</source>
        <translation>Die Klammern von „{}“ in der Hostliste passen nicht zusammen.</translation>
    </message>
    <message>
        <source>The host list has a name longer than the limit of {} characters.</source>
        <translation>Ein Name in der Hostliste überschreitet die Grenze von {} Zeichen.</translation>
    </message>
    <message>
        <source>{}, line {}: {}</source>
        <translation>{}, Zeile {}: {}</translation>
    </message>
    <message>
        <source>not understood and left out: {}</source>
        <translation>nicht verstanden und ausgelassen: {}</translation>
    </message>
    <message>
        <source>left out, as it is not a GUID and a name like 0x0002c90000000100 &quot;leaf1&quot;</source>
        <translation>ausgelassen, da sie nicht aus GUID und Name besteht wie 0x0002c90000000100 &quot;leaf1&quot;</translation>
    </message>
    <message>
        <source>A node name map cannot hold the name &quot;{}&quot;. Choose another.</source>
        <translation>Eine Node-Name-Map kann den Namen „{}“ nicht aufnehmen. Wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>a second record for {}; its links are added to the first</source>
        <translation>ein zweiter Eintrag für {}; seine Links werden dem ersten hinzugefügt</translation>
    </message>
    <message>
        <source>the link&apos;s width or speed is missing or unknown</source>
        <translation>Breite oder Geschwindigkeit des Links fehlt oder ist unbekannt</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not a port from 0 to 254, a range such as 1-10 or a list such as 1,4,8</source>
        <translation>„{}“ ist kein Port von 0 bis 254, kein Bereich wie 1-10 und keine Liste wie 1,4,8</translation>
    </message>
    <message>
        <source>the port range {} runs backwards</source>
        <translation>der Portbereich {} läuft rückwärts</translation>
    </message>
    <message>
        <source>, block {}</source>
        <translation>, Block {}</translation>
    </message>
    <message>
        <source>{:.1f}% of the link</source>
        <translation>{:.1f}% des Links</translation>
    </message>
    <message>
        <source>about {:.1f}% of the link lost</source>
        <translation>etwa {:.1f}% des Links verloren</translation>
    </message>
    <message>
        <source>after a gap</source>
        <translation>nach einer Lücke</translation>
    </message>
    <message>
        <source>There are no samples to export.</source>
        <translation>Es gibt keine Messwerte zum Exportieren.</translation>
    </message>
    <message>
        <source>Switches: {}, adapters: {}, routers: {}, aggregation nodes: {}, links: {}</source>
        <translation>Switches: {}, Adapter: {}, Router: {}, Aggregationsknoten: {}, Links: {}</translation>
    </message>
    <message>
        <source>(another device has this GUID too)</source>
        <translation>(ein anderes Gerät hat dieselbe GUID)</translation>
    </message>
    <message>
        <source>(peer unknown)</source>
        <translation>(Gegenstelle unbekannt)</translation>
    </message>
    <message>
        <source>no LID</source>
        <translation>keine LID</translation>
    </message>
    <message>
        <source>LID {}</source>
        <translation>LID {}</translation>
    </message>
    <message>
        <source>{} is not an ibscope recording.</source>
        <translation>{} ist keine ibscope-Aufzeichnung.</translation>
    </message>
    <message>
        <source>{} is a recording of format {}, and this ibscope reads up to format {}. Open it with a newer one.</source>
        <translation>{} ist eine Aufzeichnung im Format {}, dieses ibscope liest aber nur bis Format {}. Öffnen Sie sie mit einer neueren Version.</translation>
    </message>
    <message>
        <source>{} has been replaced by another file. Open it again.</source>
        <translation>{} wurde durch eine andere Datei ersetzt. Öffnen Sie sie erneut.</translation>
    </message>
    <message>
        <source>{} is not an ibscope recording, or its beginning is damaged.</source>
        <translation>{} ist keine ibscope-Aufzeichnung, oder ihr Anfang ist beschädigt.</translation>
    </message>
    <message>
        <source>{} is damaged beyond reading.</source>
        <translation>{} ist so beschädigt, dass sich nichts lesen lässt.</translation>
    </message>
    <message>
        <source>{0} was left in the middle of a write. Copy it and {0}-journal to a folder where you may write, and open the copy.</source>
        <translation>{0} wurde mitten im Schreiben unterbrochen. Kopieren Sie die Datei und {0}-journal in ein Verzeichnis mit Schreibrecht und öffnen Sie die Kopie.</translation>
    </message>
    <message>
        <source>There is no room for more of {}: the disk is full, or a quota or size limit is reached.</source>
        <translation>Für {} ist kein Platz mehr: Der Datenträger ist voll, oder eine Quota oder Größengrenze ist erreicht.</translation>
    </message>
    <message>
        <source>{} was moved or deleted while it was being written.</source>
        <translation>{} wurde während des Schreibens verschoben oder gelöscht.</translation>
    </message>
    <message>
        <source>Cannot write {}: {}.</source>
        <translation>{} lässt sich nicht schreiben: {}.</translation>
    </message>
    <message>
        <source>Only the peaks of that time are left: samples are held from {} on. To keep all of them, record.</source>
        <translation>Aus dieser Zeit sind nur die Spitzenwerte übrig: Messwerte liegen ab {} vor. Um alle zu behalten, zeichnen Sie auf.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>There is nothing to save yet.</source>
        <translation>Es gibt noch nichts zu speichern.</translation>
    </message>
    <message>
        <source>{} exists already.</source>
        <translation>{} existiert bereits.</translation>
    </message>
    <message>
        <source>{} The recording has stopped, and what it holds can be opened.</source>
        <translation>{} Die Aufzeichnung wurde beendet; ihr bisheriger Inhalt lässt sich öffnen.</translation>
    </message>
    <message>
        <source>{} is not an ordinary file, so it cannot hold a recording.</source>
        <translation>{} ist keine reguläre Datei und kann daher keine Aufzeichnung aufnehmen.</translation>
    </message>
    <message>
        <source>More of {} is damaged.</source>
        <translation>Weitere Teile von {} sind beschädigt.</translation>
    </message>
    <message>
        <source>A version of the topology in {} is damaged; an earlier one stands in for it.</source>
        <translation>Eine Version der Topologie in {} ist beschädigt; eine frühere ersetzt sie.</translation>
    </message>
    <message>
        <source>Some samples from {} to {} in {} are damaged, and show as missing.</source>
        <translation>Einige Messwerte von {} bis {} in {} sind beschädigt und erscheinen als fehlend.</translation>
    </message>
    <message>
        <source>{} is cut short: the end of the recording is missing.</source>
        <translation>{} ist abgeschnitten: Das Ende der Aufzeichnung fehlt.</translation>
    </message>
    <message>
        <source>The list of contents of {} is damaged, so part of the recording is missing.</source>
        <translation>Das Inhaltsverzeichnis von {} ist beschädigt, daher fehlt ein Teil der Aufzeichnung.</translation>
    </message>
    <message>
        <source>{} is damaged or cut short, and nothing in it can be read.</source>
        <translation>{} ist beschädigt oder abgeschnitten, und nichts darin ist lesbar.</translation>
    </message>
    <message>
        <source>{} runs {}, not InfiniBand.</source>
        <translation>{} läuft mit {}, nicht mit InfiniBand.</translation>
    </message>
    <message>
        <source>{} is Omni-Path, not InfiniBand.</source>
        <translation>{} ist Omni-Path, nicht InfiniBand.</translation>
    </message>
    <message>
        <source>{} does not describe its ports in sysfs.</source>
        <translation>{} beschreibt seine Ports nicht in sysfs.</translation>
    </message>
    <message>
        <source>{} only carries the management packets of {}. Choose that.</source>
        <translation>{} überträgt nur die Management-Pakete von {}. Wählen Sie diesen Adapter.</translation>
    </message>
    <message>
        <source>This host has no InfiniBand adapter. Use --ssh HOST to reach one, or --demo to try a simulated fabric.</source>
        <translation>Dieser Host hat keinen InfiniBand-Adapter. Mit --ssh HOST erreichen Sie einen, mit --demo testen Sie eine simulierte Fabric.</translation>
    </message>
    <message>
        <source>There is no {}: this host has no RDMA device.</source>
        <translation>{} nicht gefunden: Dieser Host hat kein RDMA-Gerät.</translation>
    </message>
    <message>
        <source>There is no {}. This host has: {}.</source>
        <translation>{} nicht gefunden. Dieser Host hat: {}.</translation>
    </message>
    <message>
        <source>{} {}</source>
        <translation>{} {}</translation>
    </message>
    <message>
        <source>No permission to use {}: /dev/infiniband/umad* is for root by default. Add --agent-command &apos;sudo -n ibscope-agent&apos;, or give your group access with a udev rule.</source>
        <translation>Keine Berechtigung für {}: /dev/infiniband/umad* ist standardmäßig root vorbehalten. Ergänzen Sie --agent-command &apos;sudo -n ibscope-agent&apos; oder geben Sie Ihrer Gruppe per udev-Regel Zugriff.</translation>
    </message>
    <message>
        <source>{}, line {}: expected a key, or a port GUID and a key. Write hexadecimal keys with 0x.</source>
        <translation>{}, Zeile {}: Erwartet wird ein Schlüssel oder eine Port-GUID mit Schlüssel. Schreiben Sie hexadezimale Schlüssel mit 0x.</translation>
    </message>
    <message>
        <source>{}, line {}: an earlier line gives another key for the same ports.</source>
        <translation>{}, Zeile {}: Eine frühere Zeile nennt für dieselben Ports einen anderen Schlüssel.</translation>
    </message>
    <message>
        <source>{} holds no key.</source>
        <translation>{} enthält keinen Schlüssel.</translation>
    </message>
    <message>
        <source>{} has no P_Key at index {}.</source>
        <translation>{} hat keinen P_Key an Index {}.</translation>
    </message>
    <message>
        <source>{} cannot send subnet management packets.</source>
        <translation>{} kann keine Subnetzmanagement-Pakete senden.</translation>
    </message>
    <message>
        <source>{} is not in the partition that this port needs.</source>
        <translation>{} ist nicht in der Partition, die dieser Port benötigt.</translation>
    </message>
    <message>
        <source>{} refused a packet: {}.</source>
        <translation>{} hat ein Paket abgelehnt: {}.</translation>
    </message>
    <message>
        <source>The adapter {} has gone away: it was reset, or its driver was unloaded. Polling goes on when it is back.</source>
        <translation>Der Adapter {} ist verschwunden: Er wurde zurückgesetzt, oder sein Treiber wurde entladen. Die Abfrage läuft weiter, sobald er zurück ist.</translation>
    </message>
    <message>
        <source>{} is down. Check its cable, or choose another port with -C and -P.</source>
        <translation>{} ist down. Prüfen Sie das Kabel oder wählen Sie mit -C und -P einen anderen Port.</translation>
    </message>
    <message>
        <source>No subnet manager has set up {}, so counters cannot be read. Start one, such as opensm.</source>
        <translation>Kein Subnetzmanager hat {} eingerichtet, daher lassen sich keine Zähler lesen. Starten Sie einen, etwa opensm.</translation>
    </message>
    <message>
        <source>No subnet manager is running. Ports that have a LID are still read; new ones get none until you start one, such as opensm.</source>
        <translation>Es läuft kein Subnetzmanager. Ports mit LID werden weiter gelesen; neue erhalten erst eine, wenn Sie einen Subnetzmanager wie opensm starten.</translation>
    </message>
    <message>
        <source>The request names a port that this fabric does not have.</source>
        <translation>Die Anfrage nennt einen Port, den diese Fabric nicht hat.</translation>
    </message>
    <message>
        <source>{} does not answer, so nothing was reset.</source>
        <translation>{} antwortet nicht, daher wurde nichts zurückgesetzt.</translation>
    </message>
    <message>
        <source>{} cannot reset all ports at once, so nothing was reset.</source>
        <translation>{} kann nicht alle Ports auf einmal zurücksetzen, daher wurde nichts zurückgesetzt.</translation>
    </message>
    <message>
        <source>Only counters of {} can be reset, so nothing was.</source>
        <translation>Nur Zähler von {} lassen sich zurücksetzen, daher wurde nichts zurückgesetzt.</translation>
    </message>
    <message>
        <source>{} has none of the chosen counters of {}, so nothing was reset.</source>
        <translation>{} hat keinen der gewählten Zähler von {}, daher wurde nichts zurückgesetzt.</translation>
    </message>
    <message>
        <source>These counters of {} cannot be reset without the others, so nothing was.</source>
        <translation>Diese Zähler von {} lassen sich nicht ohne die anderen zurücksetzen, daher wurde nichts zurückgesetzt.</translation>
    </message>
    <message>
        <source>The reset was cancelled after {} of {} writes.</source>
        <translation>Der Reset wurde nach {} von {} Schreibzugriffen abgebrochen.</translation>
    </message>
    <message>
        <source>{} of {} could not be read, so it was not reset.</source>
        <translation>{} von {} konnte nicht gelesen werden und wurde daher nicht zurückgesetzt.</translation>
    </message>
    <message>
        <source>A sample counts from 1 to {} quantities.</source>
        <translation>Ein Sample zählt 1 bis {} Messgrößen.</translation>
    </message>
    <message>
        <source>A sample&apos;s interval must be at least one tick.</source>
        <translation>Das Intervall eines Samples muss mindestens einen Tick betragen.</translation>
    </message>
    <message>
        <source>The device of {} is already running a sample of ours. Stop that one first.</source>
        <translation>Auf dem Gerät von {} läuft bereits ein eigenes Sample. Stoppen Sie dieses zuerst.</translation>
    </message>
    <message>
        <source>{} cannot take hardware samples.</source>
        <translation>{} unterstützt keine Hardware-Samples.</translation>
    </message>
    <message>
        <source>{} does not answer.</source>
        <translation>{} antwortet nicht.</translation>
    </message>
    <message>
        <source>Someone else is running a sample on the device of {}. Try again when it has ended.</source>
        <translation>Auf dem Gerät von {} läuft ein fremdes Sample. Versuchen Sie es nach dessen Ende erneut.</translation>
    </message>
    <message>
        <source>Someone else started a sample on the device of {} first.</source>
        <translation>Jemand anderes hat auf dem Gerät von {} zuerst ein Sample gestartet.</translation>
    </message>
    <message>
        <source>The sample on {} never ended.</source>
        <translation>Das Sample an {} ist nie zu Ende gegangen.</translation>
    </message>
    <message>
        <source>Someone else&apos;s sample has replaced the result on {}.</source>
        <translation>Ein fremdes Sample hat das Ergebnis an {} ersetzt.</translation>
    </message>
    <message>
        <source>valid</source>
        <translation>gültig</translation>
    </message>
    <message>
        <source>saturated</source>
        <translation>gesättigt</translation>
    </message>
    <message>
        <source>reset</source>
        <translation>zurückgesetzt</translation>
    </message>
    <message>
        <source>Writes to the fabric are switched off, so nothing was changed.</source>
        <translation>Schreibzugriffe auf die Fabric sind ausgeschaltet, daher wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Nothing was written to {}: {}</source>
        <translation>Auf {} wurde nichts geschrieben: {}</translation>
    </message>
    <message>
        <source>Nothing was written to {}: its LID has just changed. Try again.</source>
        <translation>Auf {} wurde nichts geschrieben: Die LID hat sich gerade geändert. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>{} refused the write (status {:#06x}).</source>
        <translation>{} hat den Schreibzugriff abgelehnt (Status {:#06x}).</translation>
    </message>
    <message>
        <source>The adapter could not send the write to {}.</source>
        <translation>Der Adapter konnte den Schreibzugriff nicht an {} senden.</translation>
    </message>
    <message>
        <source>{} did not confirm the write. It may have taken effect: read the port again to see.</source>
        <translation>{} hat den Schreibzugriff nicht bestätigt. Er kann dennoch gewirkt haben: Lesen Sie den Port zur Kontrolle erneut.</translation>
    </message>
    <message>
        <source>Markers cannot be added to a recording that is open for reading.</source>
        <translation>Einer zum Lesen geöffneten Aufzeichnung lassen sich keine Marker hinzufügen.</translation>
    </message>
    <message>
        <source>There is no live source to record.</source>
        <translation>Es gibt keine Live-Quelle zum Aufzeichnen.</translation>
    </message>
    <message>
        <source>The simulated adapter is a virtual function and cannot send SMPs.</source>
        <translation>Der simulierte Adapter ist eine Virtual Function und kann keine SMPs senden.</translation>
    </message>
    <message>
        <source>The simulated adapter sends nothing without a global route header.</source>
        <translation>Der simulierte Adapter sendet nichts ohne Global Route Header.</translation>
    </message>
    <message>
        <source>The simulated adapter refused a MAD with a wrong first hop, queue pair or transaction id.</source>
        <translation>Der simulierte Adapter hat ein MAD mit falschem ersten Hop, falschem Queue Pair oder falscher Transaktions-ID abgelehnt.</translation>
    </message>
    <message>
        <source>The topology has no nodes to simulate.</source>
        <translation>Die Topologie hat keine Knoten zum Simulieren.</translation>
    </message>
    <message>
        <source>The topology has {} switches; the simulator takes at most {}.</source>
        <translation>Die Topologie hat {} Switches; der Simulator unterstützt höchstens {}.</translation>
    </message>
    <message>
        <source>The topology needs {} LIDs, and a subnet has only 49151.</source>
        <translation>Die Topologie benötigt {} LIDs, ein Subnetz hat aber nur 49151.</translation>
    </message>
    <message>
        <source>There is no scenario &quot;{}&quot;. Choose demo, busy, legacy or fat-tree:HOSTS.</source>
        <translation>Es gibt kein Szenario „{}“. Wählen Sie demo, busy, legacy oder fat-tree:HOSTS.</translation>
    </message>
    <message>
        <source>&quot;{}&quot; needs a number of hosts from 2 to {}, as in fat-tree:2048.</source>
        <translation>„{}“ benötigt eine Hostanzahl von 2 bis {}, wie in fat-tree:2048.</translation>
    </message>
    <message>
        <source>The simulated adapter has gone.</source>
        <translation>Der simulierte Adapter ist verschwunden.</translation>
    </message>
    <message>
        <source>{} takes no value.</source>
        <translation>{} erwartet keinen Wert.</translation>
    </message>
    <message>
        <source>Unknown option -{}. See --help.</source>
        <translation>Unbekannte Option -{}. Siehe --help.</translation>
    </message>
    <message>
        <source>{} could mean any of {}.</source>
        <translation>{} ist mehrdeutig. Möglich sind {}.</translation>
    </message>
    <message>
        <source>{} needs a value: {}.</source>
        <translation>{} benötigt einen Wert: {}.</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not a whole number from {} to {}.</source>
        <translation>„{}“ ist keine ganze Zahl von {} bis {}.</translation>
    </message>
    <message>
        <source>The value is empty.</source>
        <translation>Der Wert ist leer.</translation>
    </message>
    <message>
        <source>The source is already {}. Give only one of --ssh, --demo, --simulate and --open.</source>
        <translation>Die Quelle ist bereits {}. Geben Sie nur eine der Optionen --ssh, --demo, --simulate und --open an.</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not one of auto, directed and sa.</source>
        <translation>„{}“ ist keiner der Werte auto, directed und sa.</translation>
    </message>
    <message>
        <source>The adapter to use (default: the first with an active InfiniBand port)</source>
        <translation>Der zu verwendende Adapter (Standard: der erste mit aktivem InfiniBand-Port)</translation>
    </message>
    <message>
        <source>The adapter&apos;s port</source>
        <translation>Der Port des Adapters</translation>
    </message>
    <message>
        <source>Use the adapter of another host, through ibscope-agent</source>
        <translation>Den Adapter eines anderen Hosts verwenden, über ibscope-agent</translation>
    </message>
    <message>
        <source>How to start the agent, such as &quot;sudo -n ibscope-agent&quot;</source>
        <translation>Startbefehl des Agenten, etwa &quot;sudo -n ibscope-agent&quot;</translation>
    </message>
    <message>
        <source>A simulated cluster with traffic and a few faults</source>
        <translation>Ein simulierter Cluster mit Verkehr und einigen Störungen</translation>
    </message>
    <message>
        <source>Simulate a named scenario, fat-tree:HOSTS or a topology file</source>
        <translation>Ein benanntes Szenario, fat-tree:HOSTS oder eine Topologiedatei simulieren</translation>
    </message>
    <message>
        <source>The simulation&apos;s seed (default: 1)</source>
        <translation>Der Seed der Simulation (Standard: 1)</translation>
    </message>
    <message>
        <source>Run the simulation&apos;s clock as fast as it can go</source>
        <translation>Die Uhr der Simulation so schnell wie möglich laufen lassen</translation>
    </message>
    <message>
        <source>Names for nodes (default: the map that the diagnostics read)</source>
        <translation>Namen für Knoten (Standard: die Map der Diagnosetools)</translation>
    </message>
    <message>
        <source>M_Keys: one for all ports, or lines of GUID and key</source>
        <translation>M_Keys: einer für alle Ports oder Zeilen mit GUID und Schlüssel</translation>
    </message>
    <message>
        <source>CC_Keys, in the same form</source>
        <translation>CC_Keys, in derselben Form</translation>
    </message>
    <message>
        <source>The P_Key index for queries (default: the default partition&apos;s)</source>
        <translation>Der P_Key-Index für Abfragen (Standard: der der Standardpartition)</translation>
    </message>
    <message>
        <source>The service level for queries (default: 0, or the path&apos;s)</source>
        <translation>Das Service Level für Abfragen (Standard: 0 oder das des Pfads)</translation>
    </message>
    <message>
        <source>auto, directed (SMPs) or sa (the subnet administrator)</source>
        <translation>auto, directed (SMPs) oder sa (der Subnetzadministrator)</translation>
    </message>
    <message>
        <source>-C, -P, --pkey-index and --service-level are for an adapter, but the source is {}.</source>
        <translation>-C, -P, --pkey-index und --service-level gelten für einen Adapter, die Quelle ist aber {}.</translation>
    </message>
    <message>
        <source>--seed and --fast are for a simulation. Add --demo or --simulate.</source>
        <translation>--seed und --fast gelten für eine Simulation. Ergänzen Sie --demo oder --simulate.</translation>
    </message>
    <message>
        <source>the local adapter</source>
        <translation>lokaler Adapter</translation>
    </message>
    <message>
        <source>The file does not say which port is the local one. Give a LID or a GUID.</source>
        <translation>Die Datei gibt nicht an, welcher Port der lokale ist. Geben Sie eine LID oder eine GUID an.</translation>
    </message>
    <message>
        <source>No port in the file has LID {}.</source>
        <translation>Kein Port in der Datei hat LID {}.</translation>
    </message>
    <message>
        <source>No port in the file has the GUID {}.</source>
        <translation>Kein Port in der Datei hat die GUID {}.</translation>
    </message>
    <message>
        <source>A file holds neither keys nor a device&apos;s own sums over all its ports.</source>
        <translation>Eine Datei enthält weder Schlüssel noch die geräteeigenen Summen über alle Ports.</translation>
    </message>
    <message>
        <source>The file has no such port.</source>
        <translation>Die Datei enthält keinen solchen Port.</translation>
    </message>
    <message>
        <source>The file holds no {} for {}.</source>
        <translation>Die Datei enthält {} für {} nicht.</translation>
    </message>
    <message>
        <source>A file holds no forwarding tables. Trace the route on the live fabric.</source>
        <translation>Eine Datei enthält keine Forwarding-Tabellen. Verfolgen Sie die Route in der Live-Fabric.</translation>
    </message>
    <message>
        <source>Resets and samples need a live fabric, not a file.</source>
        <translation>Resets und Samples erfordern eine Live-Fabric, keine Datei.</translation>
    </message>
    <message>
        <source>The file holds no fabric yet.</source>
        <translation>Die Datei enthält noch keine Fabric.</translation>
    </message>
    <message>
        <source>No node is called {}. Type a name, GUID, LID or host list, and then a colon and port numbers.</source>
        <translation>Kein Knoten heißt {}. Geben Sie Name, GUID, LID oder Hostliste ein, danach einen Doppelpunkt und Portnummern.</translation>
    </message>
    <message>
        <source>{} has no linked port.</source>
        <translation>{} hat keinen Port mit Link.</translation>
    </message>
    <message>
        <source>{} has no port {}. Its ports are 1 to {}.</source>
        <translation>{} hat keinen Port {}. Vorhanden sind die Ports 1 bis {}.</translation>
    </message>
    <message>
        <source>{} has no uplinks: it is at the top of the fabric.</source>
        <translation>{} hat keine Uplinks: Der Switch liegt auf der obersten Ebene der Fabric.</translation>
    </message>
    <message>
        <source>This is more than {} MiB, too much for the clipboard. Export it to a file.</source>
        <translation>Das sind mehr als {} MiB, zu viel für die Zwischenablage. Exportieren Sie es in eine Datei.</translation>
    </message>
    <message>
        <source>{} has no port {}</source>
        <translation>{} hat keinen Port {}</translation>
    </message>
    <message>
        <source>A group is watched on at most {} ports at once. Select fewer.</source>
        <translation>Eine Gruppe lässt sich an höchstens {} Ports gleichzeitig beobachten. Wählen Sie weniger aus.</translation>
    </message>
    <message>
        <source>There is no display. Run &quot;ibscope --ssh HOST&quot; on your workstation to see this host&apos;s fabric, or use ibscope-cli here.</source>
        <translation>Es gibt kein Display. Führen Sie &quot;ibscope --ssh HOST&quot; auf Ihrem Arbeitsplatzrechner aus, um die Fabric dieses Hosts zu sehen, oder verwenden Sie hier ibscope-cli.</translation>
    </message>
    <message>
        <source>{} is in use by this window. Choose another name.</source>
        <translation>{} wird von diesem Fenster verwendet. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>From one sweep to the next (default: 1 s, longer on large fabrics)</source>
        <translation>Abstand der Sweeps (Standard: 1 s, bei großen Fabrics länger)</translation>
    </message>
    <message>
        <source>Narrow every page to these hosts, such as gpu[001-064]</source>
        <translation>Alle Seiten auf diese Hosts eingrenzen, etwa gpu[001-064]</translation>
    </message>
    <message>
        <source>Error thresholds (default: the file that the diagnostics read)</source>
        <translation>Fehlerschwellwerte (Standard: die Datei der Diagnosetools)</translation>
    </message>
    <message>
        <source>Memory for the history, in MiB (default: 1024)</source>
        <translation>Speicher für den Verlauf, in MiB (Standard: 1024)</translation>
    </message>
    <message>
        <source>The history that a simulation starts with (default: 5m for the demo)</source>
        <translation>Der Verlauf, mit dem eine Simulation beginnt (Standard: 5m für die Demo)</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>Diese Hilfe anzeigen</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>Die Version anzeigen</translation>
    </message>
    <message>
        <source>A window shows one source, and &quot;{}&quot; would be a second.</source>
        <translation>Ein Fenster zeigt eine Quelle, und „{}“ wäre eine zweite.</translation>
    </message>
    <message>
        <source>--head-start is for a simulation. Add --demo or --simulate.</source>
        <translation>--head-start gilt für eine Simulation. Ergänzen Sie --demo oder --simulate.</translation>
    </message>
    <message>
        <source>Bit error rate about {3:.1e} ({0} in {1} at {2}); the limit is {4:.0e}.</source>
        <translation>Bitfehlerrate etwa {3:.1e} ({0} in {1} bei {2}); der Grenzwert ist {4:.0e}.</translation>
    </message>
    <message>
        <source>Full on the way there: {}.</source>
        <translation>Auf dem Weg dorthin voll ausgelastet: {}.</translation>
    </message>
    <message>
        <source>{}: {}.</source>
        <translation>{}: {}.</translation>
    </message>
    <message>
        <source>{:.0f} ticks/s</source>
        <translation>{:.0f} ticks/s</translation>
    </message>
    <message>
        <source>{} waits an estimated {} of the time.</source>
        <translation>{} wartet geschätzt {} der Zeit.</translation>
    </message>
    <message>
        <source>{} keeps waiting to send.</source>
        <translation>{} muss immer wieder mit dem Senden warten.</translation>
    </message>
    <message>
        <source>Ports held up: {}. The worst: {}</source>
        <translation>Ausgebremste Ports: {}. Am stärksten betroffen: {}</translation>
    </message>
    <message>
        <source>{} has discarded packets because the port was not active.</source>
        <translation>{} hat Pakete verworfen, weil der Port nicht aktiv war.</translation>
    </message>
    <message>
        <source>{} has discarded packets because they are larger than the peer&apos;s MTU.</source>
        <translation>{} hat Pakete verworfen, weil sie größer als die MTU der Gegenstelle sind.</translation>
    </message>
    <message>
        <source>{} has discarded packets because they stayed too long in the switch.</source>
        <translation>{} hat Pakete verworfen, weil sie zu lange im Switch lagen.</translation>
    </message>
    <message>
        <source>{} has discarded packets because the peer takes no data.</source>
        <translation>{} hat Pakete verworfen, weil die Gegenstelle keine Daten annimmt.</translation>
    </message>
    <message>
        <source>adapter port {}</source>
        <translation>Adapter-Port {}</translation>
    </message>
    <message>
        <source>{} unpacks to more than the limit of {} MiB for a recording of its size on this computer, and is not read any further.</source>
        <translation>{} überschreitet entpackt die Grenze von {} MiB, die auf diesem Rechner für eine Aufzeichnung dieser Größe gilt, und wird nicht weiter gelesen.</translation>
    </message>
    <message>
        <source>Too many quantities: {} samples at most {} at once.</source>
        <translation>Zu viele Größen: {} erfasst höchstens {} gleichzeitig.</translation>
    </message>
    <message>
        <source>The agent of {} is version {} (protocol {}), and this is version {} (protocol {}).</source>
        <translation>Der Agent von {} hat die Version {} (Protokoll {}), dieses Programm die Version {} (Protokoll {}).</translation>
    </message>
    <message>
        <source>{} Upgrade ibscope-agent on that host.</source>
        <translation>{} Aktualisieren Sie ibscope-agent auf jenem Host.</translation>
    </message>
    <message>
        <source>{} Upgrade ibscope on this computer.</source>
        <translation>{} Aktualisieren Sie ibscope auf diesem Rechner.</translation>
    </message>
    <message>
        <source>The agent is version {}, which does not know this request. Upgrade it.</source>
        <translation>Der Agent hat die Version {}, die diese Anfrage nicht kennt. Aktualisieren Sie ihn.</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not the id of a finding. `ibscope-cli check --format json` gives the ids.</source>
        <translation>„{}“ ist keine ID eines Befunds. `ibscope-cli check --format json` nennt die IDs.</translation>
    </message>
    <message>
        <source>A finding of the kind {} cannot be accepted. Errors, flaps, congestion and what cannot be seen are never how a fabric should be.</source>
        <translation>Ein Befund der Art {} lässt sich nicht akzeptieren. Fehler, Flattern, Stau und was nicht zu sehen ist gehören nie zum Sollzustand einer Fabric.</translation>
    </message>
    <message>
        <source>{} stands for several findings. Accept each by its own id, or the whole fabric.</source>
        <translation>{} steht für mehrere Befunde. Akzeptieren Sie jeden über seine eigene ID, oder die ganze Fabric.</translation>
    </message>
    <message>
        <source>Nothing was accepted, since no finding has the id {}. It may have ended or been accepted.</source>
        <translation>Nichts wurde akzeptiert, da kein Befund die ID {} hat. Er kann beendet oder schon akzeptiert sein.</translation>
    </message>
    <message>
        <source>Reseat and clean both ends, set a baseline for the cable and watch. If the errors go on, replace it.</source>
        <translation>Stecken Sie beide Enden neu und reinigen Sie sie, setzen Sie eine Baseline für das Kabel und beobachten Sie es. Halten die Fehler an, ersetzen Sie es.</translation>
    </message>
    <message>
        <source>Ports that once carried traffic are down: {}.</source>
        <translation>Ports, die früher Verkehr trugen, sind ausgefallen: {}.</translation>
    </message>
    <message>
        <source>Their error counters show no fault.</source>
        <translation>Ihre Fehlerzähler zeigen keine Störung.</translation>
    </message>
    <message>
        <source>Nothing, if their hosts are switched off or their cables were removed.</source>
        <translation>Nichts, wenn ihre Hosts ausgeschaltet sind oder ihre Kabel entfernt wurden.</translation>
    </message>
    <message>
        <source>{} is down, and its counters point to a failed link.</source>
        <translation>{} ist ausgefallen, und die Zähler deuten auf einen defekten Link.</translation>
    </message>
    <message>
        <source>If a cable is plugged in there, reseat or replace it.</source>
        <translation>Steckt dort ein Kabel, stecken Sie es neu oder ersetzen Sie es.</translation>
    </message>
    <message>
        <source>No restart of either end was seen that would explain this.</source>
        <translation>An keinem Ende war ein Neustart zu sehen, der das erklären würde.</translation>
    </message>
    <message>
        <source>This host&apos;s own link is down, at {}.</source>
        <translation>Der eigene Link dieses Hosts ist ausgefallen, an {}.</translation>
    </message>
    <message>
        <source>Nothing is known of the rest of the fabric.</source>
        <translation>Über den Rest der Fabric ist nichts bekannt.</translation>
    </message>
    <message>
        <source>It was last seen to lead to {}.</source>
        <translation>Zuletzt führte er zu {}.</translation>
    </message>
    <message>
        <source>Check this host&apos;s cable, and the switch port that it leads to.</source>
        <translation>Prüfen Sie das Kabel dieses Hosts und den Switch-Port, zu dem es führt.</translation>
    </message>
    <message>
        <source>This host is only a limited member of the default partition.</source>
        <translation>Dieser Host ist nur eingeschränktes Mitglied der Standardpartition.</translation>
    </message>
    <message>
        <source>Its port has the P_Key 0x7fff and not 0xffff, so only full members can answer it.</source>
        <translation>Sein Port hat den P_Key 0x7fff und nicht 0xffff, daher können ihm nur volle Mitglieder antworten.</translation>
    </message>
    <message>
        <source>Ports that did not answer: {}.</source>
        <translation>Ports ohne Antwort: {}.</translation>
    </message>
    <message>
        <source>Make this host&apos;s port a full member of the default partition, in the manager&apos;s partition file.</source>
        <translation>Machen Sie den Port dieses Hosts in der Partitionsdatei des Managers zum vollen Mitglied der Standardpartition.</translation>
    </message>
    <message>
        <source>Nothing, if the host is switched off. Otherwise check its cable.</source>
        <translation>Nichts, wenn der Host ausgeschaltet ist. Prüfen Sie sonst sein Kabel.</translation>
    </message>
    <message>
        <source>The host&apos;s other links are up, so it is running.</source>
        <translation>Die anderen Links des Hosts stehen, er läuft also.</translation>
    </message>
    <message>
        <source>It has run at {} before.</source>
        <translation>Er lief schon einmal mit {}.</translation>
    </message>
    <message>
        <source>One end no longer has that rate enabled. Check the settings of both ports.</source>
        <translation>An einem Ende ist diese Rate nicht mehr freigegeben. Prüfen Sie die Einstellungen beider Ports.</translation>
    </message>
    <message>
        <source>It went down {} ago.</source>
        <translation>Zeit seit dem Ausfall: {}.</translation>
    </message>
    <message>
        <source>It was up at an earlier look, and was found down {} ago.</source>
        <translation>Bei einem früheren Blick stand er. Zeit, seit der Ausfall bemerkt wurde: {}.</translation>
    </message>
    <message>
        <source>Check that the cable is seated at both ends and that both are powered.</source>
        <translation>Prüfen Sie, ob das Kabel an beiden Enden fest sitzt und beide Geräte Strom haben.</translation>
    </message>
    <message>
        <source>Check its power and its cables.</source>
        <translation>Prüfen Sie seine Stromversorgung und seine Kabel.</translation>
    </message>
    <message>
        <source>Further switches that are out of reach: {}.</source>
        <translation>Weitere unerreichbare Switches: {}.</translation>
    </message>
    <message>
        <source>{} is cabled but has no LID.</source>
        <translation>{} ist verkabelt, hat aber keine LID.</translation>
    </message>
    <message>
        <source>Without one, the switch cannot be managed or asked for its counters.</source>
        <translation>Ohne sie lässt sich der Switch weder verwalten noch nach seinen Zählern fragen.</translation>
    </message>
    <message>
        <source>Without one, the port can carry no traffic.</source>
        <translation>Ohne sie kann der Port keinen Verkehr tragen.</translation>
    </message>
    <message>
        <source>Ports and switches that have one: {}.</source>
        <translation>Ports und Switches, die eine haben: {}.</translation>
    </message>
    <message>
        <source>The subnet manager has not configured it. Look for its GUID in the manager&apos;s log.</source>
        <translation>Der Subnetzmanager hat ihn nicht konfiguriert. Suchen Sie seine GUID im Protokoll des Managers.</translation>
    </message>
    <message>
        <source>{} is {}, usually {}.</source>
        <translation>{} ist {}, üblich ist {}.</translation>
    </message>
    <message>
        <source>It is too early to tell whether this is a fault.</source>
        <translation>Ob dies eine Störung ist, lässt sich noch nicht sagen.</translation>
    </message>
    <message>
        <source>{} If it is meant to be so, accept it.</source>
        <translation>{} Ist es so gewollt, akzeptieren Sie es.</translation>
    </message>
    <message>
        <source>{} If it is meant to be so, accept it: `ibscope-cli accept {}`.</source>
        <translation>{} Ist es so gewollt, akzeptieren Sie es: `ibscope-cli accept {}`.</translation>
    </message>
    <message>
        <source>{}: {} grew by at least {} in {}, and was cleared meanwhile.</source>
        <translation>{}: {} stieg um mindestens {} in {} und wurde zwischendurch gelöscht.</translation>
    </message>
    <message>
        <source>{} or more</source>
        <translation>{} oder mehr</translation>
    </message>
    <message>
        <source>{} (its two widths differ)</source>
        <translation>{} (seine beiden Breiten weichen ab)</translation>
    </message>
    <message>
        <source>Error counters are unreliable at {}.</source>
        <translation>Die Fehlerzähler sind unzuverlässig an {}.</translation>
    </message>
    <message>
        <source>Nothing. Where the two widths of a counter differ, the greater plausible value counts.</source>
        <translation>Nichts. Weichen die beiden Breiten eines Zählers ab, gilt der größere plausible Wert.</translation>
    </message>
    <message>
        <source>{}: {} holds a number that no link can have counted.</source>
        <translation>{}: {} enthält eine Zahl, die kein Link gezählt haben kann.</translation>
    </message>
    <message>
        <source>Only some ports were read here. Check the whole fabric to find the silent ones.</source>
        <translation>Hier wurden nur einige Ports gelesen. Prüfen Sie die ganze Fabric, um die stummen zu finden.</translation>
    </message>
    <message>
        <source>Its link is Active, yet LID {} gave no error counters for {}.</source>
        <translation>Sein Link ist Active, doch LID {} lieferte {} lang keine Fehlerzähler.</translation>
    </message>
    <message>
        <source>The link is up.</source>
        <translation>Der Link steht.</translation>
    </message>
    <message>
        <source>Devices of both models reach {} on other links.</source>
        <translation>Geräte beider Modelle erreichen auf anderen Links {}.</translation>
    </message>
    <message>
        <source>Look for a missing or dead cable.</source>
        <translation>Suchen Sie nach einem fehlenden oder defekten Kabel.</translation>
    </message>
    <message>
        <source>{} has no way to the rest of the fabric.</source>
        <translation>{} hat keinen Weg zum Rest der Fabric.</translation>
    </message>
    <message>
        <source>Switches in its part of the fabric: {}.</source>
        <translation>Switches in seinem Teil der Fabric: {}.</translation>
    </message>
    <message>
        <source>Like switches that have {}: {} of {}.</source>
        <translation>Gleichartige Switches, die {} haben: {} von {}.</translation>
    </message>
    <message>
        <source>No like switch has {}, but their cabling has places for that many.</source>
        <translation>Kein gleichartiger Switch hat {}, doch ihre Verkabelung hat Platz für so viele.</translation>
    </message>
    <message>
        <source>Its ports that are down where uplinks belong: {}.</source>
        <translation>Seine ausgefallenen Ports, an die Uplinks gehören: {}.</translation>
    </message>
    <message>
        <source>A switch seems to be missing at {}.</source>
        <translation>An {} scheint ein Switch zu fehlen.</translation>
    </message>
    <message>
        <source>The same ports are down on every switch above its place, between those of other switches: {}.</source>
        <translation>An jedem Switch über seinem Platz sind dieselben Ports ausgefallen, zwischen denen anderer Switches: {}.</translation>
    </message>
    <message>
        <source>Check the power and the cables of the switch that these ports lead to.</source>
        <translation>Prüfen Sie Stromversorgung und Kabel des Switches, zu dem diese Ports führen.</translation>
    </message>
    <message>
        <source>Did not answer</source>
        <translation>Keine Antwort</translation>
    </message>
    <message>
        <source>the device behind {}</source>
        <translation>das Gerät hinter {}</translation>
    </message>
    <message>
        <source>the old fabric</source>
        <translation>die alte Fabric</translation>
    </message>
    <message>
        <source>the new fabric</source>
        <translation>die neue Fabric</translation>
    </message>
    <message>
        <source>The comparison is incomplete: {} is seen from {}, whose link is down.</source>
        <translation>Der Vergleich ist unvollständig: {} wird von {} aus gesehen, dessen Link ausgefallen ist.</translation>
    </message>
    <message>
        <source>The comparison is incomplete: the file of {} could not be read in full.</source>
        <translation>Der Vergleich ist unvollständig: Die Datei für {} ließ sich nicht ganz lesen.</translation>
    </message>
    <message>
        <source>The comparison is incomplete: only a part of {} is in sight. That part is unchanged.</source>
        <translation>Der Vergleich ist unvollständig: {} ist nur zum Teil zu sehen. Dieser Teil ist unverändert.</translation>
    </message>
    <message>
        <source>Nothing was accepted. {}</source>
        <translation>Nichts wurde akzeptiert. {}</translation>
    </message>
    <message>
        <source>Port: {}/{} (absent)</source>
        <translation>Port: {}/{} (fehlt)</translation>
    </message>
    <message>
        <source>Errors: {}, warnings: {}, notes: {}.</source>
        <translation>Fehler: {}, Warnungen: {}, Hinweise: {}.</translation>
    </message>
    <message>
        <source>{} of {} ports answered.</source>
        <translation>{} von {} Ports antworteten.</translation>
    </message>
    <message>
        <source>Watched for {}.</source>
        <translation>Beobachtet: {}.</translation>
    </message>
    <message>
        <source>This is a first look, so what was already missing may not show.</source>
        <translation>Dies ist ein erster Blick; was schon vorher fehlte, zeigt sich vielleicht nicht.</translation>
    </message>
    <message>
        <source>No fabric is in sight: contact with it is lost.</source>
        <translation>Keine Fabric in Sicht: Der Kontakt ist verloren.</translation>
    </message>
    <message>
        <source>No fabric is in sight: this host&apos;s own link is down.</source>
        <translation>Keine Fabric in Sicht: Der eigene Link dieses Hosts ist ausgefallen.</translation>
    </message>
    <message>
        <source>No fabric is in sight: there is no link between two known nodes.</source>
        <translation>Keine Fabric in Sicht: Es gibt keinen Link zwischen zwei bekannten Knoten.</translation>
    </message>
    <message>
        <source>No fabric is in sight: no other node answers.</source>
        <translation>Keine Fabric in Sicht: Kein anderer Knoten antwortet.</translation>
    </message>
    <message>
        <source>Lines of the file that could not be read: {}.</source>
        <translation>Nicht lesbare Zeilen der Datei: {}.</translation>
    </message>
    <message>
        <source>Part of the recording is damaged and could not be read.</source>
        <translation>Ein Teil der Aufzeichnung ist beschädigt und ließ sich nicht lesen.</translation>
    </message>
    <message>
        <source>Only part of the fabric is in view.</source>
        <translation>Nur ein Teil der Fabric ist zu sehen.</translation>
    </message>
    <message>
        <source>Links that lead to an unknown device: {}.</source>
        <translation>Links, die zu einem unbekannten Gerät führen: {}.</translation>
    </message>
    <message>
        <source>There are no counters, so only the links were checked.</source>
        <translation>Es gibt keine Zähler, daher wurden nur die Links geprüft.</translation>
    </message>
    <message>
        <source>Linked ports that were not read: {}.</source>
        <translation>Verbundene Ports, die nicht gelesen wurden: {}.</translation>
    </message>
    <message>
        <source>One sweep shows totals, not their growth.</source>
        <translation>Ein Sweep zeigt Summen, nicht ihren Zuwachs.</translation>
    </message>
    <message>
        <source>A dump shows totals, and their growth for only a moment.</source>
        <translation>Ein Dump zeigt Summen, und ihren Zuwachs nur für einen Augenblick.</translation>
    </message>
    <message>
        <source>The watch is too short to rule out slow errors, flaps and congestion, which takes {} and {} sweeps.</source>
        <translation>Die Beobachtung ist zu kurz, um seltene Fehler, Flattern und Stau auszuschließen; das braucht {} und {} Sweeps.</translation>
    </message>
    <message>
        <source>Notes that need a longer watch: {}.</source>
        <translation>Hinweise, die eine längere Beobachtung brauchen: {}.</translation>
    </message>
    <message>
        <source>The driver of {} port {} refuses SMPs. On a virtual function that is usual: discover through the subnet administrator instead. Otherwise the port may be protected by an M_Key: give the key file.</source>
        <translation>Der Treiber von {} Port {} lehnt SMPs ab. Bei einer virtuellen Funktion ist das üblich: Erkennen Sie die Fabric stattdessen über den Subnetzadministrator. Andernfalls kann der Port durch einen M_Key geschützt sein: Geben Sie die Schlüsseldatei an.</translation>
    </message>
    <message>
        <source>{} can no longer be reached, since the switches on the way to it have gone.</source>
        <translation>{} ist nicht mehr erreichbar, da die Switches auf dem Weg dorthin verschwunden sind.</translation>
    </message>
    <message>
        <source>The clock was set by {}.</source>
        <translation>Die Uhr wurde um {} verstellt.</translation>
    </message>
    <message>
        <source>The disk could not keep up, so the recording has a gap. Sweeps left out: {}.</source>
        <translation>Die Platte kam nicht nach, daher hat die Aufzeichnung eine Lücke. Ausgelassene Sweeps: {}.</translation>
    </message>
    <message>
        <source>The fabric was accepted as it is.</source>
        <translation>Die Fabric wurde so akzeptiert, wie sie ist.</translation>
    </message>
    <message>
        <source>The change at {} was accepted.</source>
        <translation>Die Änderung an {} wurde akzeptiert.</translation>
    </message>
    <message>
        <source>the 64-bit {} of {} is unreliable and is not used: no link can have counted {}</source>
        <translation>der 64-Bit-Zähler {} von {} ist unzuverlässig und wird nicht verwendet: kein Link kann {} gezählt haben</translation>
    </message>
    <message>
        <source>the section that ends here has no start, and is left out</source>
        <translation>der Abschnitt, der hier endet, hat keinen Anfang und wird ausgelassen</translation>
    </message>
    <message>
        <source>the file ends before its INDEX_TABLE, so it is incomplete</source>
        <translation>die Datei endet vor ihrer INDEX_TABLE und ist daher unvollständig</translation>
    </message>
    <message>
        <source>the section {} is missing or empty, so the file is incomplete</source>
        <translation>der Abschnitt {} fehlt oder ist leer, die Datei ist daher unvollständig</translation>
    </message>
    <message>
        <source>skipped, as it describes no node or link: {}</source>
        <translation>übersprungen, da weder Knoten noch Link beschrieben wird: {}</translation>
    </message>
    <message>
        <source>{} (likewise line {} and {} more)</source>
        <translation>{} (ebenso Zeile {} und {} weitere)</translation>
    </message>
    <message>
        <source>{} (likewise line {})</source>
        <translation>{} (ebenso Zeile {})</translation>
    </message>
    <message>
        <source>the device behind port {} of {} did not answer ibnetdiscover</source>
        <translation>das Gerät hinter Port {} von {} hat ibnetdiscover nicht geantwortet</translation>
    </message>
    <message>
        <source>{} has no record of its own, so the file is incomplete</source>
        <translation>{} hat keinen eigenen Eintrag, die Datei ist daher unvollständig</translation>
    </message>
    <message>
        <source>the record of {} lacks links, so the file is incomplete</source>
        <translation>dem Eintrag von {} fehlen Links, die Datei ist daher unvollständig</translation>
    </message>
    <message>
        <source>port {} of {} has no line of its own, so the file is incomplete</source>
        <translation>Port {} von {} hat keine eigene Zeile, die Datei ist daher unvollständig</translation>
    </message>
    <message>
        <source>link down</source>
        <translation>Link ausgefallen</translation>
    </message>
    <message>
        <source>widths differ</source>
        <translation>Breiten weichen ab</translation>
    </message>
    <message>
        <source>LID unknown</source>
        <translation>LID unbekannt</translation>
    </message>
    <message>
        <source>The disk cannot keep up. Sweeps are left out of the recording until it has caught up.</source>
        <translation>Die Platte kommt nicht nach. Bis sie aufgeholt hat, fehlen Sweeps in der Aufzeichnung.</translation>
    </message>
    <message>
        <source>Recording to {}.</source>
        <translation>Aufzeichnung nach {}.</translation>
    </message>
    <message>
        <source>Another program has locked {0}. Until it lets go, samples are saved in {0}-pending, which belongs to the recording.</source>
        <translation>Ein anderes Programm hat {0} gesperrt. Bis zur Freigabe werden die Messwerte in {0}-pending gespeichert, das zur Aufzeichnung gehört.</translation>
    </message>
    <message>
        <source>The disk fell so far behind that the recording has stopped. What it holds can be opened.</source>
        <translation>Die Platte fiel so weit zurück, dass die Aufzeichnung beendet wurde. Ihr bisheriger Inhalt lässt sich öffnen.</translation>
    </message>
    <message>
        <source>A record of the fabric&apos;s state in {} is damaged.</source>
        <translation>Ein Eintrag zum Zustand der Fabric in {} ist beschädigt.</translation>
    </message>
    <message>
        <source>Cannot open {}: its kernel module is not loaded. Run modprobe ib_umad.</source>
        <translation>{} lässt sich nicht öffnen: Das Kernelmodul ist nicht geladen. Führen Sie modprobe ib_umad aus.</translation>
    </message>
    <message>
        <source>Cannot open {}: the kernel has no management device for it in {}.</source>
        <translation>{} lässt sich nicht öffnen: Der Kernel hat dafür kein Verwaltungsgerät in {}.</translation>
    </message>
    <message>
        <source>Cannot open {}: {} does not exist. In a container, pass that device in.</source>
        <translation>{} lässt sich nicht öffnen: {} existiert nicht. Reichen Sie das Gerät in einem Container hinein.</translation>
    </message>
    <message>
        <source>Cannot open {}: its device is {}, and libibumad reaches only the first {}. Choose another port with -C and -P, or install a newer rdma-core.</source>
        <translation>{} lässt sich nicht öffnen: Das Gerät ist {}, und libibumad erreicht nur die ersten {}. Wählen Sie mit -C und -P einen anderen Port, oder installieren Sie ein neueres rdma-core.</translation>
    </message>
    <message>
        <source>Cannot open {}: {}.</source>
        <translation>{} lässt sich nicht öffnen: {}.</translation>
    </message>
    <message>
        <source>{} is already open, and under ibsim-run a program can open it only once.</source>
        <translation>{} ist schon geöffnet, und unter ibsim-run kann ein Programm es nur einmal öffnen.</translation>
    </message>
    <message>
        <source>{}</source>
        <translation>{}</translation>
    </message>
    <message>
        <source>{} is up but not active, so counters cannot be read. Check that a subnet manager, such as opensm, runs.</source>
        <translation>{} steht, ist aber nicht aktiv, daher lassen sich keine Zähler lesen. Prüfen Sie, ob ein Subnetzmanager wie opensm läuft.</translation>
    </message>
    <message>
        <source>unreliable</source>
        <translation>unzuverlässig</translation>
    </message>
    <message>
        <source>damaged</source>
        <translation>beschädigt</translation>
    </message>
    <message>
        <source>Baseline for {}</source>
        <translation>Baseline für {}</translation>
    </message>
    <message>
        <source>Nothing was accepted, since the fabric is not in sight.</source>
        <translation>Nichts wurde akzeptiert, da die Fabric nicht in Sicht ist.</translation>
    </message>
    <message>
        <source>The acceptance could not be saved. {}</source>
        <translation>Das Akzeptierte ließ sich nicht speichern. {}</translation>
    </message>
    <message>
        <source>What the fabric should be could not be recalled. {}</source>
        <translation>Der Sollzustand der Fabric ließ sich nicht laden. {}</translation>
    </message>
    <message>
        <source>The fabric cannot be remembered for later runs. {}</source>
        <translation>Die Fabric lässt sich nicht für spätere Läufe merken. {}</translation>
    </message>
    <message>
        <source>Where the expected fabric is kept (default: ~/.local/state/ibscope)</source>
        <translation>Wo der Sollzustand der Fabric abgelegt wird (Standard: </translation>
    </message>
    <message>
        <source>--state is for an adapter or an agent, but the source is {}.</source>
        <translation>--state gilt für einen Adapter oder einen Agenten, die Quelle ist aber {}.</translation>
    </message>
    <message>
        <source>{} was written by a newer ibscope.</source>
        <translation>{} wurde von einem neueren ibscope geschrieben.</translation>
    </message>
    <message>
        <source>{} is damaged. Restore it or delete it.</source>
        <translation>{} ist beschädigt. Stellen Sie die Datei wieder her oder löschen Sie sie.</translation>
    </message>
    <message>
        <source>Another program keeps {} locked.</source>
        <translation>Ein anderes Programm hält {} gesperrt.</translation>
    </message>
    <message>
        <source>The fabric cannot be remembered, since HOME is not set. Name a folder with --state.</source>
        <translation>Die Fabric lässt sich nicht merken, da HOME nicht gesetzt ist. Nennen Sie mit --state einen Ordner.</translation>
    </message>
    <message>
        <source>Names not in the fabric: {}, the first being {}.</source>
        <translation>Namen, die es in der Fabric nicht gibt: {}, als erster {}.</translation>
    </message>
    <message>
        <source>The threshold on {} was not checked, since no port has a value.</source>
        <translation>Der Schwellwert für {} wurde nicht geprüft, da kein Port einen Wert hat.</translation>
    </message>
    <message>
        <source>Look whether the devices support it.</source>
        <translation>Prüfen Sie, ob die Geräte dies unterstützen.</translation>
    </message>
    <message>
        <source>The threshold on {} was not checked on every port, since some have no value.</source>
        <translation>Der Schwellwert für {} wurde nicht an jedem Port geprüft, da einige keinen Wert haben.</translation>
    </message>
    <message>
        <source>Watch for longer, or look whether the devices answer.</source>
        <translation>Beobachten Sie länger, oder prüfen Sie, ob die Geräte antworten.</translation>
    </message>
    <message>
        <source>{} has been below {} at {}.</source>
        <translation>{} lag unter {} an {}.</translation>
    </message>
    <message>
        <source>{} has been above {} at {}.</source>
        <translation>{} lag über {} an {}.</translation>
    </message>
    <message>
        <source>This threshold is from your thresholds file.</source>
        <translation>Dieser Schwellwert stammt aus Ihrer Schwellwertdatei.</translation>
    </message>
    <message>
        <source>{} reached {}.</source>
        <translation>{} erreichte {}.</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not a metric. Spell it as the column of an export.</source>
        <translation>„{}“ ist keine Messgröße. Schreiben Sie sie wie die Spalte eines Exports.</translation>
    </message>
    <message>
        <source>A congestion log cannot have a threshold, since reading it clears its count of events.</source>
        <translation>Ein Congestion-Log kann keinen Schwellwert haben, da das Lesen seinen Ereigniszähler löscht.</translation>
    </message>
    <message>
        <source>expected a number after {}, such as wait_share&gt;0.2.</source>
        <translation>nach {} wird eine Zahl erwartet, etwa wait_share&gt;0.2.</translation>
    </message>
    <message>
        <source>SL {}</source>
        <translation>SL {}</translation>
    </message>
    <message>
        <source>{}pkt/s</source>
        <translation>{}pkt/s</translation>
    </message>
    <message>
        <source>{}ticks/s</source>
        <translation>{}ticks/s</translation>
    </message>
    <message>
        <source>Load, wait and errors</source>
        <translation>Last, Warten und Fehler</translation>
    </message>
    <message>
        <source>Error counters</source>
        <translation>Fehlerzähler</translation>
    </message>
    <message>
        <source>Traffic counters</source>
        <translation>Verkehrszähler</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Gesendet</translation>
    </message>
    <message>
        <source>Data sent, as a share of the link&apos;s payload rate.</source>
        <translation>Gesendete Daten, als Anteil an der Nutzdatenrate des Links.</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>Empfangen</translation>
    </message>
    <message>
        <source>Data received, as a share of the link&apos;s payload rate.</source>
        <translation>Empfangene Daten, als Anteil an der Nutzdatenrate des Links.</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>The share of the link lost to waiting for credits, estimated from PortXmitWait. A lower bound where the length of the device&apos;s tick is not known.</source>
        <translation>Der Anteil des Links, der durch Warten auf Credits verloren geht, geschätzt aus PortXmitWait. Eine Untergrenze, wenn die Länge des Ticks unbekannt ist.</translation>
    </message>
    <message>
        <source>Error rate</source>
        <translation>Fehlerrate</translation>
    </message>
    <message>
        <source>The growth of all error counters in a second.</source>
        <translation>Der Zuwachs aller Fehlerzähler in einer Sekunde.</translation>
    </message>
    <message>
        <source>New errors</source>
        <translation>Neue Fehler</translation>
    </message>
    <message>
        <source>The growth of all error counters since the baseline.</source>
        <translation>Der Zuwachs aller Fehlerzähler seit der Baseline.</translation>
    </message>
    <message>
        <source>The sum over all lanes or service levels.</source>
        <translation>Die Summe über alle Lanes oder Service Levels.</translation>
    </message>
    <message>
        <source>&lt;{:.1f}%</source>
        <translation>&lt;{:.1f} %</translation>
    </message>
    <message>
        <source>{}%</source>
        <translation>{}%</translation>
    </message>
    <message>
        <source>{} is changing on many devices. The further changes of this round are not listed.</source>
        <translation>{} ändert sich an vielen Geräten. Die weiteren Änderungen dieser Runde werden nicht aufgeführt.</translation>
    </message>
    <message>
        <source>{} and other devices of its model ignore queries that may need a {}. A wrong key raises traps, so the rest are not asked for a day, or until you give other keys.</source>
        <translation>{} und andere Geräte dieses Modells ignorieren Anfragen, die vielleicht einen {} brauchen. Ein falscher Schlüssel löst Traps aus; daher werden die übrigen einen Tag lang nicht gefragt, oder bis Sie andere Schlüssel angeben.</translation>
    </message>
    <message>
        <source>{} has no value over time.</source>
        <translation>{} hat keinen zeitlichen Verlauf.</translation>
    </message>
    <message>
        <source>That takes too much memory.</source>
        <translation>Das braucht zu viel Speicher.</translation>
    </message>
    <message>
        <source>That part of the recording is damaged.</source>
        <translation>Dieser Teil der Aufzeichnung ist beschädigt.</translation>
    </message>
    <message>
        <source>A part of {} unpacks to more than the limit of {} MiB for a recording of its size on this computer, and is left out.</source>
        <translation>Ein Teil von {} ergibt entpackt mehr als die Grenze von {} MiB für eine Aufzeichnung dieser Größe auf diesem Rechner und wird ausgelassen.</translation>
    </message>
    <message>
        <source>The recording holds no fabric yet.</source>
        <translation>Die Aufzeichnung enthält noch keine Fabric.</translation>
    </message>
    <message>
        <source>Do not read congestion settings, FEC and the like from every device in the background</source>
        <translation>Staueinstellungen, FEC und Ähnliches nicht im Hintergrund von jedem Gerät lesen</translation>
    </message>
    <message>
        <source>not polled</source>
        <translation>nicht abgefragt</translation>
    </message>
    <message>
        <source>lower bound</source>
        <translation>Untergrenze</translation>
    </message>
    <message>
        <source>{} holds no samples.</source>
        <translation>{} enthält keine Messwerte.</translation>
    </message>
    <message>
        <source>not in this fabric</source>
        <translation>nicht in dieser Fabric</translation>
    </message>
    <message>
        <source>waiting for the fabric</source>
        <translation>wartet auf die Fabric</translation>
    </message>
    <message>
        <source>{}, before</source>
        <translation>{}, vorher</translation>
    </message>
    <message>
        <source>{}, {} earlier</source>
        <translation>{}, {} früher</translation>
    </message>
    <message>
        <source>{}, {} later</source>
        <translation>{}, {} später</translation>
    </message>
    <message>
        <source>{}, after</source>
        <translation>{}, nachher</translation>
    </message>
    <message>
        <source>{} in {}</source>
        <translation>{} in {}</translation>
    </message>
    <message>
        <source>opening the recording</source>
        <translation>Aufzeichnung wird geöffnet</translation>
    </message>
    <message>
        <source>not in this recording</source>
        <translation>nicht in dieser Aufzeichnung</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>Min</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>p95</source>
        <translation>p95</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>Max</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Erster</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Letzter</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Covers</source>
        <translation>Umfasst</translation>
    </message>
    <message>
        <source>{} from {}</source>
        <translation>{} ab {}</translation>
    </message>
    <message>
        <source>nothing in this range</source>
        <translation>nichts in diesem Zeitraum</translation>
    </message>
    <message>
        <source>Counter or property</source>
        <translation>Zähler oder Eigenschaft</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Enabled up to</source>
        <translation>Aktiviert bis</translation>
    </message>
    <message>
        <source>Reed-Solomon FEC</source>
        <translation>Reed-Solomon-FEC</translation>
    </message>
    <message>
        <source>Device ID</source>
        <translation>Geräte-ID</translation>
    </message>
    <message>
        <source>Congestion control</source>
        <translation>Congestion Control</translation>
    </message>
    <message>
        <source>not read by then</source>
        <translation>bis dahin nicht gelesen</translation>
    </message>
    <message>
        <source>In the victim mask</source>
        <translation>In der Victim-Maske</translation>
    </message>
    <message>
        <source>In the credit mask</source>
        <translation>In der Credit-Maske</translation>
    </message>
    <message>
        <source>Delay table entry {}</source>
        <translation>Eintrag {} der Verzögerungstabelle</translation>
    </message>
    <message>
        <source>The commonest of those read</source>
        <translation>Die häufigsten unter den gelesenen</translation>
    </message>
    <message>
        <source>The usual ones</source>
        <translation>Die üblichen</translation>
    </message>
    <message>
        <source>{}, and {} more</source>
        <translation>{} und {} weitere</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Switches</translation>
    </message>
    <message>
        <source>Adapter ports</source>
        <translation>Adapter-Ports</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Such as</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Usually</source>
        <translation>Üblich</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Hier</translation>
    </message>
    <message>
        <source>The first {} devices; Export has all</source>
        <translation>Die ersten {} Geräte; der Export enthält alle</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwellwert</translation>
    </message>
    <message>
        <source>Packet size</source>
        <translation>Paketgröße</translation>
    </message>
    <message>
        <source>Marking rate</source>
        <translation>Markierungsrate</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>uncertain</source>
        <translation>unsicher</translation>
    </message>
    <message>
        <source>not marked valid</source>
        <translation>nicht als gültig markiert</translation>
    </message>
    <message>
        <source>SL</source>
        <translation>SL</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Timer</translation>
    </message>
    <message>
        <source>Increase</source>
        <translation>Erhöhung</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Trigger</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Index</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Shift</translation>
    </message>
    <message>
        <source>Multiplier</source>
        <translation>Faktor</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Verzögerung</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Alter</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>From LID</source>
        <translation>Von LID</translation>
    </message>
    <message>
        <source>To LID</source>
        <translation>Nach LID</translation>
    </message>
    <message>
        <source>Local QP</source>
        <translation>Lokales QP</translation>
    </message>
    <message>
        <source>Remote QP</source>
        <translation>Remote-QP</translation>
    </message>
    <message>
        <source>Service type</source>
        <translation>Diensttyp</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>≥ {}</source>
        <translation>≥ {}</translation>
    </message>
    <message>
        <source>{} ms</source>
        <translation>{} ms</translation>
    </message>
    <message>
        <source>{} d</source>
        <translation>{} d</translation>
    </message>
    <message>
        <source>Aggregation node</source>
        <translation>Aggregationsknoten</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Switch</translation>
    </message>
    <message>
        <source>Router</source>
        <translation>Router</translation>
    </message>
    <message>
        <source>Host adapter</source>
        <translation>Host-Adapter</translation>
    </message>
    <message>
        <source>port down</source>
        <translation>Port ausgefallen</translation>
    </message>
    <message>
        <source>read {} earlier</source>
        <translation>{} früher gelesen</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Menge</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Rate</translation>
    </message>
    <message>
        <source>Since baseline</source>
        <translation>Seit Baseline</translation>
    </message>
    <message>
        <source>Port {}</source>
        <translation>Port {}</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>Eigenschaft</translation>
    </message>
    <message>
        <source>This end</source>
        <translation>Dieses Ende</translation>
    </message>
    <message>
        <source>Peer</source>
        <translation>Gegenstelle</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Node GUID</source>
        <translation>Knoten-GUID</translation>
    </message>
    <message>
        <source>{}, claimed by another device too</source>
        <translation>{}, auch von einem anderen Gerät beansprucht</translation>
    </message>
    <message>
        <source>System image GUID</source>
        <translation>System-Image-GUID</translation>
    </message>
    <message>
        <source>Vendor ID</source>
        <translation>Hersteller-ID</translation>
    </message>
    <message>
        <source>Port GUID</source>
        <translation>Port-GUID</translation>
    </message>
    <message>
        <source>LID</source>
        <translation>LID</translation>
    </message>
    <message>
        <source>LMC</source>
        <translation>LMC</translation>
    </message>
    <message>
        <source>Capability mask</source>
        <translation>Capability-Maske</translation>
    </message>
    <message>
        <source>Counter capabilities</source>
        <translation>Zählerfunktionen</translation>
    </message>
    <message>
        <source>Further counter capabilities</source>
        <translation>Weitere Zählerfunktionen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>Ports</translation>
    </message>
    <message>
        <source>Physical state</source>
        <translation>Physischer Status</translation>
    </message>
    <message>
        <source>Active width and speed</source>
        <translation>Aktive Breite und Geschw.</translation>
    </message>
    <message>
        <source>Best enabled</source>
        <translation>Maximal aktiviert</translation>
    </message>
    <message>
        <source>Payload rate</source>
        <translation>Nutzdatenrate</translation>
    </message>
    <message>
        <source>{} Gb/s</source>
        <translation>{} Gb/s</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>{} saturated</source>
        <translation>{} gesättigt</translation>
    </message>
    <message>
        <source>{} without a reply</source>
        <translation>{} ohne Antwort</translation>
    </message>
    <message>
        <source>{} unsupported</source>
        <translation>{} nicht unterstützt</translation>
    </message>
    <message>
        <source>{} unreliable or damaged</source>
        <translation>{} unzuverlässig oder beschädigt</translation>
    </message>
    <message>
        <source>{} whose widths differ</source>
        <translation>{} mit abweichenden Breiten</translation>
    </message>
    <message>
        <source>{} of {}</source>
        <translation>{} von {}</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Device&apos;s sum at {}</source>
        <translation>Gerätesumme um {}</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Ticks</source>
        <translation>Ticks</translation>
    </message>
    <message>
        <source>Estimated loss</source>
        <translation>Gesch. Verlust</translation>
    </message>
    <message>
        <source>Hop</source>
        <translation>Hop</translation>
    </message>
    <message>
        <source>Leaves by</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Arrives at</source>
        <translation>Eingang</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Link</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Last</translation>
    </message>
    <message>
        <source>Wait ticks</source>
        <translation>Warte-Ticks</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Busiest ports</source>
        <translation>Höchste Last</translation>
    </message>
    <message>
        <source>Most stalled ports</source>
        <translation>Größter Stau</translation>
    </message>
    <message>
        <source>In words</source>
        <translation>Klartext</translation>
    </message>
    <message>
        <source>Adapter</source>
        <translation>Adapter</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>Up, but no subnet manager has set it up</source>
        <translation>Up, aber von keinem Subnetzmanager eingerichtet</translation>
    </message>
    <message>
        <source>Down: check the cable</source>
        <translation>Down: Kabel prüfen</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>--attach takes one folder, and no other option.</source>
        <translation>--attach nimmt einen Ordner und keine weitere Option.</translation>
    </message>
    <message>
        <source>You may not use the collector of {0}. Ask to be put in the group that &quot;ls -ld {0}&quot; shows, and log in again.</source>
        <translation>Sie dürfen den Collector von {0} nicht nutzen. Lassen Sie sich in die Gruppe aufnehmen, die &quot;ls -ld {0}&quot; zeigt, und melden Sie sich neu an.</translation>
    </message>
    <message>
        <source>No collector is running in {}. Start it, or read its archive there with --open.</source>
        <translation>In {} läuft kein Collector. Starten Sie ihn, oder lesen Sie sein Archiv dort mit --open.</translation>
    </message>
    <message>
        <source>Cannot reach the collector of {}: {}.</source>
        <translation>Der Collector von {} ist nicht erreichbar: {}.</translation>
    </message>
    <message>
        <source>The socket in {} does not answer as a collector does.</source>
        <translation>Der Socket in {} antwortet nicht wie ein Collector.</translation>
    </message>
    <message>
        <source>squeue printed a job that cannot be read: {}</source>
        <translation>squeue gab einen Job aus, der sich nicht lesen lässt: {}</translation>
    </message>
    <message>
        <source>squeue gave no answer. {}</source>
        <translation>squeue gab keine Antwort. {}</translation>
    </message>
    <message>
        <source>squeue failed: {}</source>
        <translation>squeue schlug fehl: {}</translation>
    </message>
    <message>
        <source>squeue did not print the format that it was asked for.</source>
        <translation>squeue gab nicht das verlangte Format aus.</translation>
    </message>
    <message>
        <source>Cannot run {}: {}.</source>
        <translation>{} lässt sich nicht ausführen: {}.</translation>
    </message>
    <message>
        <source>{} printed more than {} bytes, and was stopped.</source>
        <translation>{} gab mehr als {} Byte aus und wurde beendet.</translation>
    </message>
    <message>
        <source>{} was stopped.</source>
        <translation>{} wurde beendet.</translation>
    </message>
    <message>
        <source>{} took more than {} s, and was stopped.</source>
        <translation>{} brauchte mehr als {} s und wurde beendet.</translation>
    </message>
    <message>
        <source>Jobs that may be filling the link: {}.</source>
        <translation>Jobs, die den Link füllen könnten: {}.</translation>
    </message>
    <message>
        <source>Jobs at the root: {}.</source>
        <translation>Jobs an der Wurzel: {}.</translation>
    </message>
    <message>
        <source>Jobs among the victims: {}.</source>
        <translation>Betroffene Jobs: {}.</translation>
    </message>
    <message>
        <source>The cables of {} and {} are crossed.</source>
        <translation>Die Kabel von {} und {} sind vertauscht.</translation>
    </message>
    <message>
        <source>Swap the two cables at one end.</source>
        <translation>Tauschen Sie die beiden Kabel an einem Ende.</translation>
    </message>
    <message>
        <source>Cabled to the wrong leaf: {}.</source>
        <translation>Am falschen Leaf angeschlossen: {}.</translation>
    </message>
    <message>
        <source>Move each cable to where it belongs.</source>
        <translation>Stecken Sie jedes Kabel an seinen Platz.</translation>
    </message>
    <message>
        <source>{} is cabled to {}, and belongs on {}, which is on the rail {}.</source>
        <translation>{} ist an {} angeschlossen und gehört an {}, das zur Rail {} gehört.</translation>
    </message>
    <message>
        <source>{} has {} of the {} adapters that hosts like it have.</source>
        <translation>{} hat {} der {} Adapter, die gleichartige Hosts haben.</translation>
    </message>
    <message>
        <source>{} is not in the fabric.</source>
        <translation>{} ist nicht in der Fabric.</translation>
    </message>
    <message>
        <source>{} is not in the fabric. It belongs on {}, which is down.</source>
        <translation>{} ist nicht in der Fabric. Es gehört an {}, der down ist.</translation>
    </message>
    <message>
        <source>Check the cable, and that the host sees the adapter.</source>
        <translation>Prüfen Sie das Kabel und ob der Host den Adapter sieht.</translation>
    </message>
    <message>
        <source>Hosts with fewer adapters than most hosts of like name: {}.</source>
        <translation>Hosts mit weniger Adaptern als die meisten Hosts ähnlichen Namens: {}.</translation>
    </message>
    <message>
        <source>They are {}.</source>
        <translation>Es sind {}.</translation>
    </message>
    <message>
        <source>If they should have more, check their cables and adapters.</source>
        <translation>Falls sie mehr haben sollten, prüfen Sie ihre Kabel und Adapter.</translation>
    </message>
    <message>
        <source>Adapters that have a factory name: {}.</source>
        <translation>Adapter mit Werksnamen: {}.</translation>
    </message>
    <message>
        <source>Start rdma-ndd on their hosts, or name them in a node name map.</source>
        <translation>Starten Sie rdma-ndd auf ihren Hosts, oder benennen Sie sie in einer Node-Name-Map.</translation>
    </message>
    <message>
        <source>Host names that are a default, or that several hosts share: {}.</source>
        <translation>Hostnamen, die eine Vorgabe sind oder die mehrere Hosts tragen: {}.</translation>
    </message>
    <message>
        <source>Give each host its own name, and restart rdma-ndd there.</source>
        <translation>Geben Sie jedem Host einen eigenen Namen, und starten Sie dort rdma-ndd neu.</translation>
    </message>
    <message>
        <source>They are cabled to {}.</source>
        <translation>Sie sind an {} angeschlossen.</translation>
    </message>
    <message>
        <source>Give these adapters the algorithm, the parameters and the firmware of the others.</source>
        <translation>Geben Sie diesen Adaptern den Algorithmus, die Parameter und die Firmware der anderen.</translation>
    </message>
    <message>
        <source>Links that are slower than both of their devices can run: {}.</source>
        <translation>Links, die langsamer laufen, als beide Geräte können: {}.</translation>
    </message>
    <message>
        <source>At {} where {} is possible: {}.</source>
        <translation>Mit {}, wo {} möglich ist: {}.</translation>
    </message>
    <message>
        <source>Nothing, if their cables or adapters were bought for that speed.</source>
        <translation>Nichts, wenn ihre Kabel oder Adapter für diese Geschwindigkeit gekauft wurden.</translation>
    </message>
    <message>
        <source>The ports that are down where uplinks belong: {}.</source>
        <translation>Die Ports, die down sind, wo Uplinks hingehören: {}.</translation>
    </message>
    <message>
        <source>A cable from port {} belongs on {}.</source>
        <translation>Ein Kabel von Port {} gehört an {}.</translation>
    </message>
    <message>
        <source>Check the power and the cables of the missing switch.</source>
        <translation>Prüfen Sie Strom und Kabel des fehlenden Switches.</translation>
    </message>
    <message>
        <source>The leaf of rail {} beside {} seems to be missing.</source>
        <translation>Das Leaf der Rail {} neben {} scheint zu fehlen.</translation>
    </message>
    <message>
        <source>{} named hosts lack that rail: {}.</source>
        <translation>{} benannten Hosts fehlt diese Rail: {}.</translation>
    </message>
    <message>
        <source>{} with factory names</source>
        <translation>{} mit Werksnamen</translation>
    </message>
    <message>
        <source>These hosts of its pod lack it too: {}.</source>
        <translation>Auch diesen Hosts seines Pods fehlt sie: {}.</translation>
    </message>
    <message>
        <source>No jobs were recorded. That takes Slurm&apos;s squeue on the host that polls the fabric.</source>
        <translation>Es wurden keine Jobs aufgezeichnet. Dazu braucht der Host, der die Fabric abfragt, squeue von Slurm.</translation>
    </message>
    <message>
        <source>There is no job {} in the history.</source>
        <translation>Im Verlauf gibt es keinen Job {}.</translation>
    </message>
    <message>
        <source>Last seen: {}</source>
        <translation>Zuletzt gesehen: {}</translation>
    </message>
    <message>
        <source>Ports with most errors</source>
        <translation>Ports mit den meisten Fehlern</translation>
    </message>
    <message>
        <source>From {} to {}.</source>
        <translation>Von {} bis {}.</translation>
    </message>
    <message>
        <source>What lies behind this port is not known, so disabling it may cut something off.</source>
        <translation>Was hinter diesem Port liegt, ist unbekannt. Ihn abzuschalten kann daher etwas abtrennen.</translation>
    </message>
    <message>
        <source>Disabling this port cuts off {}.</source>
        <translation>Diesen Port abzuschalten trennt {} ab.</translation>
    </message>
    <message>
        <source>{} It cannot be enabled again from the host that the fabric is seen from.</source>
        <translation>{} Von dem Host, von dem aus die Fabric gesehen wird, lässt er sich nicht wieder einschalten.</translation>
    </message>
    <message>
        <source>There are no counters, so there is no stretch of time to judge.</source>
        <translation>Es gibt keine Zähler und damit keinen Zeitraum zu beurteilen.</translation>
    </message>
    <message>
        <source>serial {}</source>
        <translation>Seriennummer {}</translation>
    </message>
    <message>
        <source>Check that the far end is plugged in and powered, then reseat both ends.</source>
        <translation>Prüfen Sie, ob das andere Ende steckt und Strom hat, und stecken Sie dann beide Enden neu.</translation>
    </message>
    <message>
        <source>Nothing that was read is beyond a limit.</source>
        <translation>Kein gelesener Wert überschreitet eine Grenze.</translation>
    </message>
    <message>
        <source>Check the airflow at the module. If its neighbours are cooler, replace it.</source>
        <translation>Prüfen Sie den Luftstrom am Modul. Sind seine Nachbarn kühler, ersetzen Sie es.</translation>
    </message>
    <message>
        <source>Clean and reseat both ends. If that does not help, replace the cable.</source>
        <translation>Reinigen Sie beide Enden und stecken Sie sie neu. Hilft das nicht, ersetzen Sie das Kabel.</translation>
    </message>
    <message>
        <source>No sweep falls within that time.</source>
        <translation>In diese Zeit fällt kein Sweep.</translation>
    </message>
    <message>
        <source>The fabric was not watched for part of that time.</source>
        <translation>Die Fabric wurde während eines Teils dieser Zeit nicht beobachtet.</translation>
    </message>
    <message>
        <source>Findings are known only from {} on.</source>
        <translation>Befunde sind erst ab {} bekannt.</translation>
    </message>
    <message>
        <source>The collector does not know that port or metric, or the query is beyond its limits.</source>
        <translation>Der Collector kennt diesen Port oder diese Metrik nicht, oder die Abfrage überschreitet seine Grenzen.</translation>
    </message>
    <message>
        <source>A collector polls the whole fabric, so --shard does not go with --attach.</source>
        <translation>Ein Collector fragt die ganze Fabric ab, daher passt --shard nicht zu --attach.</translation>
    </message>
    <message>
        <source>The collector has not found a fabric yet.</source>
        <translation>Der Collector hat noch keine Fabric gefunden.</translation>
    </message>
    <message>
        <source>The collector has no findings for {}.</source>
        <translation>Der Collector hat keine Befunde für {}.</translation>
    </message>
    <message>
        <source>The collector&apos;s answer needs a later version of ibscope.</source>
        <translation>Die Antwort des Collectors braucht eine neuere Version von ibscope.</translation>
    </message>
    <message>
        <source>A reply of the collector is malformed.</source>
        <translation>Eine Antwort des Collectors ist fehlerhaft.</translation>
    </message>
    <message>
        <source>The connection to the collector has been closed.</source>
        <translation>Die Verbindung zum Collector wurde geschlossen.</translation>
    </message>
    <message>
        <source>Only the collector itself can do that.</source>
        <translation>Das kann nur der Collector selbst.</translation>
    </message>
    <message>
        <source>The fabric has just changed. Try again.</source>
        <translation>Die Fabric hat sich gerade geändert. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The client does not answer.</source>
        <translation>Der Client antwortet nicht.</translation>
    </message>
    <message>
        <source>The collector is version {}, which does not know this request. Upgrade it.</source>
        <translation>Der Collector hat Version {}, die diese Anfrage nicht kennt. Aktualisieren Sie ihn.</translation>
    </message>
    <message>
        <source>The collector is busy with your other requests.</source>
        <translation>Der Collector ist mit Ihren anderen Anfragen beschäftigt.</translation>
    </message>
    <message>
        <source>The collector now has another archive. Attach to it anew.</source>
        <translation>Der Collector hat jetzt ein anderes Archiv. Verbinden Sie sich neu.</translation>
    </message>
    <message>
        <source>The client uses the id of a request twice.</source>
        <translation>Der Client verwendet die ID einer Anfrage zweimal.</translation>
    </message>
    <message>
        <source>The client follows the updates already.</source>
        <translation>Der Client folgt den Aktualisierungen bereits.</translation>
    </message>
    <message>
        <source>An agent cannot be given a folder with a quote, a backslash or &quot;!&quot; in its name: {}</source>
        <translation>Einem Agenten lässt sich kein Ordner übergeben, dessen Name ein Anführungszeichen, einen Backslash oder &quot;!&quot; enthält: {}</translation>
    </message>
    <message>
        <source>The collector of {} does not answer.</source>
        <translation>Der Collector von {} antwortet nicht.</translation>
    </message>
    <message>
        <source>The collector of {} is version {}, and this is version {}. Upgrade the older one.</source>
        <translation>Der Collector von {} hat Version {}, und dies ist Version {}. Aktualisieren Sie die ältere.</translation>
    </message>
    <message>
        <source>The collector of {} has closed the connection.</source>
        <translation>Der Collector von {} hat die Verbindung geschlossen.</translation>
    </message>
    <message>
        <source>The collector of {} sent something it should not have. {}</source>
        <translation>Der Collector von {} hat etwas Unzulässiges gesendet. {}</translation>
    </message>
    <message>
        <source>Raw BER</source>
        <translation>Roh-BER</translation>
    </message>
    <message>
        <source>The share of received bits that were wrong before error correction. It is normal for it to be far above the effective BER.</source>
        <translation>Der Anteil der empfangenen Bits, die vor der Fehlerkorrektur falsch waren. Es ist normal, dass er weit über der effektiven BER liegt.</translation>
    </message>
    <message>
        <source>Effective BER</source>
        <translation>Effektive BER</translation>
    </message>
    <message>
        <source>Errors left after error correction, for each received bit.</source>
        <translation>Nach der Fehlerkorrektur verbliebene Fehler je empfangenem Bit.</translation>
    </message>
    <message>
        <source>Symbol BER</source>
        <translation>Symbol-BER</translation>
    </message>
    <message>
        <source>Errors left after correction and retransmission, for each received bit.</source>
        <translation>Nach Korrektur und Wiederholung verbliebene Fehler je empfangenem Bit.</translation>
    </message>
    <message>
        <source>What an NVIDIA device says of itself.</source>
        <translation>Was ein NVIDIA-Gerät über sich selbst angibt.</translation>
    </message>
    <message>
        <source>The time since the device last started.</source>
        <translation>Die Zeit seit dem letzten Start des Geräts.</translation>
    </message>
    <message>
        <source>Whether the device lets its registers be read in-band.</source>
        <translation>Ob das Gerät seine Register in-band lesen lässt.</translation>
    </message>
    <message>
        <source>The sensor in a switch&apos;s or adapter&apos;s chip.</source>
        <translation>Der Sensor im Chip eines Switches oder Adapters.</translation>
    </message>
    <message>
        <source>The chip&apos;s temperature.</source>
        <translation>Die Temperatur des Chips.</translation>
    </message>
    <message>
        <source>The highest temperature that the chip has noted.</source>
        <translation>Die höchste Temperatur, die der Chip vermerkt hat.</translation>
    </message>
    <message>
        <source>The temperature above which the chip warns.</source>
        <translation>Die Temperatur, über der der Chip warnt.</translation>
    </message>
    <message>
        <source>A switch&apos;s fans.</source>
        <translation>Die Lüfter eines Switches.</translation>
    </message>
    <message>
        <source>The fans that turn too slowly.</source>
        <translation>Die Lüfter, die zu langsam drehen.</translation>
    </message>
    <message>
        <source>The fans that turn too fast.</source>
        <translation>Die Lüfter, die zu schnell drehen.</translation>
    </message>
    <message>
        <source>The speed of the slowest fan.</source>
        <translation>Die Drehzahl des langsamsten Lüfters.</translation>
    </message>
    <message>
        <source>The speed of one fan.</source>
        <translation>Die Drehzahl eines Lüfters.</translation>
    </message>
    <message>
        <source>The module&apos;s own upper limit.</source>
        <translation>Die eigene Obergrenze des Moduls.</translation>
    </message>
    <message>
        <source>The module&apos;s own lower limit.</source>
        <translation>Die eigene Untergrenze des Moduls.</translation>
    </message>
    <message>
        <source>The value above which the module warns.</source>
        <translation>Der Wert, über dem das Modul warnt.</translation>
    </message>
    <message>
        <source>The value below which the module warns.</source>
        <translation>Der Wert, unter dem das Modul warnt.</translation>
    </message>
    <message>
        <source>The transceiver or cable end in a port, with the port&apos;s own lanes.</source>
        <translation>Der Transceiver oder das Kabelende in einem Port, mit den Lanes dieses Ports.</translation>
    </message>
    <message>
        <source>What is plugged in, if anything.</source>
        <translation>Was eingesteckt ist, falls überhaupt etwas.</translation>
    </message>
    <message>
        <source>The form of the plug.</source>
        <translation>Die Bauform des Steckers.</translation>
    </message>
    <message>
        <source>The state of a CMIS module.</source>
        <translation>Der Zustand eines CMIS-Moduls.</translation>
    </message>
    <message>
        <source>The wavelength of the light.</source>
        <translation>Die Wellenlänge des Lichts.</translation>
    </message>
    <message>
        <source>The module&apos;s temperature.</source>
        <translation>Die Temperatur des Moduls.</translation>
    </message>
    <message>
        <source>The module&apos;s supply voltage.</source>
        <translation>Die Versorgungsspannung des Moduls.</translation>
    </message>
    <message>
        <source>The light that a lane receives. None at all shows as -40 dBm.</source>
        <translation>Das Licht, das eine Lane empfängt. Gar keines erscheint als -40 dBm.</translation>
    </message>
    <message>
        <source>The light that a lane sends.</source>
        <translation>Das Licht, das eine Lane sendet.</translation>
    </message>
    <message>
        <source>The current through a lane&apos;s laser. It rises as the laser ages.</source>
        <translation>Der Strom durch den Laser einer Lane. Er steigt, wenn der Laser altert.</translation>
    </message>
    <message>
        <source>The bit error rate that the device gives for the time since the clear.</source>
        <translation>Die Bitfehlerrate, die das Gerät für die Zeit seit dem Löschen angibt.</translation>
    </message>
    <message>
        <source>The errors in what a port receives, before and after correction.</source>
        <translation>Die Fehler in dem, was ein Port empfängt, vor und nach der Korrektur.</translation>
    </message>
    <message>
        <source>The time since these counters were cleared.</source>
        <translation>Die Zeit, seit diese Zähler gelöscht wurden.</translation>
    </message>
    <message>
        <source>Bits received, with or without traffic.</source>
        <translation>Empfangene Bits, mit oder ohne Verkehr.</translation>
    </message>
    <message>
        <source>Errors left after correction and retransmission.</source>
        <translation>Nach Korrektur und Wiederholung verbliebene Fehler.</translation>
    </message>
    <message>
        <source>Bits that error correction put right.</source>
        <translation>Bits, die die Fehlerkorrektur berichtigt hat.</translation>
    </message>
    <message>
        <source>Errors left after correction.</source>
        <translation>Nach der Korrektur verbliebene Fehler.</translation>
    </message>
    <message>
        <source>Bit errors of a lane before correction.</source>
        <translation>Bitfehler einer Lane vor der Korrektur.</translation>
    </message>
    <message>
        <source>Received codewords, by how many of their symbols had to be corrected.</source>
        <translation>Empfangene Codewörter, nach der Zahl ihrer korrigierten Symbole.</translation>
    </message>
    <message>
        <source>The error-correcting code.</source>
        <translation>Der fehlerkorrigierende Code.</translation>
    </message>
    <message>
        <source>The codewords in one bin.</source>
        <translation>Die Codewörter in einer Klasse.</translation>
    </message>
    <message>
        <source>The most wrong symbols that a codeword in this bin has.</source>
        <translation>Die höchste Zahl falscher Symbole, die ein Codewort dieser Klasse hat.</translation>
    </message>
    <message>
        <source>What the link sends again because it arrived damaged (PLR).</source>
        <translation>Was der Link erneut sendet, weil es beschädigt ankam (PLR).</translation>
    </message>
    <message>
        <source>Codewords received.</source>
        <translation>Empfangene Codewörter.</translation>
    </message>
    <message>
        <source>Received codewords that were rejected.</source>
        <translation>Empfangene Codewörter, die verworfen wurden.</translation>
    </message>
    <message>
        <source>Received codewords beyond correction.</source>
        <translation>Empfangene Codewörter, die sich nicht korrigieren ließen.</translation>
    </message>
    <message>
        <source>Codewords sent.</source>
        <translation>Gesendete Codewörter.</translation>
    </message>
    <message>
        <source>Codewords that were sent again.</source>
        <translation>Codewörter, die erneut gesendet wurden.</translation>
    </message>
    <message>
        <source>How often a retransmission began.</source>
        <translation>Wie oft eine Wiederholung begann.</translation>
    </message>
    <message>
        <source>How often the two ends had to synchronize.</source>
        <translation>Wie oft sich die beiden Enden synchronisieren mussten.</translation>
    </message>
    <message>
        <source>Why the link last went down.</source>
        <translation>Warum der Link zuletzt ausfiel.</translation>
    </message>
    <message>
        <source>The end whose receiver lost the link.</source>
        <translation>Das Ende, dessen Empfänger den Link verlor.</translation>
    </message>
    <message>
        <source>The reason that this end gives.</source>
        <translation>Der Grund, den dieses Ende nennt.</translation>
    </message>
    <message>
        <source>The reason that the other end gives.</source>
        <translation>Der Grund, den das andere Ende nennt.</translation>
    </message>
    <message>
        <source>The reason, from both ends.</source>
        <translation>Der Grund, aus Sicht beider Enden.</translation>
    </message>
    <message>
        <source>The device&apos;s own judgement of a link.</source>
        <translation>Das eigene Urteil des Geräts über einen Link.</translation>
    </message>
    <message>
        <source>What is wrong, if anything.</source>
        <translation>Was nicht stimmt, falls überhaupt etwas.</translation>
    </message>
    <message>
        <source>The programmable congestion control of an NVIDIA adapter.</source>
        <translation>Die programmierbare Congestion Control eines NVIDIA-Adapters.</translation>
    </message>
    <message>
        <source>Whether any algorithm is enabled.</source>
        <translation>Ob ein Algorithmus eingeschaltet ist.</translation>
    </message>
    <message>
        <source>The first slot with an enabled algorithm.</source>
        <translation>Der erste Platz mit einem eingeschalteten Algorithmus.</translation>
    </message>
    <message>
        <source>The number of that algorithm.</source>
        <translation>Die Nummer dieses Algorithmus.</translation>
    </message>
    <message>
        <source>How many parameters the algorithm has.</source>
        <translation>Wie viele Parameter der Algorithmus hat.</translation>
    </message>
    <message>
        <source>One parameter of the algorithm.</source>
        <translation>Ein Parameter des Algorithmus.</translation>
    </message>
    <message>
        <source>How the subnet manager has set up a link.</source>
        <translation>Wie der Subnetzmanager einen Link eingerichtet hat.</translation>
    </message>
    <message>
        <source>The largest payload of a packet on this link.</source>
        <translation>Die größte Nutzlast eines Pakets auf diesem Link.</translation>
    </message>
    <message>
        <source>The largest payload that the port could take.</source>
        <translation>Die größte Nutzlast, die der Port annehmen könnte.</translation>
    </message>
    <message>
        <source>The virtual lanes that carry data on this link.</source>
        <translation>Die Virtual Lanes, die auf diesem Link Daten tragen.</translation>
    </message>
    <message>
        <source>The virtual lanes that the port has for data.</source>
        <translation>Die Virtual Lanes, die der Port für Daten hat.</translation>
    </message>
    <message>
        <source>From 0 to 15. The highest becomes the master.</source>
        <translation>Von 0 bis 15. Der höchste wird Master.</translation>
    </message>
    <message>
        <source>Whether the subnet manager is the master.</source>
        <translation>Ob der Subnetzmanager der Master ist.</translation>
    </message>
    <message>
        <source>The subnet manager that runs on a port.</source>
        <translation>Der Subnetzmanager, der an einem Port läuft.</translation>
    </message>
    <message>
        <source>never down</source>
        <translation>nie ausgefallen</translation>
    </message>
    <message>
        <source>high bit error rate</source>
        <translation>hohe Bitfehlerrate</translation>
    </message>
    <message>
        <source>lost block lock</source>
        <translation>Block-Lock verloren</translation>
    </message>
    <message>
        <source>lost lane alignment</source>
        <translation>Lane-Ausrichtung verloren</translation>
    </message>
    <message>
        <source>lost FEC synchronization</source>
        <translation>FEC-Synchronisation verloren</translation>
    </message>
    <message>
        <source>lost PLL lock</source>
        <translation>PLL-Lock verloren</translation>
    </message>
    <message>
        <source>retransmission timeout</source>
        <translation>Zeitüberschreitung bei der Wiederholung</translation>
    </message>
    <message>
        <source>heartbeat errors</source>
        <translation>Heartbeat-Fehler</translation>
    </message>
    <message>
        <source>credit watchdog</source>
        <translation>Credit-Watchdog</translation>
    </message>
    <message>
        <source>link integrity threshold</source>
        <translation>Schwelle der Link-Integrität</translation>
    </message>
    <message>
        <source>buffer overrun</source>
        <translation>Pufferüberlauf</translation>
    </message>
    <message>
        <source>out-of-band command</source>
        <translation>Out-of-Band-Befehl</translation>
    </message>
    <message>
        <source>out-of-band command, at a high bit error rate</source>
        <translation>Out-of-Band-Befehl, bei hoher Bitfehlerrate</translation>
    </message>
    <message>
        <source>in-band command</source>
        <translation>In-Band-Befehl</translation>
    </message>
    <message>
        <source>in-band command, at a high bit error rate</source>
        <translation>In-Band-Befehl, bei hoher Bitfehlerrate</translation>
    </message>
    <message>
        <source>remote fault</source>
        <translation>Fehler der Gegenstelle</translation>
    </message>
    <message>
        <source>peer retrained</source>
        <translation>Gegenstelle hat neu trainiert</translation>
    </message>
    <message>
        <source>management command</source>
        <translation>Verwaltungsbefehl</translation>
    </message>
    <message>
        <source>cable unplugged</source>
        <translation>Kabel gezogen</translation>
    </message>
    <message>
        <source>module unreadable</source>
        <translation>Modul nicht lesbar</translation>
    </message>
    <message>
        <source>module overheated</source>
        <translation>Modul überhitzt</translation>
    </message>
    <message>
        <source>current fault</source>
        <translation>Stromfehler</translation>
    </message>
    <message>
        <source>over the power budget</source>
        <translation>über dem Leistungsbudget</translation>
    </message>
    <message>
        <source>fast recovery for raw bit errors</source>
        <translation>Fast Recovery wegen Rohbitfehlern</translation>
    </message>
    <message>
        <source>fast recovery for effective bit errors</source>
        <translation>Fast Recovery wegen effektiver Bitfehler</translation>
    </message>
    <message>
        <source>fast recovery for symbol errors</source>
        <translation>Fast Recovery wegen Symbolfehlern</translation>
    </message>
    <message>
        <source>fast recovery for the credit watchdog</source>
        <translation>Fast Recovery wegen des Credit-Watchdogs</translation>
    </message>
    <message>
        <source>peer went to sleep</source>
        <translation>Gegenstelle ging in den Ruhezustand</translation>
    </message>
    <message>
        <source>peer was disabled</source>
        <translation>Gegenstelle wurde abgeschaltet</translation>
    </message>
    <message>
        <source>peer was locked</source>
        <translation>Gegenstelle wurde gesperrt</translation>
    </message>
    <message>
        <source>peer overheated</source>
        <translation>Gegenstelle überhitzt</translation>
    </message>
    <message>
        <source>peer was forced down</source>
        <translation>Gegenstelle wurde zwangsweise getrennt</translation>
    </message>
    <message>
        <source>peer was reset</source>
        <translation>Gegenstelle wurde zurückgesetzt</translation>
    </message>
    <message>
        <source>active cable</source>
        <translation>aktives Kabel</translation>
    </message>
    <message>
        <source>transceiver</source>
        <translation>Transceiver</translation>
    </message>
    <message>
        <source>copper cable</source>
        <translation>Kupferkabel</translation>
    </message>
    <message>
        <source>unplugged</source>
        <translation>nicht gesteckt</translation>
    </message>
    <message>
        <source>low power</source>
        <translation>Sparbetrieb</translation>
    </message>
    <message>
        <source>powering up</source>
        <translation>fährt hoch</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>bereit</translation>
    </message>
    <message>
        <source>powering down</source>
        <translation>fährt herunter</translation>
    </message>
    <message>
        <source>fault</source>
        <translation>Störung</translation>
    </message>
    <message>
        <source>this end</source>
        <translation>dieses Ende</translation>
    </message>
    <message>
        <source>the other end</source>
        <translation>das andere Ende</translation>
    </message>
    <message>
        <source>not active</source>
        <translation>nicht aktiv</translation>
    </message>
    <message>
        <source>discovering</source>
        <translation>erkundet</translation>
    </message>
    <message>
        <source>standby</source>
        <translation>Standby</translation>
    </message>
    <message>
        <source>master</source>
        <translation>Master</translation>
    </message>
    <message>
        <source>code {}</source>
        <translation>Code {}</translation>
    </message>
    <message>
        <source>{}, at the other end</source>
        <translation>{}, am anderen Ende</translation>
    </message>
    <message>
        <source>negotiation failed</source>
        <translation>Aushandlung fehlgeschlagen</translation>
    </message>
    <message>
        <source>training failed</source>
        <translation>Training fehlgeschlagen</translation>
    </message>
    <message>
        <source>healthy</source>
        <translation>in Ordnung</translation>
    </message>
    <message>
        <source>closed by command</source>
        <translation>per Befehl geschlossen</translation>
    </message>
    <message>
        <source>poor signal</source>
        <translation>schlechtes Signal</translation>
    </message>
    <message>
        <source>no signal</source>
        <translation>kein Signal</translation>
    </message>
    <message>
        <source>no information</source>
        <translation>keine Angabe</translation>
    </message>
    <message>
        <source>unsupported cable</source>
        <translation>nicht unterstütztes Kabel</translation>
    </message>
    <message>
        <source>The route to {} leaves by {}, of which nothing is known.</source>
        <translation>Die Route zu {} führt über {}, worüber nichts bekannt ist.</translation>
    </message>
    <message>
        <source>The route at that time is not known: the forwarding tables had not yet been read since the fabric last changed or the watch began.</source>
        <translation>Die Route zu dieser Zeit ist unbekannt: Seit der letzten Änderung der Fabric oder dem Beginn der Beobachtung waren die Forwarding-Tabellen noch nicht gelesen.</translation>
    </message>
    <message>
        <source>thinned minimum</source>
        <translation>ausgedünnt, Minimum</translation>
    </message>
    <message>
        <source>thinned mean</source>
        <translation>ausgedünnt, Mittel</translation>
    </message>
    <message>
        <source>thinned maximum</source>
        <translation>ausgedünnt, Maximum</translation>
    </message>
    <message>
        <source>thinned</source>
        <translation>ausgedünnt</translation>
    </message>
    <message>
        <source>the file has no record of a cable</source>
        <translation>die Datei enthält keinen Eintrag zu einem Kabel</translation>
    </message>
    <message>
        <source>the file is incomplete, so its last record is left out</source>
        <translation>die Datei ist unvollständig, ihr letzter Eintrag entfällt daher</translation>
    </message>
    <message>
        <source>left out, as the dump has no such port</source>
        <translation>ausgelassen, da der Dump keinen solchen Port hat</translation>
    </message>
    <message>
        <source>the modules were read in another run, {} from the dump&apos;s, and may have changed in between</source>
        <translation>die Module wurden in einem anderen Lauf gelesen, {} vom Dump entfernt, und können sich dazwischen geändert haben</translation>
    </message>
    <message>
        <source>{} lists modules but no fabric. Open the ibdiagnet2.db_csv beside it, and both are read.</source>
        <translation>{} führt Module auf, aber keine Fabric. Öffnen Sie die ibdiagnet2.db_csv daneben, dann werden beide gelesen.</translation>
    </message>
    <message>
        <source>Another collector is writing to {}.</source>
        <translation>Ein anderer Collector schreibt nach {}.</translation>
    </message>
    <message>
        <source>{} Move the archive away to begin a new one; what is intact still opens.</source>
        <translation>{} Verschieben Sie das Archiv, um ein neues zu beginnen; was unversehrt ist, lässt sich weiter öffnen.</translation>
    </message>
    <message>
        <source>The archive holds {}.</source>
        <translation>Das Archiv enthält {}.</translation>
    </message>
    <message>
        <source>With {} busy ports, its budget of {} MiB will hold about this much: {}. Older time is kept in coarser steps.</source>
        <translation>Bei {} ausgelasteten Ports fasst sein Budget von {} MiB etwa so viel: {}. Ältere Zeit wird in gröberen Schritten gehalten.</translation>
    </message>
    <message>
        <source>{} is the archive of another fabric. Choose another folder, or move that one away.</source>
        <translation>{} ist das Archiv einer anderen Fabric. Wählen Sie einen anderen Ordner, oder verschieben Sie diesen.</translation>
    </message>
    <message>
        <source>An archive needs a budget of at least {} MiB.</source>
        <translation>Ein Archiv braucht ein Budget von mindestens {} MiB.</translation>
    </message>
    <message>
        <source>The disk cannot keep up. Sweeps are left out of the archive until it has caught up.</source>
        <translation>Die Platte kommt nicht nach. Bis sie aufgeholt hat, fehlen Sweeps im Archiv.</translation>
    </message>
    <message>
        <source>{} What the archive holds is safe, and it goes on when it can.</source>
        <translation>{} Der Inhalt des Archivs ist sicher, und es geht weiter, sobald es kann.</translation>
    </message>
    <message>
        <source>The archive is over its budget, and holds nothing more that may be thinned. Give it a larger one.</source>
        <translation>Das Archiv überschreitet sein Budget und enthält nichts mehr, was ausgedünnt werden darf. Geben Sie ihm ein größeres.</translation>
    </message>
    <message>
        <source>The archive is over its budget, because another program keeps its file locked.</source>
        <translation>Das Archiv überschreitet sein Budget, weil ein anderes Programm seine Datei gesperrt hält.</translation>
    </message>
    <message>
        <source>The clock was behind the archive, which has a gap for that time.</source>
        <translation>Die Uhr lag hinter dem Archiv zurück, das für diese Zeit eine Lücke hat.</translation>
    </message>
    <message>
        <source>The collector was not running.</source>
        <translation>Der Collector lief nicht.</translation>
    </message>
    <message>
        <source>The clock is behind the archive&apos;s last sweep, so no samples are stored until {}. If that time is wrong, move the archive away to begin a new one.</source>
        <translation>Die Uhr liegt hinter dem letzten Sweep des Archivs, daher werden bis {} keine Samples gespeichert. Ist diese Zeit falsch, verschieben Sie das Archiv, um ein neues zu beginnen.</translation>
    </message>
    <message>
        <source>The clock was set by {}. The archive has a gap there, and has lost nothing.</source>
        <translation>Die Uhr wurde um {} verstellt. Das Archiv hat dort eine Lücke und hat nichts verloren.</translation>
    </message>
    <message>
        <source>every sample for {}</source>
        <translation>jedes Sample für {}</translation>
    </message>
    <message>
        <source>peaks in steps of {} for {}</source>
        <translation>Spitzen in Schritten von {} für {}</translation>
    </message>
    <message>
        <source>temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>supply voltage</source>
        <translation>Versorgungsspannung</translation>
    </message>
    <message>
        <source>receive power</source>
        <translation>Empfangsleistung</translation>
    </message>
    <message>
        <source>transmit power</source>
        <translation>Sendeleistung</translation>
    </message>
    <message>
        <source>laser bias</source>
        <translation>Laser-Bias</translation>
    </message>
    <message>
        <source>{} of lane {}</source>
        <translation>{} von Lane {}</translation>
    </message>
    <message>
        <source>{} is {}, and its limit {}</source>
        <translation>{} ist {}, die Grenze {}</translation>
    </message>
    <message>
        <source>{} is {}, above its limit of {}</source>
        <translation>{} ist {}, über der Grenze von {}</translation>
    </message>
    <message>
        <source>{} is {}, below its limit of {}</source>
        <translation>{} ist {}, unter der Grenze von {}</translation>
    </message>
    <message>
        <source>not read</source>
        <translation>nicht gelesen</translation>
    </message>
    <message>
        <source>effective BER is {:.1e}, above its limit of {:.0e}</source>
        <translation>effektive BER ist {:.1e}, über der Grenze von {:.0e}</translation>
    </message>
    <message>
        <source>symbol BER is {:.1e}, above its limit of {:.0e}</source>
        <translation>Symbol-BER ist {:.1e}, über der Grenze von {:.0e}</translation>
    </message>
    <message>
        <source>down with a module in it</source>
        <translation>down, obwohl ein Modul steckt</translation>
    </message>
    <message>
        <source>down with a module in it ({})</source>
        <translation>down, obwohl ein Modul steckt ({})</translation>
    </message>
    <message>
        <source>fan {} is too slow</source>
        <translation>Lüfter {} ist zu langsam</translation>
    </message>
    <message>
        <source>fan {} is too fast</source>
        <translation>Lüfter {} ist zu schnell</translation>
    </message>
    <message>
        <source>like devices have the newer firmware {}</source>
        <translation>gleichartige Geräte haben die neuere Firmware {}</translation>
    </message>
    <message>
        <source>temperature: {}</source>
        <translation>Temperatur: {}</translation>
    </message>
    <message>
        <source>since the counters were cleared, {}</source>
        <translation>seit dem Löschen der Zähler, {}</translation>
    </message>
    <message>
        <source>the device says: {}</source>
        <translation>das Gerät meldet: {}</translation>
    </message>
    <message>
        <source>module: {}</source>
        <translation>Modul: {}</translation>
    </message>
    <message>
        <source>bit errors: {}</source>
        <translation>Bitfehler: {}</translation>
    </message>
    <message>
        <source>{}; {}</source>
        <translation>{}; {}</translation>
    </message>
    <message>
        <source>One end of the route was not in the fabric at that time.</source>
        <translation>Ein Ende der Route war zu dieser Zeit nicht in der Fabric.</translation>
    </message>
    <message>
        <source>The route at that time is not known: the fabric was not being watched.</source>
        <translation>Die Route zu dieser Zeit ist unbekannt: Die Fabric wurde nicht beobachtet.</translation>
    </message>
    <message>
        <source>No forwarding tables are stored for that time. Trace the route on the live fabric.</source>
        <translation>Für diese Zeit sind keine Forwarding-Tabellen gespeichert. Verfolgen Sie die Route in der laufenden Fabric.</translation>
    </message>
    <message>
        <source>Thinned time cannot be read from this source. Open the archive&apos;s folder instead.</source>
        <translation>Ausgedünnte Zeit lässt sich aus dieser Quelle nicht lesen. Öffnen Sie stattdessen den Ordner des Archivs.</translation>
    </message>
    <message>
        <source>{} is a recording, not an archive. Move it away.</source>
        <translation>{} ist eine Aufzeichnung, kein Archiv. Verschieben Sie sie.</translation>
    </message>
    <message>
        <source>{} is an archive, and is never replaced. Choose another name.</source>
        <translation>{} ist ein Archiv und wird nie ersetzt. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>{} and {} are recordings of different fabrics. Open one of them, or move them apart.</source>
        <translation>{} und {} sind Aufzeichnungen verschiedener Fabrics. Öffnen Sie eine davon, oder legen Sie sie getrennt ab.</translation>
    </message>
    <message>
        <source>{} is left out, since it ends before {} does.</source>
        <translation>{} wird ausgelassen, da sie vor {} endet.</translation>
    </message>
    <message>
        <source>{} is a folder that holds no archive and no recordings.</source>
        <translation>{} ist ein Ordner ohne Archiv und ohne Aufzeichnungen.</translation>
    </message>
    <message>
        <source>That time was thinned while it was being read. Ask again.</source>
        <translation>Diese Zeit wurde ausgedünnt, während sie gelesen wurde. Fragen Sie erneut.</translation>
    </message>
    <message>
        <source>The collector records already. Save a stretch of its history instead.</source>
        <translation>Der Collector zeichnet bereits auf. Speichern Sie stattdessen einen Zeitraum seines Verlaufs.</translation>
    </message>
    <message>
        <source>Use the collector that writes this folder, here or on the --ssh host</source>
        <translation>Den Collector nutzen, der diesen Ordner schreibt, hier oder auf dem Host von --ssh</translation>
    </message>
    <message>
        <source>Keep the window from using this host&apos;s collector by itself</source>
        <translation>Das Fenster nicht von selbst den Collector dieses Hosts nutzen lassen</translation>
    </message>
    <message>
        <source>VS_Keys for NVIDIA&apos;s registers, in the same form</source>
        <translation>VS_Keys für NVIDIAs Register, in derselben Form</translation>
    </message>
    <message>
        <source>Do not read NVIDIA&apos;s registers: modules, bit errors, firmware, sensors</source>
        <translation>NVIDIAs Register nicht lesen: Module, Bitfehler, Firmware, Sensoren</translation>
    </message>
    <message>
        <source>--attach does not go with --demo, --simulate, --open or --no-attach.</source>
        <translation>--attach passt nicht zu --demo, --simulate, --open oder --no-attach.</translation>
    </message>
    <message>
        <source>The collector chooses the adapter, the keys, the discovery and the state folder. Leave those options out, or leave out --attach.</source>
        <translation>Der Collector wählt Adapter, Schlüssel, Erkundung und Zustandsordner. Lassen Sie diese Optionen weg, oder --attach.</translation>
    </message>
    <message>
        <source>Do not ask Slurm for its jobs</source>
        <translation>Slurm nicht nach seinen Jobs fragen</translation>
    </message>
    <message>
        <source>Jobs are known to a recording, to a collector, and on a host with an adapter and Slurm.</source>
        <translation>Jobs kennen eine Aufzeichnung, ein Collector und ein Host mit Adapter und Slurm.</translation>
    </message>
    <message>
        <source>Slurm&apos;s squeue is not installed on this host.</source>
        <translation>squeue von Slurm ist auf diesem Host nicht installiert.</translation>
    </message>
    <message>
        <source>down</source>
        <translation>down</translation>
    </message>
    <message>
        <source>other end: {}</source>
        <translation>anderes Ende: {}</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Other end</source>
        <translation>Anderes Ende</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Reserve</translation>
    </message>
    <message>
        <source>Weakest light</source>
        <translation>Schwächstes Licht</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>Part number</source>
        <translation>Teilenummer</translation>
    </message>
    <message>
        <source>Serial</source>
        <translation>Seriennummer</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>Hersteller</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>{}, since the last clear</source>
        <translation>{}, seit dem letzten Löschen</translation>
    </message>
    <message>
        <source>Codewords sent again: {} of {}</source>
        <translation>Erneut gesendete Codewörter: {} von {}</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>Modul</translation>
    </message>
    <message>
        <source>Retransmissions</source>
        <translation>Wiederholungen</translation>
    </message>
    <message>
        <source>Counted over</source>
        <translation>Gezählt über</translation>
    </message>
    <message>
        <source>Last link-down</source>
        <translation>Letzter Link-Ausfall</translation>
    </message>
    <message>
        <source>First lost by</source>
        <translation>Zuerst verloren von</translation>
    </message>
    <message>
        <source>Diagnosis</source>
        <translation>Diagnose</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>Revision</translation>
    </message>
    <message>
        <source>Firmware</source>
        <translation>Firmware</translation>
    </message>
    <message>
        <source>Data VLs</source>
        <translation>Daten-VLs</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Messwert</translation>
    </message>
    <message>
        <source>Lane {}</source>
        <translation>Lane {}</translation>
    </message>
    <message>
        <source>Warning limits</source>
        <translation>Warngrenzen</translation>
    </message>
    <message>
        <source>Alarm limits</source>
        <translation>Alarmgrenzen</translation>
    </message>
    <message>
        <source>Raw errors</source>
        <translation>Rohfehler</translation>
    </message>
    <message>
        <source>{} m</source>
        <translation>{} m</translation>
    </message>
    <message>
        <source>Errors: {} in {}</source>
        <translation>Fehler: {} in {}</translation>
    </message>
    <message>
        <source>Voltage</source>
        <translation>Spannung</translation>
    </message>
    <message>
        <source>Receive power</source>
        <translation>Empfangsleistung</translation>
    </message>
    <message>
        <source>Transmit power</source>
        <translation>Sendeleistung</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>Bias</translation>
    </message>
    <message>
        <source>{} rpm</source>
        <translation>{} U/min</translation>
    </message>
    <message>
        <source>fan {}: {}</source>
        <translation>Lüfter {}: {}</translation>
    </message>
    <message>
        <source>{} of {} good</source>
        <translation>{} von {} in Ordnung</translation>
    </message>
    <message>
        <source>{}, priority {}</source>
        <translation>{}, Priorität {}</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Fans</source>
        <translation>Lüfter</translation>
    </message>
    <message>
        <source>Uptime</source>
        <translation>Laufzeit</translation>
    </message>
    <message>
        <source>Subnet manager</source>
        <translation>Subnetzmanager</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>Algorithmus</translation>
    </message>
    <message>
        <source>Algorithm {}</source>
        <translation>Algorithmus {}</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Job</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>Hosts</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>Mean rate</source>
        <translation>Mittlere Rate</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>The collector judges by its own thresholds. Leave out --threshold-file.</source>
        <translation>Der Collector urteilt nach seinen eigenen Schwellen. Lassen Sie --threshold-file weg.</translation>
    </message>
    <message>
        <source>Copying {} was cancelled.</source>
        <translation>Das Kopieren von {} wurde abgebrochen.</translation>
    </message>
    <message>
        <source>{} could not be copied. {}</source>
        <translation>{} ließ sich nicht kopieren. {}</translation>
    </message>
    <message>
        <source>The copy in ~/{} does not run under sudo or from a unit, since anything its owner runs could change it. Have root install it as /usr/bin/ibscope-cli.</source>
        <translation>Die Kopie in ~/{} läuft nicht unter sudo oder aus einer Unit, da alles, was ihr Besitzer ausführt, sie ändern könnte. Lassen Sie sie von root als /usr/bin/ibscope-cli installieren.</translation>
    </message>
    <message>
        <source>{} Alerts of earlier runs may be sent again.</source>
        <translation>{} Alarme früherer Läufe werden eventuell erneut gesendet.</translation>
    </message>
    <message>
        <source>{} A restart may repeat alerts.</source>
        <translation>{} Ein Neustart kann Alarme wiederholen.</translation>
    </message>
    <message>
        <source>Old alerts that {} will not get: {}.</source>
        <translation>Alte Alarme, die {} nicht erhält: {}.</translation>
    </message>
    <message>
        <source>Alerts cannot be sent to {}, and are kept for it. {}</source>
        <translation>Alarme lassen sich nicht an {} senden und werden dafür aufbewahrt. {}</translation>
    </message>
    <message>
        <source>Alerts are sent to {} again.</source>
        <translation>Alarme werden wieder an {} gesendet.</translation>
    </message>
    <message>
        <source>{} This ended at {}, while Alertmanager was out of reach.</source>
        <translation>{} Das endete um {}, während der Alertmanager nicht erreichbar war.</translation>
    </message>
    <message>
        <source>Give a URL such as http://localhost:9093.</source>
        <translation>Geben Sie eine URL wie http://localhost:9093 an.</translation>
    </message>
    <message>
        <source>Everyone can read a command line. Put the password into the .netrc of --command-user.</source>
        <translation>Eine Befehlszeile kann jeder lesen. Tragen Sie das Passwort in die .netrc von --command-user ein.</translation>
    </message>
    <message>
        <source>It answered with HTTP status {}.</source>
        <translation>Die Antwort hatte den HTTP-Status {}.</translation>
    </message>
    <message>
        <source>{} is damaged.</source>
        <translation>{} ist beschädigt.</translation>
    </message>
    <message>
        <source>It ended with status {}. {}</source>
        <translation>Er endete mit dem Status {}. {}</translation>
    </message>
    <message>
        <source>Look for a common cause.</source>
        <translation>Suchen Sie nach einer gemeinsamen Ursache.</translation>
    </message>
    <message>
        <source>Check the adapter that the fabric is watched through, and the subnet manager.</source>
        <translation>Prüfen Sie den Adapter, über den die Fabric beobachtet wird, und den Subnetzmanager.</translation>
    </message>
    <message>
        <source>Too many rows of {} have a name that many nodes share. Give their GUIDs.</source>
        <translation>Zu viele Zeilen von {} nennen einen Namen, den viele Knoten tragen. Geben Sie deren GUIDs an.</translation>
    </message>
    <message>
        <source>No node of {} is in this fabric. The first that it names is &quot;{}&quot;.</source>
        <translation>Kein Knoten aus {} ist in dieser Fabric. Der erste dort genannte ist „{}“.</translation>
    </message>
    <message>
        <source>left out, as {} has no port &quot;{}&quot;; if a spreadsheet has made dates of labels, format their column as text</source>
        <translation>ausgelassen, da {} keinen Port „{}“ hat; falls eine Tabellenkalkulation aus Beschriftungen Datumswerte gemacht hat, formatieren Sie die Spalte als Text</translation>
    </message>
    <message>
        <source>left out, as several nodes are called &quot;{}&quot;; give GUIDs, or name them in a node name map</source>
        <translation>ausgelassen, da mehrere Knoten „{}“ heißen; geben Sie GUIDs an, oder benennen Sie sie in einer Node-Name-Map</translation>
    </message>
    <message>
        <source>left out, as line {} has another cable at {}</source>
        <translation>ausgelassen, da Zeile {} ein anderes Kabel an {} nennt</translation>
    </message>
    <message>
        <source>{} It is cable {}, in line {} of the plan.</source>
        <translation>{} Es ist Kabel {}, in Zeile {} des Plans.</translation>
    </message>
    <message>
        <source>{} It is in line {} of the plan.</source>
        <translation>{} Es steht in Zeile {} des Plans.</translation>
    </message>
    <message>
        <source>The cables in {} and {} are swapped.</source>
        <translation>Die Kabel in {} und {} sind vertauscht.</translation>
    </message>
    <message>
        <source>Swap the two cables at those ports.</source>
        <translation>Tauschen Sie die beiden Kabel an diesen Ports.</translation>
    </message>
    <message>
        <source>The cable in {} belongs in {}.</source>
        <translation>Das Kabel in {} gehört in {}.</translation>
    </message>
    <message>
        <source>Move that end of the cable.</source>
        <translation>Stecken Sie dieses Kabelende um.</translation>
    </message>
    <message>
        <source>{} cables have taken each other&apos;s ports, starting at {}.</source>
        <translation>{} Kabel sind untereinander vertauscht, beginnend bei {}.</translation>
    </message>
    <message>
        <source>Move the cable of {} from {} to {}.</source>
        <translation>Stecken Sie das Kabel von {} aus {} in {} um.</translation>
    </message>
    <message>
        <source>{} leads to {} instead.</source>
        <translation>{} führt stattdessen zu {}.</translation>
    </message>
    <message>
        <source>Planned cables of {} that are missing: {}.</source>
        <translation>Geplante Kabel von {}, die fehlen: {}.</translation>
    </message>
    <message>
        <source>Check that it has power, is cabled, and has the name that the plan uses.</source>
        <translation>Prüfen Sie, ob er Strom hat, verkabelt ist und so heißt wie im Plan.</translation>
    </message>
    <message>
        <source>{} is not in the fabric, and belongs on {}.</source>
        <translation>{} ist nicht in der Fabric und gehört an {}.</translation>
    </message>
    <message>
        <source>The planned cable between {} and {} is missing.</source>
        <translation>Das geplante Kabel zwischen {} und {} fehlt.</translation>
    </message>
    <message>
        <source>Connect the two ports. If a cable is there, reseat it.</source>
        <translation>Verbinden Sie die beiden Ports. Steckt dort ein Kabel, stecken Sie es neu.</translation>
    </message>
    <message>
        <source>The cable between {} and {} is not in the plan.</source>
        <translation>Das Kabel zwischen {} und {} steht nicht im Plan.</translation>
    </message>
    <message>
        <source>Cables of {} that are not in the plan: {}.</source>
        <translation>Kabel von {}, die nicht im Plan stehen: {}.</translation>
    </message>
    <message>
        <source>Remove what does not belong, or add it to the plan.</source>
        <translation>Entfernen Sie, was nicht dazugehört, oder nehmen Sie es in den Plan auf.</translation>
    </message>
    <message>
        <source>{} links run at {} instead of the planned {}.</source>
        <translation>{} Links laufen mit {} statt wie geplant mit {}.</translation>
    </message>
    <message>
        <source>Check the rating of their cables, the settings of their ports, and the plan.</source>
        <translation>Prüfen Sie die Spezifikation ihrer Kabel, die Einstellungen ihrer Ports und den Plan.</translation>
    </message>
    <message>
        <source>Their ends are {}.</source>
        <translation>Ihre Enden sind {}.</translation>
    </message>
    <message>
        <source>The link between {} and {} runs at {} instead of the planned {}.</source>
        <translation>Der Link zwischen {} und {} läuft mit {} statt wie geplant mit {}.</translation>
    </message>
    <message>
        <source>Nodes that have the planned name and another GUID: {}.</source>
        <translation>Knoten mit dem geplanten Namen und einer anderen GUID: {}.</translation>
    </message>
    <message>
        <source>Nothing, if they were replaced.</source>
        <translation>Nichts, falls sie ersetzt wurden.</translation>
    </message>
    <message>
        <source>{} is {}, and the plan has {}.</source>
        <translation>{} ist {}, im Plan steht {}.</translation>
    </message>
    <message>
        <source>Planned cables whose far end has no name of its own or is out of sight: {}.</source>
        <translation>Geplante Kabel, deren fernes Ende keinen eigenen Namen hat oder außer Sicht ist: {}.</translation>
    </message>
    <message>
        <source>Give those nodes their names, or their GUIDs in the plan.</source>
        <translation>Geben Sie diesen Knoten ihre Namen, oder tragen Sie ihre GUIDs in den Plan ein.</translation>
    </message>
    <message>
        <source>The plan overrules this. Check that the plan is right.</source>
        <translation>Der Plan hat hier Vorrang. Prüfen Sie, ob er stimmt.</translation>
    </message>
    <message>
        <source>{} is too hot.</source>
        <translation>{} ist zu heiß.</translation>
    </message>
    <message>
        <source>Its chip is at {}, and its own limit is {}.</source>
        <translation>Sein Chip hat {}, seine eigene Grenze liegt bei {}.</translation>
    </message>
    <message>
        <source>Check its fans, its airflow and the temperature of the rack.</source>
        <translation>Prüfen Sie seine Lüfter, den Luftstrom und die Temperatur des Racks.</translation>
    </message>
    <message>
        <source>A fan of {} has failed.</source>
        <translation>Ein Lüfter von {} ist ausgefallen.</translation>
    </message>
    <message>
        <source>Fan {} is too slow, at {} rpm.</source>
        <translation>Lüfter {} ist mit {} U/min zu langsam.</translation>
    </message>
    <message>
        <source>Fan {} is too fast, at {} rpm.</source>
        <translation>Lüfter {} ist mit {} U/min zu schnell.</translation>
    </message>
    <message>
        <source>Replace the fan unit whose light shows a fault. One unit may hold two of these fans.</source>
        <translation>Ersetzen Sie den Lüftereinschub, dessen LED eine Störung zeigt. Ein Einschub kann zwei dieser Lüfter enthalten.</translation>
    </message>
    <message>
        <source>The raw BER of lane {} has risen from {:.0e} or less to {:.0e}.</source>
        <translation>Die Roh-BER von Lane {} ist von höchstens {:.0e} auf {:.0e} gestiegen.</translation>
    </message>
    <message>
        <source>The raw BER of lane {} is {:.0e}, while nine in ten like cables stay below {:.0e}.</source>
        <translation>Die Roh-BER von Lane {} ist {:.0e}, während neun von zehn gleichartigen Kabeln unter {:.0e} bleiben.</translation>
    </message>
    <message>
        <source>The effective BER is {:.1e}, above its limit of {:.0e}.</source>
        <translation>Die effektive BER ist {:.1e} und liegt über ihrer Grenze von {:.0e}.</translation>
    </message>
    <message>
        <source>The symbol BER is {:.1e}, above its limit of {:.0e}.</source>
        <translation>Die Symbol-BER ist {:.1e} und liegt über ihrer Grenze von {:.0e}.</translation>
    </message>
    <message>
        <source>Codewords that needed {} or more corrections, of the {} that are possible: {} in {}.</source>
        <translation>Codewörter, die {} oder mehr der {} möglichen Korrekturen brauchten: {} in {}.</translation>
    </message>
    <message>
        <source>{} gives this diagnosis: {}.</source>
        <translation>{} meldet diese Diagnose: {}.</translation>
    </message>
    <message>
        <source>The cable {} is degrading, though error correction still hides it.</source>
        <translation>Das Kabel {} wird schlechter, auch wenn die Fehlerkorrektur es noch verdeckt.</translation>
    </message>
    <message>
        <source>The cable {} has more errors than can be corrected.</source>
        <translation>Das Kabel {} hat mehr Fehler, als sich korrigieren lassen.</translation>
    </message>
    <message>
        <source>The errors are counted at {}.</source>
        <translation>Die Fehler werden an {} gezählt.</translation>
    </message>
    <message>
        <source>Ports are down with a module in them: {}.</source>
        <translation>Ports sind down, obwohl ein Modul steckt: {}.</translation>
    </message>
    <message>
        <source>Nothing that was read of them shows a fault.</source>
        <translation>Nichts, was von ihnen gelesen wurde, zeigt eine Störung.</translation>
    </message>
    <message>
        <source>Nothing, if their far ends are switched off or not yet connected.</source>
        <translation>Nichts, falls ihre Gegenstellen ausgeschaltet oder noch nicht angeschlossen sind.</translation>
    </message>
    <message>
        <source>{} is down with a module in it, and its device reports a fault.</source>
        <translation>{} ist down, obwohl ein Modul steckt, und das Gerät meldet eine Störung.</translation>
    </message>
    <message>
        <source>The cable {} was pulled and is back.</source>
        <translation>Das Kabel {} wurde gezogen und steckt wieder.</translation>
    </message>
    <message>
        <source>The link {} was taken down by a command and is back.</source>
        <translation>Der Link {} wurde per Befehl abgeschaltet und steht wieder.</translation>
    </message>
    <message>
        <source>A device gives that as the reason, so the link-down is not counted as a flap.</source>
        <translation>Ein Gerät nennt das als Grund, daher zählt der Link-Ausfall nicht als Flattern.</translation>
    </message>
    <message>
        <source>Nothing, if someone was working on it.</source>
        <translation>Nichts, falls jemand daran gearbeitet hat.</translation>
    </message>
    <message>
        <source>Their counters, their uptime or their peers show the restart, so the link-downs are not counted as flaps.</source>
        <translation>Ihre Zähler, ihre Laufzeit oder ihre Gegenstellen zeigen den Neustart, daher zählen die Link-Ausfälle nicht als Flattern.</translation>
    </message>
    <message>
        <source>Devices with {}: {} ({}).</source>
        <translation>Geräte mit {}: {} ({}).</translation>
    </message>
    <message>
        <source>The firmware of {} differs from that of like devices.</source>
        <translation>Die Firmware von {} weicht von der gleichartiger Geräte ab.</translation>
    </message>
    <message>
        <source>All of them have the PSID {}.</source>
        <translation>Alle haben die PSID {}.</translation>
    </message>
    <message>
        <source>Bring them to one version. The newest here is {}.</source>
        <translation>Bringen Sie sie auf eine Version. Die neueste hier ist {}.</translation>
    </message>
    <message>
        <source>By the module&apos;s own measure, {}.</source>
        <translation>Nach eigener Messung des Moduls: {}.</translation>
    </message>
    <message>
        <source>Lane {} receives {}, and the other lanes about {}.</source>
        <translation>Lane {} empfängt {}, die anderen Lanes etwa {}.</translation>
    </message>
    <message>
        <source>The temperature of the module in {} is out of range.</source>
        <translation>Die Temperatur des Moduls in {} liegt außerhalb der Grenzen.</translation>
    </message>
    <message>
        <source>The supply of the module in {} is out of range.</source>
        <translation>Die Versorgungsspannung des Moduls in {} liegt außerhalb der Grenzen.</translation>
    </message>
    <message>
        <source>Reseat the module. If its neighbours have the same voltage, the fault is the device&apos;s.</source>
        <translation>Stecken Sie das Modul neu. Haben seine Nachbarn dieselbe Spannung, liegt der Fehler am Gerät.</translation>
    </message>
    <message>
        <source>The light that {} receives on lane {} is out of range.</source>
        <translation>Das Licht, das {} auf Lane {} empfängt, liegt außerhalb der Grenzen.</translation>
    </message>
    <message>
        <source>The laser of lane {} in {} is out of range.</source>
        <translation>Der Laser von Lane {} in {} liegt außerhalb der Grenzen.</translation>
    </message>
    <message>
        <source>Replace the module at that end.</source>
        <translation>Ersetzen Sie das Modul an diesem Ende.</translation>
    </message>
    <message>
        <source>{}, not listed: {}.</source>
        <translation>{}, nicht aufgeführt: {}.</translation>
    </message>
    <message>
        <source>{} gives this reason for its last link-down: {}.</source>
        <translation>{} nennt diesen Grund für den letzten Link-Ausfall: {}.</translation>
    </message>
    <message>
        <source>There is no module in {}.</source>
        <translation>In {} steckt kein Modul.</translation>
    </message>
    <message>
        <source>{} switches lack the same uplinks, {} on each.</source>
        <translation>{} Switches fehlen dieselben Uplinks, jeweils {}.</translation>
    </message>
    <message>
        <source>The others are those that its like switches lack too.</source>
        <translation>Die übrigen fehlen auch den gleichartigen Switches.</translation>
    </message>
    <message>
        <source>No problems found</source>
        <translation>Keine Probleme gefunden</translation>
    </message>
    <message>
        <source>No problems in what was seen</source>
        <translation>Keine Probleme im Gesehenen</translation>
    </message>
    <message>
        <source>The fabric needs attention</source>
        <translation>Die Fabric braucht Aufmerksamkeit</translation>
    </message>
    <message>
        <source>The check is incomplete</source>
        <translation>Die Prüfung ist unvollständig</translation>
    </message>
    <message>
        <source>Adapters</source>
        <translation>Adapter</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Ports that answered</source>
        <translation>Ports, die geantwortet haben</translation>
    </message>
    <message>
        <source>Counters from</source>
        <translation>Zähler ab</translation>
    </message>
    <message>
        <source>Counters until</source>
        <translation>Zähler bis</translation>
    </message>
    <message>
        <source>Narrowed to</source>
        <translation>Eingegrenzt auf</translation>
    </message>
    <message>
        <source>No counters were read</source>
        <translation>Es wurden keine Zähler gelesen</translation>
    </message>
    <message>
        <source>Acknowledged.</source>
        <translation>Bestätigt.</translation>
    </message>
    <message>
        <source>Acknowledged by {} at {}.</source>
        <translation>Von {} um {} bestätigt.</translation>
    </message>
    <message>
        <source>last seen {}</source>
        <translation>zuletzt gesehen {}</translation>
    </message>
    <message>
        <source>All {} ports</source>
        <translation>Alle {} Ports</translation>
    </message>
    <message>
        <source>All {} victims</source>
        <translation>Alle {} Betroffenen</translation>
    </message>
    <message>
        <source>There are none.</source>
        <translation>Es gibt keine.</translation>
    </message>
    <message>
        <source>Fabric report: {} (simulated)</source>
        <translation>Fabric-Bericht: {} (simuliert)</translation>
    </message>
    <message>
        <source>Fabric report: {}</source>
        <translation>Fabric-Bericht: {}</translation>
    </message>
    <message>
        <source>Written at {} by ibscope {}.</source>
        <translation>Erstellt um {} von ibscope {}.</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Abdeckung</translation>
    </message>
    <message>
        <source>Errors and warnings</source>
        <translation>Fehler und Warnungen</translation>
    </message>
    <message>
        <source>Cables to see to</source>
        <translation>Kabel mit Handlungsbedarf</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Jobs</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>All cables</source>
        <translation>Alle Kabel</translation>
    </message>
    <message>
        <source>Inventory</source>
        <translation>Inventar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>Maßnahme</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>Module</translation>
    </message>
    <message>
        <source>Peer port</source>
        <translation>Gegenport</translation>
    </message>
    <message>
        <source>Peer module</source>
        <translation>Gegenmodul</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>This host&apos;s link</source>
        <translation>Link dieses Hosts</translation>
    </message>
    <message>
        <source>Duplicate GUIDs</source>
        <translation>Doppelte GUIDs</translation>
    </message>
    <message>
        <source>Duplicate LIDs</source>
        <translation>Doppelte LIDs</translation>
    </message>
    <message>
        <source>Missing switches</source>
        <translation>Fehlende Switches</translation>
    </message>
    <message>
        <source>Bad cables</source>
        <translation>Defekte Kabel</translation>
    </message>
    <message>
        <source>Flapping links</source>
        <translation>Flatternde Links</translation>
    </message>
    <message>
        <source>Discarded packets</source>
        <translation>Verworfene Pakete</translation>
    </message>
    <message>
        <source>Failed fans</source>
        <translation>Ausgefallene Lüfter</translation>
    </message>
    <message>
        <source>Hot devices</source>
        <translation>Heiße Geräte</translation>
    </message>
    <message>
        <source>Hot modules</source>
        <translation>Heiße Module</translation>
    </message>
    <message>
        <source>Weak lanes</source>
        <translation>Schwache Lanes</translation>
    </message>
    <message>
        <source>Degrading cables</source>
        <translation>Nachlassende Kabel</translation>
    </message>
    <message>
        <source>Module voltages</source>
        <translation>Modulspannungen</translation>
    </message>
    <message>
        <source>Other errors</source>
        <translation>Andere Fehler</translation>
    </message>
    <message>
        <source>Links that are down</source>
        <translation>Ausgefallene Links</translation>
    </message>
    <message>
        <source>Ports that are down</source>
        <translation>Ausgefallene Ports</translation>
    </message>
    <message>
        <source>No subnet manager</source>
        <translation>Kein Subnetzmanager</translation>
    </message>
    <message>
        <source>Ports without a LID</source>
        <translation>Ports ohne LID</translation>
    </message>
    <message>
        <source>Inactive links</source>
        <translation>Inaktive Links</translation>
    </message>
    <message>
        <source>Slow links</source>
        <translation>Langsame Links</translation>
    </message>
    <message>
        <source>Limited membership</source>
        <translation>Eingeschränkte Mitgliedschaft</translation>
    </message>
    <message>
        <source>Silent nodes</source>
        <translation>Stumme Knoten</translation>
    </message>
    <message>
        <source>Slow receivers</source>
        <translation>Langsame Empfänger</translation>
    </message>
    <message>
        <source>Incast</source>
        <translation>Incast</translation>
    </message>
    <message>
        <source>Oversubscribed links</source>
        <translation>Überbuchte Links</translation>
    </message>
    <message>
        <source>Saturated counters</source>
        <translation>Gesättigte Zähler</translation>
    </message>
    <message>
        <source>Missing uplinks</source>
        <translation>Fehlende Uplinks</translation>
    </message>
    <message>
        <source>Adapters on the wrong rail</source>
        <translation>Adapter auf falscher Rail</translation>
    </message>
    <message>
        <source>Missing adapters</source>
        <translation>Fehlende Adapter</translation>
    </message>
    <message>
        <source>Odd congestion settings</source>
        <translation>Abweichende Congestion-Einstellungen</translation>
    </message>
    <message>
        <source>Values beyond a threshold</source>
        <translation>Werte jenseits eines Schwellwerts</translation>
    </message>
    <message>
        <source>Mixed firmware</source>
        <translation>Gemischte Firmware</translation>
    </message>
    <message>
        <source>Errors passed on</source>
        <translation>Weitergereichte Fehler</translation>
    </message>
    <message>
        <source>Unexplained stalls</source>
        <translation>Ungeklärte Staus</translation>
    </message>
    <message>
        <source>Old errors</source>
        <translation>Alte Fehler</translation>
    </message>
    <message>
        <source>Unreliable counters</source>
        <translation>Unzuverlässige Zähler</translation>
    </message>
    <message>
        <source>Uneven load</source>
        <translation>Ungleiche Last</translation>
    </message>
    <message>
        <source>Hosts that are down</source>
        <translation>Ausgefallene Hosts</translation>
    </message>
    <message>
        <source>Unused ports</source>
        <translation>Ungenutzte Ports</translation>
    </message>
    <message>
        <source>Idle modules</source>
        <translation>Ungenutzte Module</translation>
    </message>
    <message>
        <source>Links taken down on purpose</source>
        <translation>Absichtlich abgeschaltete Links</translation>
    </message>
    <message>
        <source>Links below their devices&apos; speed</source>
        <translation>Links langsamer als ihre Geräte</translation>
    </message>
    <message>
        <source>Factory names</source>
        <translation>Werksnamen</translation>
    </message>
    <message>
        <source>Duplicate names</source>
        <translation>Doppelte Namen</translation>
    </message>
    <message>
        <source>Reboots</source>
        <translation>Neustarts</translation>
    </message>
    <message>
        <source>Cables in the wrong port</source>
        <translation>Kabel im falschen Port</translation>
    </message>
    <message>
        <source>Missing cables</source>
        <translation>Fehlende Kabel</translation>
    </message>
    <message>
        <source>Missing nodes</source>
        <translation>Fehlende Knoten</translation>
    </message>
    <message>
        <source>Unplanned cables</source>
        <translation>Ungeplante Kabel</translation>
    </message>
    <message>
        <source>Replaced nodes</source>
        <translation>Ersetzte Knoten</translation>
    </message>
    <message>
        <source>Unconfirmed cables</source>
        <translation>Nicht verifizierte Kabel</translation>
    </message>
    <message>
        <source>Other findings</source>
        <translation>Andere Befunde</translation>
    </message>
    <message>
        <source>Port: {}/{} ({}{})</source>
        <translation>Port: {}/{} ({}{})</translation>
    </message>
    <message>
        <source>{} of the {} cables of {} are as planned.</source>
        <translation>{} der {} Kabel aus {} stecken wie geplant.</translation>
    </message>
    <message>
        <source>expected a counter and a whole number in UTF-8 text, such as SymbolErrorCounter=10.</source>
        <translation>erwartet werden ein Zähler und eine ganze Zahl als UTF-8-Text, etwa SymbolErrorCounter=10.</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not an error counter. Spell it as perfquery does, or write &gt; or &lt; for another metric.</source>
        <translation>„{}“ ist kein Fehlerzähler. Schreiben Sie ihn wie perfquery, oder verwenden Sie &gt; oder &lt; für eine andere Messgröße.</translation>
    </message>
    <message>
        <source>Lines of the plan that could not be judged: {}.</source>
        <translation>Zeilen des Plans, die sich nicht beurteilen ließen: {}.</translation>
    </message>
    <message>
        <source>Planned cables that could not be confirmed: {}.</source>
        <translation>Geplante Kabel, die sich nicht verifizieren ließen: {}.</translation>
    </message>
    <message>
        <source>Cables that the plan does not cover: {}.</source>
        <translation>Kabel, die der Plan nicht abdeckt: {}.</translation>
    </message>
    <message>
        <source>Ports whose module or bit errors were not read: {}.</source>
        <translation>Ports, deren Modul oder Bitfehler nicht gelesen wurden: {}.</translation>
    </message>
    <message>
        <source>Ports whose module and bit errors were judged: {}.</source>
        <translation>Ports, deren Modul und Bitfehler beurteilt wurden: {}.</translation>
    </message>
    <message>
        <source>No bit error rates were read from the devices.</source>
        <translation>Von den Geräten wurden keine Bitfehlerraten gelesen.</translation>
    </message>
    <message>
        <source>A client of {} was dropped. {}</source>
        <translation>Ein Client von {} wurde getrennt. {}</translation>
    </message>
    <message>
        <source>Collecting into {}.</source>
        <translation>Es wird nach {} gesammelt.</translation>
    </message>
    <message>
        <source>The collector is stopping.</source>
        <translation>Der Collector wird beendet.</translation>
    </message>
    <message>
        <source>accepts the whole fabric. {}</source>
        <translation>akzeptiert die ganze Fabric. {}</translation>
    </message>
    <message>
        <source>accepts {}: {} {}</source>
        <translation>akzeptiert {}: {} {}</translation>
    </message>
    <message>
        <source>acknowledges {}. {}</source>
        <translation>bestätigt {}. {}</translation>
    </message>
    <message>
        <source>withdraws the acknowledgement of {}.</source>
        <translation>nimmt die Bestätigung von {} zurück.</translation>
    </message>
    <message>
        <source>sets a baseline for {}.</source>
        <translation>setzt eine Baseline für {}.</translation>
    </message>
    <message>
        <source>Only the collector&apos;s operators may do that, and {} is not one.</source>
        <translation>Das dürfen nur die Betreiber des Collectors, und {} gehört nicht dazu.</translation>
    </message>
    <message>
        <source>A note or a label can have at most {} bytes.</source>
        <translation>Eine Notiz oder Beschriftung darf höchstens {} Bytes lang sein.</translation>
    </message>
    <message>
        <source>You have added too many markers and notes. Try again in a minute.</source>
        <translation>Sie haben zu viele Marker und Notizen hinzugefügt. Versuchen Sie es in einer Minute erneut.</translation>
    </message>
    <message>
        <source>A collector does not reveal keys.</source>
        <translation>Ein Collector gibt keine Schlüssel preis.</translation>
    </message>
    <message>
        <source>The collector is read-only. Start it with --allow-writes.</source>
        <translation>Der Collector darf nur lesen. Starten Sie ihn mit --allow-writes.</translation>
    </message>
    <message>
        <source>asks for a hardware sample of {}.</source>
        <translation>fordert ein Hardware-Sample von {} an.</translation>
    </message>
    <message>
        <source>asks to clear counters of {}.</source>
        <translation>fordert das Löschen von Zählern an {} an.</translation>
    </message>
    <message>
        <source>Cannot listen on {}: {}.</source>
        <translation>Auf {} lassen sich keine Verbindungen annehmen: {}.</translation>
    </message>
    <message>
        <source>Only the members of the group {} may attach to this collector.</source>
        <translation>Nur Mitglieder der Gruppe {} dürfen sich mit diesem Collector verbinden.</translation>
    </message>
    <message>
        <source>The collector has {} clients already.</source>
        <translation>Der Collector hat bereits {} Clients.</translation>
    </message>
    <message>
        <source>You have {} connections to the collector already. Close one.</source>
        <translation>Sie haben bereits {} Verbindungen zum Collector. Schließen Sie eine.</translation>
    </message>
    <message>
        <source>Make room on the archive&apos;s disk, or check that it works.</source>
        <translation>Schaffen Sie Platz auf der Platte des Archivs, oder prüfen Sie, ob sie funktioniert.</translation>
    </message>
    <message>
        <source>Check this host&apos;s clock and its time service.</source>
        <translation>Prüfen Sie die Uhr dieses Hosts und seinen Zeitdienst.</translation>
    </message>
    <message>
        <source>Give the collector a larger --budget.</source>
        <translation>Geben Sie dem Collector ein größeres --budget.</translation>
    </message>
    <message>
        <source>Check this host&apos;s cable, or give the collector another folder.</source>
        <translation>Prüfen Sie das Kabel dieses Hosts, oder geben Sie dem Collector einen anderen Ordner.</translation>
    </message>
    <message>
        <source>The collector has not swept the fabric yet.</source>
        <translation>Der Collector hat noch keinen Sweep der Fabric gemacht.</translation>
    </message>
    <message>
        <source>The collector&apos;s history does not reach {}.</source>
        <translation>Der Verlauf des Collectors reicht nicht bis {}.</translation>
    </message>
    <message>
        <source>There is no finding {} now.</source>
        <translation>Einen Befund {} gibt es derzeit nicht.</translation>
    </message>
    <message>
        <source>The collector is busy with other requests of this client.</source>
        <translation>Der Collector ist mit anderen Anfragen dieses Clients beschäftigt.</translation>
    </message>
    <message>
        <source>The cable or module in {} was replaced: {}.</source>
        <translation>Das Kabel oder Modul in {} wurde ersetzt: {}.</translation>
    </message>
    <message>
        <source>A board can compare with at most {} recordings.</source>
        <translation>Ein Board kann mit höchstens {} Aufzeichnungen vergleichen.</translation>
    </message>
    <message>
        <source>A chart can lay at most {} times over each other.</source>
        <translation>Ein Diagramm kann höchstens {} Zeiträume überlagern.</translation>
    </message>
    <message>
        <source>Entry {} of &quot;ports&quot;: {}</source>
        <translation>Eintrag {} von &quot;ports&quot;: {}</translation>
    </message>
    <message>
        <source>It is nested too deeply to be a board.</source>
        <translation>Die Verschachtelung ist für ein Board zu tief.</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is given twice.</source>
        <translation>„{}“ ist doppelt angegeben.</translation>
    </message>
    <message>
        <source>It is larger than a board, which has at most {} charts of {} ports.</source>
        <translation>Der Inhalt ist größer als ein Board, das höchstens {} Diagramme mit je {} Ports hat.</translation>
    </message>
    <message>
        <source>It is in UTF-16. Save it as UTF-8.</source>
        <translation>Der Text ist in UTF-16. Speichern Sie ihn als UTF-8.</translation>
    </message>
    <message>
        <source>It is not JSON in UTF-8: the mistake is in line {}.</source>
        <translation>Das ist kein JSON in UTF-8: Der Fehler steht in Zeile {}.</translation>
    </message>
    <message>
        <source>It has a number that is too large.</source>
        <translation>Eine Zahl darin ist zu groß.</translation>
    </message>
    <message>
        <source>It is not a board, which starts with &quot;ibscope_board&quot;: {}.</source>
        <translation>Das ist kein Board, denn ein solches beginnt mit &quot;ibscope_board&quot;: {}.</translation>
    </message>
    <message>
        <source>It is a board of version {}, which takes a newer ibscope.</source>
        <translation>Das ist ein Board der Version {}, das ein neueres ibscope braucht.</translation>
    </message>
    <message>
        <source>Chart {}: {}</source>
        <translation>Diagramm {}: {}</translation>
    </message>
    <message>
        <source>Cannot open {}. {}</source>
        <translation>{} lässt sich nicht öffnen. {}</translation>
    </message>
    <message>
        <source>{} is one of {}.</source>
        <translation>{} ist eines von {}.</translation>
    </message>
    <message>
        <source>{} holds a code from 0 to {}. To compare the words that are shown for it, write them in quotes after == or ~.</source>
        <translation>{} enthält einen Code von 0 bis {}. Um den dafür angezeigten Text zu vergleichen, schreiben Sie ihn in Anführungszeichen nach == oder ~.</translation>
    </message>
    <message>
        <source>{} is not a text. Compare it with ==, !=, &lt; or &gt;.</source>
        <translation>{} ist kein Text. Vergleichen Sie mit ==, !=, &lt; oder &gt;.</translation>
    </message>
    <message>
        <source>{} has no order. Compare it with ==, != or ~.</source>
        <translation>{} hat keine Reihenfolge. Vergleichen Sie mit ==, != oder ~.</translation>
    </message>
    <message>
        <source>{} takes a version, such as 31.2012.1024.</source>
        <translation>{} erwartet eine Version, etwa 31.2012.1024.</translation>
    </message>
    <message>
        <source>A filter cannot ask about a congestion log, since reading it clears its count of events.</source>
        <translation>Ein Filter kann kein Congestion-Log abfragen, da das Lesen dessen Ereigniszähler löscht.</translation>
    </message>
    <message>
        <source>There is no &quot;{}&quot;. Did you mean {}?</source>
        <translation>„{}“ gibt es nicht. Meinten Sie {}?</translation>
    </message>
    <message>
        <source>There is no metric or fact &quot;{}&quot;. To find it in a name, put all in quotes.</source>
        <translation>Es gibt keine Messgröße oder Eigenschaft „{}“. Um in Namen danach zu suchen, setzen Sie alles in Anführungszeichen.</translation>
    </message>
    <message>
        <source>Compare with ==, !=, &lt;, &lt;=, &gt;, &gt;=, ~ or !~.</source>
        <translation>Vergleichen Sie mit ==, !=, &lt;, &lt;=, &gt;, &gt;=, ~ oder !~.</translation>
    </message>
    <message>
        <source>A value is missing after {}.</source>
        <translation>Nach {} fehlt ein Wert.</translation>
    </message>
    <message>
        <source>This parenthesis closes nothing.</source>
        <translation>Diese Klammer schließt nichts.</translation>
    </message>
    <message>
        <source>&quot;{}&quot; belongs at the end, outside parentheses.</source>
        <translation>„{}“ gehört ans Ende, außerhalb von Klammern.</translation>
    </message>
    <message>
        <source>Put &quot;and&quot; or &quot;or&quot; before &quot;{}&quot;.</source>
        <translation>Setzen Sie „and“ oder „or“ vor „{}“.</translation>
    </message>
    <message>
        <source>The filter is nested deeper than the limit of {}.</source>
        <translation>Die Verschachtelung des Filters überschreitet die Grenze von {}.</translation>
    </message>
    <message>
        <source>This parenthesis is not closed.</source>
        <translation>Diese Klammer wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>A condition is missing after &quot;{}&quot;.</source>
        <translation>Nach „{}“ fehlt eine Bedingung.</translation>
    </message>
    <message>
        <source>A name is missing before &quot;{}&quot;.</source>
        <translation>Vor „{}“ fehlt ein Name.</translation>
    </message>
    <message>
        <source>The filter has more than the limit of {} conditions.</source>
        <translation>Der Filter überschreitet die Grenze von {} Bedingungen.</translation>
    </message>
    <message>
        <source>Compare {} with a value. To find it in a name, put it in quotes.</source>
        <translation>Vergleichen Sie {} mit einem Wert. Um in Namen danach zu suchen, setzen Sie es in Anführungszeichen.</translation>
    </message>
    <message>
        <source>Write it as &quot;{} 10 by wait&quot;.</source>
        <translation>Schreiben Sie es als „{} 10 by wait“.</translation>
    </message>
    <message>
        <source>{} is not a number, so ports cannot be ranked by it.</source>
        <translation>{} ist keine Zahl, daher lassen sich Ports nicht danach ordnen.</translation>
    </message>
    <message>
        <source>The filter is longer than the limit of {} bytes.</source>
        <translation>Der Filter überschreitet die Grenze von {} Bytes.</translation>
    </message>
    <message>
        <source>This quote is not closed.</source>
        <translation>Dieses Anführungszeichen wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>{} takes a number, such as {}.</source>
        <translation>{} erwartet eine Zahl, etwa {}.</translation>
    </message>
    <message>
        <source>Write numbers with a decimal point and no commas, such as 1234.5.</source>
        <translation>Schreiben Sie Zahlen mit Dezimalpunkt und ohne Kommas, etwa 1234.5.</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not a unit of {}. Write a value such as {}.</source>
        <translation>„{}“ ist keine Einheit von {}. Schreiben Sie einen Wert wie {}.</translation>
    </message>
    <message>
        <source>{} runs from 0 to 1. Add % for a percentage.</source>
        <translation>{} reicht von 0 bis 1. Ergänzen Sie % für Prozent.</translation>
    </message>
    <message>
        <source>The busier direction, as a share of the link&apos;s payload rate.</source>
        <translation>Die stärker belastete Richtung, als Anteil an der Nutzdatenrate des Links.</translation>
    </message>
    <message>
        <source>The light that the darkest lane receives.</source>
        <translation>Das Licht, das die dunkelste Lane empfängt.</translation>
    </message>
    <message>
        <source>The light that the darkest lane sends.</source>
        <translation>Das Licht, das die dunkelste Lane sendet.</translation>
    </message>
    <message>
        <source>The node: a name, a GUID or a host list.</source>
        <translation>Der Knoten: ein Name, eine GUID oder eine Hostliste.</translation>
    </message>
    <message>
        <source>The node at the other end. peer.tier and the like say more of that end.</source>
        <translation>Der Knoten am anderen Ende. peer.tier und Ähnliches sagen mehr über dieses Ende.</translation>
    </message>
    <message>
        <source>The node&apos;s level in the fabric.</source>
        <translation>Die Ebene des Knotens in der Fabric.</translation>
    </message>
    <message>
        <source>The kind of node.</source>
        <translation>Die Art des Knotens.</translation>
    </message>
    <message>
        <source>The host that an adapter sits in.</source>
        <translation>Der Host, in dem ein Adapter steckt.</translation>
    </message>
    <message>
        <source>The node&apos;s pod.</source>
        <translation>Der Pod des Knotens.</translation>
    </message>
    <message>
        <source>The node&apos;s rail.</source>
        <translation>Die Rail des Knotens.</translation>
    </message>
    <message>
        <source>The chassis that a switch chip sits in.</source>
        <translation>Das Chassis, in dem ein Switch-Chip sitzt.</translation>
    </message>
    <message>
        <source>What the node calls itself.</source>
        <translation>Wie der Knoten sich selbst nennt.</translation>
    </message>
    <message>
        <source>The node&apos;s GUID.</source>
        <translation>Die GUID des Knotens.</translation>
    </message>
    <message>
        <source>The port&apos;s number on its node.</source>
        <translation>Die Nummer des Ports an seinem Knoten.</translation>
    </message>
    <message>
        <source>The address given by the subnet manager.</source>
        <translation>Die vom Subnetzmanager vergebene Adresse.</translation>
    </message>
    <message>
        <source>The link&apos;s active speed.</source>
        <translation>Die aktive Geschwindigkeit des Links.</translation>
    </message>
    <message>
        <source>The link&apos;s active lanes.</source>
        <translation>Die aktiven Lanes des Links.</translation>
    </message>
    <message>
        <source>A switch&apos;s port that leads to a higher tier.</source>
        <translation>Ein Switch-Port, der zu einer höheren Ebene führt.</translation>
    </message>
    <message>
        <source>A switch&apos;s port that leads to a lower tier or a host.</source>
        <translation>Ein Switch-Port, der zu einer tieferen Ebene oder einem Host führt.</translation>
    </message>
    <message>
        <source>A port whose cable is up.</source>
        <translation>Ein Port, dessen Link steht.</translation>
    </message>
    <message>
        <source>The active width and speed, such as 4xNDR.</source>
        <translation>Die aktive Breite und Geschwindigkeit, etwa 4xNDR.</translation>
    </message>
    <message>
        <source>What is printed beside the port&apos;s cage.</source>
        <translation>Die Beschriftung neben dem Steckplatz des Ports.</translation>
    </message>
    <message>
        <source>The state of the link.</source>
        <translation>Der Status des Links.</translation>
    </message>
    <message>
        <source>The node&apos;s product name, or else its chip.</source>
        <translation>Der Produktname des Knotens, sonst sein Chip.</translation>
    </message>
    <message>
        <source>The node&apos;s firmware.</source>
        <translation>Die Firmware des Knotens.</translation>
    </message>
    <message>
        <source>The node&apos;s PSID.</source>
        <translation>Die PSID des Knotens.</translation>
    </message>
    <message>
        <source>The node&apos;s serial.</source>
        <translation>Die Seriennummer des Knotens.</translation>
    </message>
    <message>
        <source>The node&apos;s part number.</source>
        <translation>Die Teilenummer des Knotens.</translation>
    </message>
    <message>
        <source>The module&apos;s serial.</source>
        <translation>Die Seriennummer des Moduls.</translation>
    </message>
    <message>
        <source>The module&apos;s part number.</source>
        <translation>Die Teilenummer des Moduls.</translation>
    </message>
    <message>
        <source>The module&apos;s vendor.</source>
        <translation>Der Hersteller des Moduls.</translation>
    </message>
    <message>
        <source>The module&apos;s revision.</source>
        <translation>Die Revision des Moduls.</translation>
    </message>
    <message>
        <source>The kind of module.</source>
        <translation>Die Art des Moduls.</translation>
    </message>
    <message>
        <source>The module&apos;s firmware.</source>
        <translation>Die Firmware des Moduls.</translation>
    </message>
    <message>
        <source>What the device finds wrong with the link.</source>
        <translation>Was das Gerät am Link bemängelt.</translation>
    </message>
    <message>
        <source>The adapter&apos;s congestion control algorithm.</source>
        <translation>Der Congestion-Control-Algorithmus des Adapters.</translation>
    </message>
    <message>
        <source>The names of that algorithm&apos;s parameters.</source>
        <translation>Die Namen der Parameter dieses Algorithmus.</translation>
    </message>
    <message>
        <source>The cable&apos;s length.</source>
        <translation>Die Länge des Kabels.</translation>
    </message>
    <message>
        <source>left out, as one end has neither a name nor a GUID</source>
        <translation>ausgelassen, da ein Ende weder Namen noch GUID hat</translation>
    </message>
    <message>
        <source>{} has more than the limit of {} cables.</source>
        <translation>{} überschreitet die Grenze von {} Kabeln.</translation>
    </message>
    <message>
        <source>a quote is never closed, so the rest is left out</source>
        <translation>ein Anführungszeichen wird nie geschlossen, daher wird der Rest ausgelassen</translation>
    </message>
    <message>
        <source>{} is neither a topology file nor a table of cables. A table needs one column for the node at each end, with headings such as Source, Source port, Destination and Destination port.</source>
        <translation>{} ist weder eine Topologiedatei noch eine Kabeltabelle. Eine Tabelle braucht für den Knoten an jedem Ende eine Spalte, mit Überschriften wie Source, Source port, Destination und Destination port.</translation>
    </message>
    <message>
        <source>{} lists no cable.</source>
        <translation>{} nennt kein Kabel.</translation>
    </message>
    <message>
        <source>{} is not a fabric that ibscope can read. It takes its own recordings, the output of ibnetdiscover and iblinkinfo, ibdiagnet2.db_csv, .lst files and ibsim&apos;s net files, as UTF-8 text or gzipped.</source>
        <translation>{} ist keine Fabric, die ibscope lesen kann. Es liest eigene Aufzeichnungen, die Ausgabe von ibnetdiscover und iblinkinfo, ibdiagnet2.db_csv, .lst-Dateien und die Netzdateien von ibsim, als UTF-8-Text oder mit gzip gepackt.</translation>
    </message>
    <message>
        <source>{} is a gzip file that is damaged or cut short.</source>
        <translation>{} ist eine beschädigte oder abgeschnittene gzip-Datei.</translation>
    </message>
    <message>
        <source>{} unzips to more than {} times its size. If it is a fabric, unzip it first.</source>
        <translation>{} wird entpackt mehr als {}-mal so groß. Ist es eine Fabric, entpacken Sie die Datei zuerst.</translation>
    </message>
    <message>
        <source>{} is a tar archive. Unpack it, and open its folder.</source>
        <translation>{} ist ein tar-Archiv. Entpacken Sie es, und öffnen Sie seinen Ordner.</translation>
    </message>
    <message>
        <source>{} is a zip archive or a workbook. Unpack it, or save the sheet as CSV.</source>
        <translation>{} ist ein zip-Archiv oder eine Arbeitsmappe. Entpacken Sie es, oder speichern Sie das Blatt als CSV.</translation>
    </message>
    <message>
        <source>{} is a recording, which only --open takes, and only as an uncompressed file.</source>
        <translation>{} ist eine Aufzeichnung. Die nimmt nur --open an, und nur als unkomprimierte Datei.</translation>
    </message>
    <message>
        <source>{} is UTF-16 text. Save it as UTF-8.</source>
        <translation>{} ist UTF-16-Text. Speichern Sie ihn als UTF-8.</translation>
    </message>
    <message>
        <source>{} is a folder without a fabric from ibdiagnet or opensm.</source>
        <translation>{} ist ein Ordner ohne Fabric von ibdiagnet oder opensm.</translation>
    </message>
    <message>
        <source>{} holds several fabrics, such as {} and {}. Name one.</source>
        <translation>{} enthält mehrere Fabrics, etwa {} und {}. Nennen Sie eine.</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>Standardeingabe</translation>
    </message>
    <message>
        <source>left out, as several nodes have the peer&apos;s name and LID; use iblinkinfo --line</source>
        <translation>ausgelassen, da mehrere Knoten den Namen und die LID der Gegenstelle haben; verwenden Sie iblinkinfo --line</translation>
    </message>
    <message>
        <source>the peer {} has no line of its own, so the file is incomplete</source>
        <translation>die Gegenstelle {} hat keine eigene Zeile, die Datei ist also unvollständig</translation>
    </message>
    <message>
        <source>the file gives no GUID for this adapter, so its LID stands in</source>
        <translation>die Datei nennt für diesen Adapter keine GUID, daher dient seine LID als Ersatz</translation>
    </message>
    <message>
        <source>{} has samples of ports that its topology lacks.</source>
        <translation>{} enthält Messwerte von Ports, die in der zugehörigen Topologie fehlen.</translation>
    </message>
    <message>
        <source>raw BER of lane {} has risen from {:.0e} to {:.0e}</source>
        <translation>Roh-BER von Lane {} ist von {:.0e} auf {:.0e} gestiegen</translation>
    </message>
    <message>
        <source>raw BER of lane {} is {:.0e}, while like cables stay below {:.0e}</source>
        <translation>Roh-BER von Lane {} ist {:.0e}, gleichartige Kabel bleiben unter {:.0e}</translation>
    </message>
    <message>
        <source>A marker can be added once the whole fabric has been swept.</source>
        <translation>Ein Marker lässt sich nach dem ersten Sweep der ganzen Fabric setzen.</translation>
    </message>
    <message>
        <source>The fabric is still being discovered, so only a part of it is shown.</source>
        <translation>Die Fabric wird noch erkundet, daher ist nur ein Teil zu sehen.</translation>
    </message>
    <message>
        <source>The fabric is still being discovered. What has not been reached yet is shown as it was {} earlier, without counters.</source>
        <translation>Die Fabric wird noch erkundet. Was noch nicht erreicht wurde, erscheint so, wie es {} früher war, ohne Zähler.</translation>
    </message>
    <message>
        <source>A recording, an archive, a topology file, an ibdiagnet dump or folder, or - for standard input</source>
        <translation>Eine Aufzeichnung, ein Archiv, eine Topologiedatei, ein Dump oder Ordner von ibdiagnet, oder - für die Standardeingabe</translation>
    </message>
    <message>
        <source>{} → {}</source>
        <translation>{} → {}</translation>
    </message>
    <message>
        <source>Sum of {}</source>
        <translation>Summe von {}</translation>
    </message>
    <message>
        <source>Mean of {}</source>
        <translation>Mittel von {}</translation>
    </message>
    <message>
        <source>Maximum of {}</source>
        <translation>Maximum von {}</translation>
    </message>
    <message>
        <source>{} ports</source>
        <translation>{} Ports</translation>
    </message>
    <message>
        <source>{} left</source>
        <translation>noch {}</translation>
    </message>
    <message>
        <source>counts errors</source>
        <translation>zählt Fehler</translation>
    </message>
    <message>
        <source>flaps</source>
        <translation>flattert</translation>
    </message>
    <message>
        <source>degrading</source>
        <translation>lässt nach</translation>
    </message>
    <message>
        <source>has failed</source>
        <translation>ist ausgefallen</translation>
    </message>
    <message>
        <source>has errors of unknown age</source>
        <translation>hat Fehler unbekannten Alters</translation>
    </message>
    <message>
        <source>slower than it should be</source>
        <translation>langsamer als vorgesehen</translation>
    </message>
    <message>
        <source>Change of a setting</source>
        <translation>Änderung einer Einstellung</translation>
    </message>
    <message>
        <source>Rail</source>
        <translation>Rail</translation>
    </message>
    <message>
        <source>The Ports page lists the rest.</source>
        <translation>Den Rest zeigt die Seite Ports.</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>Chassis</source>
        <translation>Chassis</translation>
    </message>
    <message>
        <source>Pod</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>Which errors</source>
        <translation>Welche Fehler</translation>
    </message>
    <message>
        <source>Routers</source>
        <translation>Router</translation>
    </message>
    <message>
        <source>To aggregation nodes</source>
        <translation>Zu Aggregationsknoten</translation>
    </message>
    <message>
        <source>Between switches</source>
        <translation>Zwischen Switches</translation>
    </message>
    <message>
        <source>To hosts</source>
        <translation>Zu Hosts</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>A threshold in Preferences: {}</source>
        <translation>Ein Schwellwert in den Einstellungen: {}</translation>
    </message>
    <message>
        <source>A finding began: {}</source>
        <translation>Ein Befund begann: {}</translation>
    </message>
    <message>
        <source>The link on {} was down for {}.</source>
        <translation>Der Link an {} war {} lang down.</translation>
    </message>
    <message>
        <source>The link on {} was down for {}, and came back at {}.</source>
        <translation>Der Link an {} war {} lang down und kam um {} zurück.</translation>
    </message>
    <message>
        <source>Usage: ibscope [OPTION...] [FILE] [BOARD.ibboard]

A desktop inspector for InfiniBand fabrics. With no option it uses this host&apos;s adapter,
or shows a simulated cluster if there is none.

Source:
{}
Window:
{}</source>
        <translation>Aufruf: ibscope [OPTION...] [DATEI] [BOARD.ibboard]

Ein Desktop-Inspektor für InfiniBand-Fabrics. Ohne Option nutzt er den Adapter dieses Hosts
oder zeigt einen simulierten Cluster, wenn es keinen gibt.

Quelle:
{}
Fenster:
{}</translation>
    </message>
    <message>
        <source>The topology of this time could not be fetched.</source>
        <translation>Die Topologie dieser Zeit konnte nicht abgerufen werden.</translation>
    </message>
</context>
<context>
    <name>ibscope::AcceptActions</name>
    <message>
        <source>Acce&amp;pt…</source>
        <translation>Ak&amp;zeptieren…</translation>
    </message>
    <message>
        <source>Is this how the fabric should be? It is then no longer a finding, unless it gets worse.</source>
        <translation>Soll die Fabric so sein? Dann ist dies kein Befund mehr, solange es nicht schlimmer wird.</translation>
    </message>
    <message>
        <source>Accept the &amp;Whole Fabric…</source>
        <translation>&amp;Ganze Fabric akzeptieren…</translation>
    </message>
    <message>
        <source>Is the whole fabric as it should be?</source>
        <translation>Ist die ganze Fabric so, wie sie sein soll?</translation>
    </message>
    <message>
        <source>Whatever is missing, down, slow or set differently is then no longer a finding, even outside the host list. Errors, flaps, congestion and nodes that do not answer stay.</source>
        <translation>Was fehlt, ausgefallen, langsam oder anders eingestellt ist, ist dann kein Befund mehr, auch außerhalb der Hostliste. Fehler, Flattern, Stau und Knoten ohne Antwort bleiben.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Akzeptieren</translation>
    </message>
    <message>
        <source>Take this as how the fabric should be</source>
        <translation>Dies als Sollzustand der Fabric übernehmen</translation>
    </message>
    <message>
        <source>Only the collector&apos;s operators may accept a change. You can acknowledge it instead.</source>
        <translation>Nur die Betreiber des Collectors dürfen eine Änderung akzeptieren. Sie können sie stattdessen bestätigen.</translation>
    </message>
</context>
<context>
    <name>ibscope::AdapterDialog</name>
    <message>
        <source>Adapters</source>
        <translation>Adapter</translation>
    </message>
    <message>
        <source>Choose an Adapter</source>
        <translation>Adapter wählen</translation>
    </message>
    <message>
        <source>Looking for adapters…</source>
        <translation>Adapter werden gesucht…</translation>
    </message>
    <message>
        <source>&amp;Use This Port</source>
        <translation>Diesen Port &amp;verwenden</translation>
    </message>
    <message>
        <source>This host has no RDMA adapter, or its driver is not loaded.
To use another host&apos;s, choose Connect to Host.</source>
        <translation>Dieser Host hat keinen RDMA-Adapter, oder dessen Treiber ist nicht geladen.
Um den eines anderen Hosts zu nutzen, wählen Sie „Mit Host verbinden“.</translation>
    </message>
</context>
<context>
    <name>ibscope::BarChart</name>
    <message>
        <source>No values yet.</source>
        <translation>Noch keine Werte.</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>ibscope::BoardActions</name>
    <message>
        <source>ibscope board</source>
        <translation>ibscope-Board</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Previous Chart</source>
        <translation>Voriges Diagramm</translation>
    </message>
    <message>
        <source>Next Chart</source>
        <translation>Nächstes Diagramm</translation>
    </message>
    <message>
        <source>Move Chart Up</source>
        <translation>Diagramm nach oben</translation>
    </message>
    <message>
        <source>Move Chart Down</source>
        <translation>Diagramm nach unten</translation>
    </message>
    <message>
        <source>Remove Chart</source>
        <translation>Diagramm entfernen</translation>
    </message>
    <message>
        <source>New Board…</source>
        <translation>Neues Board…</translation>
    </message>
    <message>
        <source>New Board</source>
        <translation>Neues Board</translation>
    </message>
    <message>
        <source>Save Board As…</source>
        <translation>Board speichern unter…</translation>
    </message>
    <message>
        <source>Save Board As</source>
        <translation>Board speichern unter</translation>
    </message>
    <message>
        <source>Rename Board…</source>
        <translation>Board umbenennen…</translation>
    </message>
    <message>
        <source>Rename Board</source>
        <translation>Board umbenennen</translation>
    </message>
    <message>
        <source>Delete Board</source>
        <translation>Board löschen</translation>
    </message>
    <message>
        <source>Open a Board File…</source>
        <translation>Board-Datei öffnen…</translation>
    </message>
    <message>
        <source>Open a Board File</source>
        <translation>Board-Datei öffnen</translation>
    </message>
    <message>
        <source>Save to a Board File…</source>
        <translation>In Board-Datei speichern…</translation>
    </message>
    <message>
        <source>A board belongs to this fabric, and every change to it is kept.</source>
        <translation>Ein Board gehört zu dieser Fabric, und jede Änderung daran bleibt erhalten.</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>Geben Sie einen Namen ein.</translation>
    </message>
    <message>
        <source>There is a board of that name already.</source>
        <translation>Ein Board dieses Namens gibt es bereits.</translation>
    </message>
    <message>
        <source>Save to a Board File</source>
        <translation>In Board-Datei speichern</translation>
    </message>
    <message>
        <source>The board will open once there is a fabric to show.</source>
        <translation>Das Board öffnet sich, sobald es eine Fabric zu zeigen gibt.</translation>
    </message>
    <message>
        <source>This board is of another fabric: none of its ports is in this one. Open that fabric first.</source>
        <translation>Dieses Board gehört zu einer anderen Fabric: Keiner seiner Ports ist in dieser. Öffnen Sie zuerst jene Fabric.</translation>
    </message>
    <message numerus="yes">
        <source>This fabric lacks %n of the board&apos;s ports.</source>
        <translation>
            <numerusform>Dieser Fabric fehlt %n Port des Boards.</numerusform>
            <numerusform>Dieser Fabric fehlen %n Ports des Boards.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ibscope::BoardBar</name>
    <message>
        <source>Add &amp;Chart…</source>
        <translation>Diagra&amp;mm…</translation>
    </message>
    <message>
        <source>Ports or a filter</source>
        <translation>Ports oder ein Filter</translation>
    </message>
    <message>
        <source>Compared metric</source>
        <translation>Verglichene Messgröße</translation>
    </message>
    <message>
        <source>Sa&amp;me scale</source>
        <translation>Gleiche S&amp;kala</translation>
    </message>
    <message>
        <source>Board on show</source>
        <translation>Angezeigtes Board</translation>
    </message>
    <message>
        <source>Add Chart</source>
        <translation>Diagramm hinzufügen</translation>
    </message>
    <message>
        <source>Chart another metric of the same ports. Ports that are dropped here get a chart of their own.</source>
        <translation>Ein Diagramm mit einer weiteren Messgröße derselben Ports hinzufügen. Hier abgelegte Ports erhalten ein eigenes Diagramm.</translation>
    </message>
    <message>
        <source>Ports or a filter: leaf[01-04]:1-2, uplink top 10 by wait</source>
        <translation>Ports oder Filter: leaf[01-04]:1-2, uplink top 10 by wait</translation>
    </message>
    <message>
        <source>Add Selected</source>
        <translation>Auswahl hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>&amp;Board</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>Roh</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Rate</translation>
    </message>
    <message>
        <source>Share of link</source>
        <translation>Link-Anteil</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Zuwachs</translation>
    </message>
    <message>
        <source>Compared measure</source>
        <translation>Verglichene Größe</translation>
    </message>
    <message>
        <source>Small charts</source>
        <translation>Einzeldiagramme</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Überlagern</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>By lane</source>
        <translation>Je Lane</translation>
    </message>
    <message>
        <source>Arrangement</source>
        <translation>Anordnung</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>Glättung</translation>
    </message>
    <message>
        <source>Not smoothed</source>
        <translation>Ungeglättet</translation>
    </message>
    <message>
        <source>Smoothed: %1</source>
        <translation>Glättung: %1</translation>
    </message>
    <message>
        <source>Same scale</source>
        <translation>Gleiche Skala</translation>
    </message>
    <message>
        <source>A&amp;gainst</source>
        <translation>&amp;Gegen</translation>
    </message>
    <message>
        <source>Compare these ports with another time or with a recording</source>
        <translation>Diese Ports mit einem anderen Zeitpunkt oder einer Aufzeichnung vergleichen</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Before and After the &amp;Cursor</source>
        <translation>Vor und nach dem &amp;Cursor</translation>
    </message>
    <message>
        <source>Another &amp;Time…</source>
        <translation>Anderen &amp;Zeitpunkt…</translation>
    </message>
    <message>
        <source>A &amp;Recording…</source>
        <translation>Eine &amp;Aufzeichnung…</translation>
    </message>
    <message>
        <source>Compare with a Recording</source>
        <translation>Mit einer Aufzeichnung vergleichen</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Aufzeichnung</translation>
    </message>
    <message>
        <source>Before and After “%1” at %2</source>
        <translation>Vor und nach „%1“ um %2</translation>
    </message>
    <message>
        <source>Compare with Another Time</source>
        <translation>Mit anderem Zeitpunkt vergleichen</translation>
    </message>
    <message>
        <source>This time is laid over %1, where the charts start.</source>
        <translation>Dieser Zeitpunkt wird über %1 gelegt, den Beginn der Diagramme.</translation>
    </message>
</context>
<context>
    <name>ibscope::BoardModel</name>
    <message>
        <source>This board is of %1, which this source does not hold. Open a recording of that time.</source>
        <translation>Dieses Board zeigt %1, was diese Quelle nicht enthält. Öffnen Sie eine Aufzeichnung aus dieser Zeit.</translation>
    </message>
    <message>
        <source>The board “%1” in the settings cannot be read. %2</source>
        <translation>Das Board „%1“ in den Einstellungen ist nicht lesbar. %2</translation>
    </message>
    <message>
        <source>A chart lists at most %1 ports, so this one has the first of %2. A filter may match any number.</source>
        <translation>Ein Diagramm führt höchstens %1 Ports auf, daher hat dieses die ersten von %2. Ein Filter darf auf beliebig viele passen.</translation>
    </message>
    <message>
        <source>A board has at most %1 charts. Remove one, or start another board.</source>
        <translation>Ein Board hat höchstens %1 Diagramme. Entfernen Sie eines, oder beginnen Sie ein weiteres Board.</translation>
    </message>
    <message>
        <source>The history holds nothing from before that time.</source>
        <translation>Der Verlauf enthält nichts vor diesem Zeitpunkt.</translation>
    </message>
</context>
<context>
    <name>ibscope::BoardView</name>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 und %n weiterer</numerusform>
            <numerusform>%1 und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Charts of the board</source>
        <translation>Diagramme des Boards</translation>
    </message>
</context>
<context>
    <name>ibscope::BoardsPage</name>
    <message>
        <source>Drag ports here from the tree or a table, type ports or a filter above, or choose a board.

The menu of any port, switch or host compares both ends of a cable, all uplinks, or all adapters in one click.</source>
        <translation>Ziehen Sie Ports aus dem Baum oder einer Tabelle hierher, geben Sie oben Ports oder einen Filter ein, oder wählen Sie ein Board.

Das Menü jedes Ports, Switches oder Hosts vergleicht mit einem Klick beide Kabelenden, alle Uplinks oder alle Adapter.</translation>
    </message>
    <message>
        <source>Compare Both &amp;Ends of the Cable</source>
        <translation>Beide Kabel&amp;enden vergleichen</translation>
    </message>
    <message>
        <source>Compare the Switch&apos;s &amp;Uplinks</source>
        <translation>U&amp;plinks des Switches vergleichen</translation>
    </message>
    <message>
        <source>Compare the &amp;Host&apos;s Adapters</source>
        <translation>Adapter des &amp;Hosts vergleichen</translation>
    </message>
    <message>
        <source>Compare Before and After the Last Mar&amp;ker</source>
        <translation>Vor und nach dem letzten &amp;Marker vergleichen</translation>
    </message>
    <message>
        <source>Chart on the Board…</source>
        <translation>Auf dem Board darstellen…</translation>
    </message>
    <message>
        <source>There is no marker yet. Press Ctrl+M when you make a change.</source>
        <translation>Es gibt noch keinen Marker. Drücken Sie Strg+M, wenn Sie etwas ändern.</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Boards</translation>
    </message>
</context>
<context>
    <name>ibscope::CableActions</name>
    <message>
        <source>Copy &amp;Ticket Line</source>
        <translation>&amp;Ticketzeile kopieren</translation>
    </message>
    <message>
        <source>Copy &amp;mlxlink Command</source>
        <translation>&amp;mlxlink-Befehl kopieren</translation>
    </message>
    <message>
        <source>Copy ibportstate Command to &amp;Disable</source>
        <translation>ibportstate-Befehl zum &amp;Abschalten kopieren</translation>
    </message>
    <message>
        <source>Copy ibportstate Command to &amp;Enable</source>
        <translation>ibportstate-Befehl zum &amp;Einschalten kopieren</translation>
    </message>
    <message>
        <source>This was not in the fabric at the time of the cursor.</source>
        <translation>Dies war zum Zeitpunkt des Cursors nicht in der Fabric.</translation>
    </message>
    <message>
        <source>Nothing was copied: no such command is certain to reach this port and no other.</source>
        <translation>Nichts wurde kopiert: Kein solcher Befehl erreicht sicher diesen Port und keinen anderen.</translation>
    </message>
    <message>
        <source>Disable a Port</source>
        <translation>Einen Port abschalten</translation>
    </message>
    <message>
        <source>Copy &amp;Anyway</source>
        <translation>&amp;Trotzdem kopieren</translation>
    </message>
</context>
<context>
    <name>ibscope::ChartModel</name>
    <message>
        <source>mean of %1 ports</source>
        <translation>Mittel von %1 Ports</translation>
    </message>
    <message>
        <source>sum of %1 ports</source>
        <translation>Summe von %1 Ports</translation>
    </message>
    <message>
        <source>smoothed over %1</source>
        <translation>geglättet über %1</translation>
    </message>
    <message>
        <source>first %1 of %2 ports</source>
        <translation>erste %1 von %2 Ports</translation>
    </message>
    <message>
        <source>%1 unknown</source>
        <translation>%1 unbekannt</translation>
    </message>
    <message>
        <source>Drag ports here, or type ports or a filter above.</source>
        <translation>Ziehen Sie Ports hierher, oder geben Sie oben Ports oder einen Filter ein.</translation>
    </message>
    <message>
        <source>None of these ports is in this source.</source>
        <translation>Keiner dieser Ports ist in dieser Quelle.</translation>
    </message>
    <message>
        <source>Looking for the ports…</source>
        <translation>Ports werden gesucht…</translation>
    </message>
    <message>
        <source>No port matches in this time range.</source>
        <translation>In diesem Zeitraum passt kein Port.</translation>
    </message>
    <message numerus="yes">
        <source>No port is known to match: %n lack(s) a value that the filter needs.</source>
        <translation>
            <numerusform>Kein Port passt nachweislich: %n Port fehlt ein Wert, den der Filter braucht.</numerusform>
            <numerusform>Kein Port passt nachweislich: %n Ports fehlt ein Wert, den der Filter braucht.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ibscope::ChartNavigator</name>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ansicht ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ansicht ver&amp;kleinern</translation>
    </message>
    <message>
        <source>Pan &amp;Earlier</source>
        <translation>F&amp;rüheres zeigen</translation>
    </message>
    <message>
        <source>Pan &amp;Later</source>
        <translation>S&amp;päteres zeigen</translation>
    </message>
    <message>
        <source>Show &amp;All History</source>
        <translation>Gesamten &amp;Verlauf anzeigen</translation>
    </message>
    <message>
        <source>Move Cursor Earlier</source>
        <translation>Cursor zurück</translation>
    </message>
    <message>
        <source>Move Cursor Later</source>
        <translation>Cursor vor</translation>
    </message>
    <message>
        <source>Start or Stop &amp;Measuring</source>
        <translation>&amp;Messen starten oder beenden</translation>
    </message>
    <message>
        <source>&amp;Zoom to Cursors</source>
        <translation>Auf Cursor &amp;zoomen</translation>
    </message>
    <message>
        <source>Show &amp;Next Series Alone</source>
        <translation>&amp;Nächste Datenreihe allein anzeigen</translation>
    </message>
</context>
<context>
    <name>ibscope::ChartsPanel</name>
    <message>
        <source>What to chart</source>
        <translation>Inhalt der Diagramme</translation>
    </message>
    <message>
        <source>Traffic, wait and errors</source>
        <translation>Verkehr, Warten, Fehler</translation>
    </message>
    <message>
        <source>Several counters</source>
        <translation>Mehrere Zähler</translation>
    </message>
    <message>
        <source>How to show it</source>
        <translation>Darstellung</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Rate</translation>
    </message>
    <message>
        <source>Share of link</source>
        <translation>Link-Anteil</translation>
    </message>
    <message>
        <source>Raw value</source>
        <translation>Rohwert</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Export…</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Überlagern</translation>
    </message>
    <message>
        <source>The &amp;Peer</source>
        <translation>&amp;Gegenstelle</translation>
    </message>
    <message>
        <source>Another Port by &amp;Name…</source>
        <translation>Anderer Port nach &amp;Name…</translation>
    </message>
    <message>
        <source>&amp;Remove All</source>
        <translation>Alle &amp;entfernen</translation>
    </message>
    <message>
        <source>Overlay a Port</source>
        <translation>Port überlagern</translation>
    </message>
    <message>
        <source>No linked port matches &quot;%1&quot;.</source>
        <translation>Kein Port mit Link passt zu „%1“.</translation>
    </message>
    <message>
        <source>Remove %1 from the charts</source>
        <translation>%1 aus den Diagrammen entfernen</translation>
    </message>
    <message>
        <source>No port of this node is up.</source>
        <translation>Kein Port dieses Knotens ist up.</translation>
    </message>
    <message>
        <source>No values in this time range.</source>
        <translation>Keine Werte in diesem Zeitraum.</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Verkehr</translation>
    </message>
    <message>
        <source>Wait, as estimated loss</source>
        <translation>Warten, als geschätzter Verlust</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Symbol errors</source>
        <translation>Symbolfehler</translation>
    </message>
    <message>
        <source>Type a host, or a node and port such as leaf07:33.</source>
        <translation>Geben Sie einen Host ein oder Knoten und Port, etwa leaf07:33.</translation>
    </message>
    <message>
        <source>&amp;Port:</source>
        <translation>&amp;Port:</translation>
    </message>
    <message>
        <source>Save the samples of these charts as CSV or JSON. Each chart has more in its context menu.</source>
        <translation>Speichert die Messwerte dieser Diagramme als CSV oder JSON. Jedes Diagramm bietet in seinem Kontextmenü mehr.</translation>
    </message>
    <message>
        <source>&amp;All Selected Ports</source>
        <translation>&amp;Alle gewählten Ports</translation>
    </message>
    <message>
        <source>The %1 busiest of %2 ports in this time range, and any with errors</source>
        <translation>Die %1 aktivsten von %2 Ports, und alle mit Fehlern</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>No rates in this time range. Choose Raw value for the counters as they were read.</source>
        <translation>Keine Raten in diesem Zeitraum. Rohwert zeigt die Zähler so, wie sie gelesen wurden.</translation>
    </message>
    <message>
        <source>Errors, the first %1</source>
        <translation>Fehler, die ersten %1</translation>
    </message>
    <message>
        <source>At most %1 ports can be overlaid. The Boards page takes more.</source>
        <translation>Höchstens %1 Ports lassen sich überlagern. Die Seite Boards nimmt mehr auf.</translation>
    </message>
</context>
<context>
    <name>ibscope::CompareTables</name>
    <message>
        <source>Gaps, resets or saturation hide part of this range.</source>
        <translation>Lücken, Resets oder Sättigung verdecken einen Teil dieses Zeitraums.</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>Show e&amp;qual rows</source>
        <translation>Gle&amp;iche Zeilen zeigen</translation>
    </message>
    <message>
        <source>A counter is picked out where its mean rate is more than a quarter from the middle port&apos;s, and a property or setting where it is not the commonest. Errors are totals; traffic and wait are means.</source>
        <translation>Ein Zähler wird hervorgehoben, wenn seine mittlere Rate um mehr als ein Viertel vom Median der Ports abweicht, eine Eigenschaft oder Einstellung, wenn sie nicht die häufigste ist. Fehler sind Summen; Verkehr und Warten sind Mittelwerte.</translation>
    </message>
    <message>
        <source>Move in &amp;Time…</source>
        <translation>Zeitlich ver&amp;schieben…</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Vergleich läuft…</translation>
    </message>
    <message>
        <source>%1 over %2</source>
        <translation>%1 über %2</translation>
    </message>
    <message>
        <source>The part of the range that its source holds.</source>
        <translation>Der Teil des Zeitraums, den die jeweilige Quelle enthält.</translation>
    </message>
    <message>
        <source>Differences: %1</source>
        <translation>Unterschiede: %1</translation>
    </message>
    <message>
        <source>Add another port, or choose another time or a recording under Against.</source>
        <translation>Fügen Sie einen weiteren Port hinzu oder wählen Sie unter „Gegen“ einen anderen Zeitpunkt oder eine Aufzeichnung.</translation>
    </message>
    <message>
        <source>No known counter, link property or congestion setting differs.</source>
        <translation>Keine Unterschiede bei bekannten Zählern, Link-Eigenschaften oder Congestion-Einstellungen.</translation>
    </message>
    <message>
        <source>How often a reading differed from the one before.</source>
        <translation>Wie oft eine Lesung von der vorigen abwich.</translation>
    </message>
    <message>
        <source>From the first reading to the last.</source>
        <translation>Von der ersten Lesung bis zur letzten.</translation>
    </message>
    <message>
        <source>Unlike the others</source>
        <translation>Weicht ab</translation>
    </message>
    <message>
        <source>&amp;Remove from the Chart</source>
        <translation>Aus dem Diagramm &amp;entfernen</translation>
    </message>
    <message>
        <source>%1, first %2 of %3 ports</source>
        <translation>%1, erste %2 von %3 Ports</translation>
    </message>
    <message>
        <source>This chart has no ports.</source>
        <translation>Dieses Diagramm hat keine Ports.</translation>
    </message>
</context>
<context>
    <name>ibscope::CongestionAuditView</name>
    <message>
        <source>&amp;Read the Fabric</source>
        <translation>Fabric &amp;lesen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>E&amp;xport…</translation>
    </message>
    <message>
        <source>Groups of equal settings</source>
        <translation>Gruppen gleicher Einstellungen</translation>
    </message>
    <message>
        <source>Differences from the usual settings</source>
        <translation>Abweichungen von den üblichen Einstellungen</translation>
    </message>
    <message>
        <source>Devices of the group</source>
        <translation>Geräte der Gruppe</translation>
    </message>
    <message>
        <source>Reading the fabric&apos;s congestion settings</source>
        <translation>Congestion-Einstellungen der Fabric werden gelesen</translation>
    </message>
    <message>
        <source>Congestion audit</source>
        <translation>Congestion-Audit</translation>
    </message>
    <message>
        <source>Press Read the Fabric to compare the congestion settings of every device. It only reads.</source>
        <translation>Klicken Sie auf „Fabric lesen“, um die Congestion-Einstellungen aller Geräte zu vergleichen. Dabei wird nur gelesen.</translation>
    </message>
    <message>
        <source>No congestion settings had been read by this time.</source>
        <translation>Bis zu diesem Zeitpunkt wurden keine Congestion-Einstellungen gelesen.</translation>
    </message>
    <message>
        <source>The other groups are compared with this one.</source>
        <translation>Die anderen Gruppen werden mit dieser verglichen.</translation>
    </message>
    <message>
        <source>These devices gave no settings to compare.</source>
        <translation>Diese Geräte haben keine Einstellungen zum Vergleichen geliefert.</translation>
    </message>
    <message>
        <source>Devices read: %1 of %2, between %3 and %4.</source>
        <translation>Gelesene Geräte: %1 von %2, zwischen %3 und %4.</translation>
    </message>
    <message>
        <source>Without settings to compare: %1.</source>
        <translation>Ohne vergleichbare Einstellungen: %1.</translation>
    </message>
    <message>
        <source>Differing from the usual settings: %1.</source>
        <translation>Abweichend von den üblichen Einstellungen: %1.</translation>
    </message>
    <message>
        <source>Press Read the Fabric to audit the rest.</source>
        <translation>Lesen Sie die Fabric, um den Rest zu prüfen.</translation>
    </message>
    <message>
        <source>Nothing is known of the rest.</source>
        <translation>Über den Rest ist nichts bekannt.</translation>
    </message>
    <message>
        <source>With another algorithm or other parameters: %1.</source>
        <translation>Mit anderem Algorithmus oder anderen Parametern: %1.</translation>
    </message>
</context>
<context>
    <name>ibscope::CongestionCharts</name>
    <message>
        <source>No FECN or BECN counts in this time range. Not every device has PortRcvConCtrl.</source>
        <translation>Keine FECN- oder BECN-Werte in diesem Zeitraum. Nicht jedes Gerät hat PortRcvConCtrl.</translation>
    </message>
    <message>
        <source>No PortXmitWait in this time range.</source>
        <translation>Kein PortXmitWait in diesem Zeitraum.</translation>
    </message>
    <message>
        <source>Port %1</source>
        <translation>Port %1</translation>
    </message>
    <message>
        <source>PortXmitWait, estimated loss</source>
        <translation>PortXmitWait, geschätzter Verlust</translation>
    </message>
    <message>
        <source>PortXmitWait</source>
        <translation>PortXmitWait</translation>
    </message>
    <message>
        <source>Marks received (FECN)</source>
        <translation>Empfangene Markierungen (FECN)</translation>
    </message>
    <message>
        <source>Echoes received (BECN)</source>
        <translation>Empfangene Echos (BECN)</translation>
    </message>
    <message>
        <source>%1: the top %2 of %3 ports</source>
        <translation>%1: die obersten %2 von %3 Ports</translation>
    </message>
</context>
<context>
    <name>ibscope::CongestionDeviceView</name>
    <message>
        <source>Congestion settings</source>
        <translation>Congestion-Einstellungen</translation>
    </message>
    <message>
        <source>Congestion settings by port or service level</source>
        <translation>Congestion-Einstellungen je Port oder Service Level</translation>
    </message>
    <message>
        <source>Congestion control table</source>
        <translation>Congestion-Control-Tabelle</translation>
    </message>
    <message>
        <source>Congestion log</source>
        <translation>Congestion-Log</translation>
    </message>
    <message>
        <source>Select a switch or a host in the tree to see its congestion control, or open Fabric Audit to compare them all.</source>
        <translation>Wählen Sie im Baum einen Switch oder Host, um seine Congestion Control zu sehen, oder öffnen Sie „Fabric-Audit“, um alle zu vergleichen.</translation>
    </message>
    <message>
        <source>Current NVIDIA devices have settings of their own, and none was read from this one.</source>
        <translation>Aktuelle NVIDIA-Geräte haben eigene Einstellungen, und von diesem wurde keine gelesen.</translation>
    </message>
    <message>
        <source>On: this switch marks packets when a port is congested.</source>
        <translation>Ein: Dieser Switch markiert Pakete, wenn ein Port überlastet ist.</translation>
    </message>
    <message>
        <source>On: this port slows down when it is told of congestion.</source>
        <translation>Ein: Dieser Port drosselt, wenn ihm Überlast gemeldet wird.</translation>
    </message>
    <message>
        <source>Off, by the standard settings. %1</source>
        <translation>Aus, laut den standardisierten Einstellungen. %1</translation>
    </message>
    <message>
        <source>Unsupported: this device does not have the standard congestion control. %1</source>
        <translation>Nicht unterstützt: Dieses Gerät hat keine standardisierte Congestion Control. %1</translation>
    </message>
    <message>
        <source>The log is empty.</source>
        <translation>Das Log ist leer.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Events since the read before: %1. Ports that marked: %2.</source>
        <translation>Ereignisse seit der vorigen Abfrage: %1. Ports, die markiert haben: %2.</translation>
    </message>
    <message>
        <source>Events since the read before: %1. Service levels: %2.</source>
        <translation>Ereignisse seit der vorigen Abfrage: %1. Service Levels: %2.</translation>
    </message>
    <message>
        <source>Congestion algorithm</source>
        <translation>Congestion-Algorithmus</translation>
    </message>
    <message>
        <source>The adapter has an algorithm of its own enabled, which the Settings tab shows.</source>
        <translation>Der Adapter hat einen eigenen Algorithmus eingeschaltet, den der Reiter Einstellungen zeigt.</translation>
    </message>
    <message>
        <source>The adapter has no algorithm of its own enabled either.</source>
        <translation>Der Adapter hat auch keinen eigenen Algorithmus eingeschaltet.</translation>
    </message>
</context>
<context>
    <name>ibscope::CongestionRootsView</name>
    <message>
        <source>Show Its Settin&amp;gs</source>
        <translation>Einstellun&amp;gen</translation>
    </message>
    <message>
        <source>The root and its victims</source>
        <translation>Die Ursache und ihre Betroffenen</translation>
    </message>
    <message>
        <source>Roots of congestion and their victims</source>
        <translation>Ursachen von Überlast und ihre Betroffenen</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Sends to</source>
        <translation>Sendet an</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Last</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>Ports whose waiting is known: %1 of %2.</source>
        <translation>Ports mit bekannter Wartezeit: %1 von %2.</translation>
    </message>
    <message>
        <source>Under each port are those that wait to send into its switch.</source>
        <translation>Unter jedem Port stehen die, die darauf warten, an seinen Switch zu senden.</translation>
    </message>
    <message>
        <source>Nothing has been checked yet.</source>
        <translation>Es wurde noch nichts geprüft.</translation>
    </message>
    <message>
        <source>No fabric is in sight, so congestion cannot be seen.</source>
        <translation>Keine Fabric in Sicht, daher ist Überlast nicht erkennbar.</translation>
    </message>
    <message>
        <source>No port gives a rate of PortXmitWait here, so congestion cannot be seen.</source>
        <translation>Kein Port liefert hier eine Rate von PortXmitWait, daher ist Überlast nicht erkennbar.</translation>
    </message>
    <message>
        <source>The watch is too short to tell whether there is congestion.</source>
        <translation>Die Beobachtung ist zu kurz, um Überlast zu beurteilen.</translation>
    </message>
    <message>
        <source>No congestion was found.</source>
        <translation>Es wurde keine Überlast gefunden.</translation>
    </message>
    <message>
        <source>Load of %1</source>
        <translation>Last von %1</translation>
    </message>
    <message>
        <source>Wait of %1</source>
        <translation>Warten von %1</translation>
    </message>
</context>
<context>
    <name>ibscope::ConnectDialog</name>
    <message>
        <source>user@host, or a name from your ssh configuration</source>
        <translation>user@host oder ein Name aus Ihrer ssh-Konfiguration</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Connect to Host</source>
        <translation>Mit Host verbinden</translation>
    </message>
    <message>
        <source>The first with an active InfiniBand port</source>
        <translation>Der erste mit aktivem InfiniBand-Port</translation>
    </message>
    <message>
        <source>The agent needs the adapter&apos;s umad device, which usually takes sudo. With no host, the command runs on this computer.</source>
        <translation>Der Agent benötigt das umad-Gerät des Adapters, was meist sudo erfordert. Ohne Host läuft der Befehl auf diesem Rechner.</translation>
    </message>
    <message>
        <source>&amp;Connect</source>
        <translation>&amp;Verbinden</translation>
    </message>
    <message>
        <source>&amp;Host:</source>
        <translation>&amp;Host:</translation>
    </message>
    <message>
        <source>Agent co&amp;mmand:</source>
        <translation>Agent-&amp;Befehl:</translation>
    </message>
    <message>
        <source>&amp;Adapter:</source>
        <translation>&amp;Adapter:</translation>
    </message>
    <message>
        <source>&amp;Port:</source>
        <translation>&amp;Port:</translation>
    </message>
</context>
<context>
    <name>ibscope::Connector</name>
    <message>
        <source>&amp;Connect to Host…</source>
        <translation>Mit &amp;Host verbinden…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>%1 has no ibscope-agent of this version. Copy one there?

It goes to ~/%2 and runs as you, never under sudo, so your account needs access to the adapter.</source>
        <translation>Auf %1 gibt es keinen ibscope-agent dieser Version. Dorthin kopieren?

Er wird unter ~/%2 abgelegt und läuft mit Ihren Rechten, nie unter sudo. Ihr Konto braucht daher Zugriff auf den Adapter.</translation>
    </message>
    <message>
        <source>No Agent</source>
        <translation>Kein Agent</translation>
    </message>
    <message>
        <source>C&amp;opy and Connect</source>
        <translation>&amp;Kopieren und verbinden</translation>
    </message>
    <message>
        <source>Connecting ends the recording to %1.</source>
        <translation>Das Verbinden beendet die Aufzeichnung in %1.</translation>
    </message>
    <message>
        <source>Copy ibscope-cli to the Host</source>
        <translation>ibscope-cli auf den Host kopieren</translation>
    </message>
    <message>
        <source>The command line is now at ~/%1 on %2. It runs as you, never under sudo or from a unit.</source>
        <translation>Das Befehlszeilenprogramm liegt jetzt unter ~/%1 auf %2. Es läuft unter Ihrem Benutzer, nie unter sudo oder aus einer Unit.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>Copying to %1…</source>
        <translation>Wird nach %1 kopiert…</translation>
    </message>
</context>
<context>
    <name>ibscope::DelayCurve</name>
    <message>
        <source>Delay curve</source>
        <translation>Verzögerungskurve</translation>
    </message>
    <message>
        <source>Table index</source>
        <translation>Tabellenindex</translation>
    </message>
    <message>
        <source>Delay, packet times</source>
        <translation>Verzögerung, Paketzeiten</translation>
    </message>
    <message>
        <source>Congestion control table</source>
        <translation>Congestion-Control-Tabelle</translation>
    </message>
</context>
<context>
    <name>ibscope::DesktopAlerts</name>
    <message>
        <source>Cleared: %1</source>
        <translation>Behoben: %1</translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>Und %n weiterer.</numerusform>
            <numerusform>Und %n weitere.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ibscope::DetailsHeader</name>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Peer</source>
        <translation>Gegenstelle</translation>
    </message>
    <message>
        <source>Show the node that this port belongs to</source>
        <translation>Den Knoten anzeigen, zu dem dieser Port gehört</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Aktionen</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>Peer: %1</source>
        <translation>Gegenstelle: %1</translation>
    </message>
    <message>
        <source>Not in the fabric at this time</source>
        <translation>Zu diesem Zeitpunkt nicht in der Fabric</translation>
    </message>
    <message>
        <source>LID %1</source>
        <translation>LID %1</translation>
    </message>
    <message>
        <source>sends %1, receives %2</source>
        <translation>sendet %1, empfängt %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n port(s) up</source>
        <translation>
            <numerusform>%1 von %n Port verbunden</numerusform>
            <numerusform>%1 von %n Ports verbunden</numerusform>
        </translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>Chassis</source>
        <translation>Chassis</translation>
    </message>
    <message>
        <source>Show all of %1</source>
        <translation>Alles von %1 anzeigen</translation>
    </message>
    <message numerus="yes">
        <source>%n external port(s) up</source>
        <translation>
            <numerusform>%n externer Port up</numerusform>
            <numerusform>%n externe Ports up</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n port(s) up</source>
        <translation>
            <numerusform>%n Port up</numerusform>
            <numerusform>%n Ports up</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The Overview has %n more problem(s) here.</source>
        <translation>
            <numerusform>Die Übersicht zeigt hier %n weiteres Problem.</numerusform>
            <numerusform>Die Übersicht zeigt hier %n weitere Probleme.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ibscope::DiffSidePicker</name>
    <message>
        <source>As it was at</source>
        <translation>Stand vom</translation>
    </message>
    <message>
        <source>The open fabric</source>
        <translation>Geöffnete Fabric</translation>
    </message>
    <message>
        <source>A file</source>
        <translation>Eine Datei</translation>
    </message>
    <message>
        <source>%1: source</source>
        <translation>%1: Quelle</translation>
    </message>
    <message>
        <source>%1: file</source>
        <translation>%1: Datei</translation>
    </message>
    <message>
        <source>Choose a topology file or a recording</source>
        <translation>Topologiedatei oder Aufzeichnung wählen</translation>
    </message>
    <message>
        <source>%1: choose a file</source>
        <translation>%1: Datei wählen</translation>
    </message>
    <message>
        <source>%1: at a time</source>
        <translation>%1: zu einem Zeitpunkt</translation>
    </message>
    <message>
        <source>%1: time</source>
        <translation>%1: Zeitpunkt</translation>
    </message>
    <message>
        <source>Compare with a Topology File or a Recording</source>
        <translation>Mit Topologiedatei oder Aufzeichnung vergleichen</translation>
    </message>
    <message>
        <source>Topology file or recording</source>
        <translation>Topologiedatei oder Aufzeichnung</translation>
    </message>
</context>
<context>
    <name>ibscope::EventList</name>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Local time. Of more than %1 events, those around the time cursor are listed.</source>
        <translation>Ortszeit. Bei mehr als %1 Ereignissen werden die um den Zeitcursor angezeigt.</translation>
    </message>
    <message>
        <source>No events on these hosts or the links between them. Ctrl+Shift+H shows the whole fabric&apos;s.</source>
        <translation>Keine Ereignisse an diesen Hosts oder den Links dazwischen. Strg+Umschalt+H zeigt die der ganzen Fabric.</translation>
    </message>
    <message>
        <source>No event matches the filter.</source>
        <translation>Kein Ereignis passt zum Filter.</translation>
    </message>
    <message>
        <source>No events yet. Links that go up or down, new findings, changed settings and your markers appear here.</source>
        <translation>Noch keine Ereignisse. Hier erscheinen Links, die up oder down gehen, neue Befunde, geänderte Einstellungen und Ihre Marker.</translation>
    </message>
    <message>
        <source>Filter the events by words</source>
        <translation>Ereignisse nach Wörtern filtern</translation>
    </message>
    <message>
        <source>Events to show, here and on the time strip</source>
        <translation>Anzuzeigende Ereignisse, hier und auf der Zeitleiste</translation>
    </message>
    <message>
        <source>All events</source>
        <translation>Alle Ereignisse</translation>
    </message>
    <message>
        <source>Warnings and errors</source>
        <translation>Warnungen und Fehler</translation>
    </message>
    <message>
        <source>Starts of findings</source>
        <translation>Beginn von Befunden</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>Marker</translation>
    </message>
</context>
<context>
    <name>ibscope::FabricTree</name>
    <message>
        <source>Fabric</source>
        <translation>Fabric</translation>
    </message>
    <message>
        <source>Co&amp;llapse All Nodes</source>
        <translation>&amp;Alle Knoten einklappen</translation>
    </message>
    <message>
        <source>Nothing on the host list matches.</source>
        <translation>Nichts auf der Hostliste passt.</translation>
    </message>
    <message>
        <source>Nothing matches. Try part of a name, a GUID, a LID or a host list.</source>
        <translation>Keine Treffer. Versuchen Sie einen Namensteil, eine GUID, eine LID oder eine Hostliste.</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Wird geöffnet…</translation>
    </message>
    <message>
        <source>No fabric to show.
Choose another source in the Source menu.</source>
        <translation>Keine Fabric vorhanden.
Wählen Sie im Menü „Quelle“ eine andere Quelle.</translation>
    </message>
    <message numerus="yes">
        <source>Discovering the fabric…
%1 node(s) so far</source>
        <translation>
            <numerusform>Fabric wird erkannt…
Bisher %1 Knoten</numerusform>
            <numerusform>Fabric wird erkannt…
Bisher %1 Knoten</numerusform>
        </translation>
    </message>
    <message>
        <source>What the tree groups by</source>
        <translation>Wonach der Baum gruppiert</translation>
    </message>
    <message>
        <source>Host and chassis</source>
        <translation>Host und Chassis</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Pod</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>Rail</source>
        <translation>Rail</translation>
    </message>
    <message>
        <source>Group by:</source>
        <translation>Gruppen:</translation>
    </message>
</context>
<context>
    <name>ibscope::FabricTreeModel</name>
    <message>
        <source>gone</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>%1/%2 up</source>
        <translation>%1/%2 up</translation>
    </message>
    <message>
        <source>Port %1</source>
        <translation>Port %1</translation>
    </message>
    <message>
        <source>Peer: %1</source>
        <translation>Gegenstelle: %1</translation>
    </message>
    <message>
        <source>Sends %1, receives %2</source>
        <translation>Sendet %1, empfängt %2</translation>
    </message>
    <message>
        <source>%1: see the findings on the Overview</source>
        <translation>%1: siehe Befunde in der Übersicht</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Link</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Last</translation>
    </message>
    <message>
        <source>Peer</source>
        <translation>Gegenstelle</translation>
    </message>
    <message>
        <source>Width and speed of an active link, otherwise its state. For a node, how many ports are up.</source>
        <translation>Breite und Geschwindigkeit eines aktiven Links, sonst sein Status. Bei einem Knoten: wie viele Ports up sind.</translation>
    </message>
    <message>
        <source>The busier direction, as a share of the link&apos;s payload rate. For a node, its busiest port.</source>
        <translation>Die stärker belastete Richtung, als Anteil an der Nutzdatenrate des Links. Bei einem Knoten: sein Port mit der höchsten Last.</translation>
    </message>
    <message>
        <source>Node and port at the other end of the cable. Click to go there.</source>
        <translation>Knoten und Port am anderen Ende des Kabels. Ein Klick führt dorthin.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n chip(s)</source>
        <translation>
            <numerusform>%n Chip</numerusform>
            <numerusform>%n Chips</numerusform>
        </translation>
    </message>
    <message>
        <source>The short name. A row&apos;s tooltip has the whole one, from the name map or the node itself.</source>
        <translation>Der Kurzname. Der Tooltip einer Zeile zeigt den ganzen, aus der Node-Name-Map oder vom Knoten selbst.</translation>
    </message>
</context>
<context>
    <name>ibscope::FileActions</name>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>&amp;Save as Recording…</source>
        <translation>Als Aufzeichnung &amp;speichern…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>&amp;Export Counters…</source>
        <translation>Zähler e&amp;xportieren…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation>Ctrl+Shift+E</translation>
    </message>
    <message>
        <source>Save &amp;Name Map…</source>
        <translation>&amp;Node-Name-Map speichern…</translation>
    </message>
    <message>
        <source>Re&amp;name Node…</source>
        <translation>Knoten &amp;umbenennen…</translation>
    </message>
    <message>
        <source>Stop Re&amp;cording</source>
        <translation>Auf&amp;zeichnung beenden</translation>
    </message>
    <message>
        <source>Re&amp;cord…</source>
        <translation>Auf&amp;zeichnen…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Aufzeichnen</translation>
    </message>
    <message>
        <source>Stop recording (Ctrl+R)</source>
        <translation>Aufzeichnung beenden (Strg+R)</translation>
    </message>
    <message>
        <source>Record to a file, starting with the history held (Ctrl+R)</source>
        <translation>In eine Datei aufzeichnen, beginnend mit dem vorhandenen Verlauf (Strg+R)</translation>
    </message>
    <message>
        <source>Stopped recording to %1.</source>
        <translation>Aufzeichnung in %1 beendet.</translation>
    </message>
    <message>
        <source> MiB</source>
        <translation> MiB</translation>
    </message>
    <message>
        <source> h</source>
        <translation> h</translation>
    </message>
    <message>
        <source>Start a new file at a si&amp;ze of:</source>
        <translation>Neue Datei ab einer &amp;Größe von:</translation>
    </message>
    <message>
        <source>Start a new file at an a&amp;ge of:</source>
        <translation>Neue Datei ab einem A&amp;lter von:</translation>
    </message>
    <message>
        <source>All ports</source>
        <translation>Alle Ports</translation>
    </message>
    <message>
        <source>The selected ports (%1)</source>
        <translation>Die ausgewählten Ports (%1)</translation>
    </message>
    <message>
        <source>The ports of the host list (%1)</source>
        <translation>Die Ports der Hostliste (%1)</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Zeitraum</translation>
    </message>
    <message>
        <source>The visible range, %1 to %2</source>
        <translation>Der sichtbare Zeitraum, %1 bis %2</translation>
    </message>
    <message>
        <source>Everything held at full resolution</source>
        <translation>Alles, was in voller Auflösung vorliegt</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>Ports</translation>
    </message>
    <message>
        <source>&amp;Range:</source>
        <translation>&amp;Zeitraum:</translation>
    </message>
    <message>
        <source>&amp;Ports:</source>
        <translation>&amp;Ports:</translation>
    </message>
    <message>
        <source>Save as Recording</source>
        <translation>Als Aufzeichnung speichern</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>%1 wird geschrieben…</translation>
    </message>
    <message>
        <source>Rename Node</source>
        <translation>Knoten umbenennen</translation>
    </message>
    <message>
        <source>The name is for %1 in this window; nothing is written to the fabric. Leave it empty for the node&apos;s own description.</source>
        <translation>Der Name gilt für %1 in diesem Fenster; in die Fabric wird nichts geschrieben. Bleibt er leer, gilt die eigene Beschreibung des Knotens.</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>To keep the names, choose File, Save Name Map.</source>
        <translation>Um die Namen zu behalten, wählen Sie Datei &gt; Node-Name-Map speichern.</translation>
    </message>
    <message>
        <source>Save Name Map</source>
        <translation>Node-Name-Map speichern</translation>
    </message>
    <message>
        <source>Node name map</source>
        <translation>Node-Name-Map</translation>
    </message>
    <message>
        <source>Save &amp;Topology…</source>
        <translation>&amp;Topologie speichern…</translation>
    </message>
    <message>
        <source>Save Topology</source>
        <translation>Topologie speichern</translation>
    </message>
    <message>
        <source>ibnetdiscover topology</source>
        <translation>ibnetdiscover-Topologie</translation>
    </message>
    <message>
        <source>Recording to %1. %2</source>
        <translation>Aufzeichnung nach %1. %2</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>Um&amp;benennen…</translation>
    </message>
    <message>
        <source>Stop Recording?</source>
        <translation>Aufzeichnung beenden?</translation>
    </message>
    <message>
        <source>The history is still being written. Write the rest of it? Otherwise the file ends where it is now.</source>
        <translation>Der Verlauf wird noch geschrieben. Soll der Rest geschrieben werden? Andernfalls endet die Datei an der jetzigen Stelle.</translation>
    </message>
    <message>
        <source>Save Re&amp;port…</source>
        <translation>Ber&amp;icht speichern…</translation>
    </message>
    <message>
        <source>Saved %1. The window reads it for this fabric from now on.</source>
        <translation>%1 gespeichert. Das Fenster liest die Datei ab jetzt für diese Fabric.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
</context>
<context>
    <name>ibscope::FilterField</name>
    <message>
        <source>Names, host lists or conditions, such as:
wait &gt; 10% and tier == leaf
speed &lt; NDR
raw_ber &gt; 1e-6
peer ~ gpu[001-064]
uplink top 10 by wait
The Down key lists what can come next.</source>
        <translation>Namen, Hostlisten oder Bedingungen, etwa:
wait &gt; 10% and tier == leaf
speed &lt; NDR
raw_ber &gt; 1e-6
peer ~ gpu[001-064]
uplink top 10 by wait
Die Pfeiltaste nach unten zeigt, was folgen kann.</translation>
    </message>
    <message>
        <source>Completions</source>
        <translation>Vorschläge</translation>
    </message>
    <message>
        <source>Nothing is known to match. For %1 of the rows, the filter asks about a value that is unknown.</source>
        <translation>Nichts passt nachweislich. Bei %1 der Zeilen fragt der Filter nach einem unbekannten Wert.</translation>
    </message>
    <message>
        <source>Nothing matches. Change the filter above.</source>
        <translation>Nichts passt. Ändern Sie oben den Filter.</translation>
    </message>
    <message>
        <source>Not applied</source>
        <translation>Nicht aktiv</translation>
    </message>
    <message>
        <source>%1, %2 unknown</source>
        <translation>%1, %2 unbekannt</translation>
    </message>
    <message>
        <source>&amp;Filter by This</source>
        <translation>Danach f&amp;iltern</translation>
    </message>
</context>
<context>
    <name>ibscope::FindingsModel</name>
    <message>
        <source>acknowledged</source>
        <translation>bestätigt</translation>
    </message>
    <message>
        <source>since %1</source>
        <translation>seit %1</translation>
    </message>
    <message>
        <source>quiet for %1</source>
        <translation>ruhig seit %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 victim(s)</source>
        <translation>
            <numerusform>%1 Betroffener</numerusform>
            <numerusform>%1 Betroffene</numerusform>
        </translation>
    </message>
    <message>
        <source>acknowledged by %1</source>
        <translation>bestätigt von %1</translation>
    </message>
    <message>
        <source>last seen %1</source>
        <translation>zuletzt gesehen %1</translation>
    </message>
</context>
<context>
    <name>ibscope::FindingsPanel</name>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Show &amp;Chart</source>
        <translation>Di&amp;agramm anzeigen</translation>
    </message>
    <message>
        <source>Copy &amp;Ticket Line</source>
        <translation>&amp;Ticketzeile kopieren</translation>
    </message>
    <message>
        <source>The finding is on the clipboard, as one line with its GUIDs.</source>
        <translation>Der Befund liegt in der Zwischenablage, als eine Zeile mit seinen GUIDs.</translation>
    </message>
    <message>
        <source>&amp;Acknowledge</source>
        <translation>Be&amp;stätigen</translation>
    </message>
    <message>
        <source>Set it aside until it gets worse or begins anew (Del)</source>
        <translation>Zurückstellen, bis er sich verschlimmert oder erneut auftritt (Entf)</translation>
    </message>
    <message>
        <source>Compare with &amp;Victims</source>
        <translation>Mit Betro&amp;ffenen vergleichen</translation>
    </message>
    <message>
        <source>&amp;Export Findings…</source>
        <translation>Befunde e&amp;xportieren…</translation>
    </message>
    <message>
        <source>Finding details</source>
        <translation>Details zum Befund</translation>
    </message>
    <message>
        <source>Findings appear here once the fabric has been read.</source>
        <translation>Befunde erscheinen hier, sobald die Fabric gelesen wurde.</translation>
    </message>
    <message>
        <source>Cables, link rates, discards, congestion and the subnet manager were checked.

To compare congestion control settings too, run the audit on the Congestion page.</source>
        <translation>Kabel, Linkraten, verworfene Pakete, Überlast und der Subnetzmanager wurden geprüft.

Um auch die Congestion-Control-Einstellungen zu vergleichen, starten Sie das Audit auf der Seite „Überlast“.</translation>
    </message>
    <message>
        <source>Link rates, uplinks and addresses were checked.

Errors and congestion need counters: open a live fabric, a recording or an ibdiagnet dump.</source>
        <translation>Linkraten, Uplinks und Adressen wurden geprüft.

Für Fehler und Überlast sind Zähler nötig: Öffnen Sie eine Live-Fabric, eine Aufzeichnung oder einen ibdiagnet-Dump.</translation>
    </message>
    <message>
        <source>Set Cable &amp;Baseline</source>
        <translation>&amp;Baseline für das Kabel setzen</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Baseline</translation>
    </message>
    <message>
        <source>Count this cable&apos;s errors and flaps from now, as after a repair (B)</source>
        <translation>Fehler und Flattern dieses Kabels ab jetzt zählen, etwa nach einer Reparatur (B)</translation>
    </message>
    <message>
        <source>Acknowledge</source>
        <translation>Bestätigen</translation>
    </message>
    <message>
        <source>Filter the findings</source>
        <translation>Befunde filtern</translation>
    </message>
    <message>
        <source>&amp;Open or Close the Group</source>
        <translation>Gru&amp;ppe aus- oder einklappen</translation>
    </message>
    <message>
        <source>Counting from now. Selection &gt; Compare Before and After the Last Marker shows the effect.</source>
        <translation>Ab jetzt wird gezählt. Auswahl &gt; Vor und nach dem letzten Marker vergleichen zeigt die Wirkung.</translation>
    </message>
    <message>
        <source>No finding matches the filter.</source>
        <translation>Kein Befund passt zum Filter.</translation>
    </message>
</context>
<context>
    <name>ibscope::FormDialog</name>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source> MiB</source>
        <translation> MiB</translation>
    </message>
    <message>
        <source>Memory for &amp;history:</source>
        <translation>Speicher für den &amp;Verlauf:</translation>
    </message>
    <message>
        <source>The file that the diagnostics read</source>
        <translation>Die Datei der Diagnosetools</translation>
    </message>
    <message>
        <source>Node &amp;name map:</source>
        <translation>&amp;Node-Name-Map:</translation>
    </message>
    <message>
        <source>Thresholds hold at once, but a collector judges by its own. The memory budget holds from the next source that you open. Once it is used up, older history is kept as minimum, mean and maximum.</source>
        <translation>Schwellwerte gelten sofort, doch ein Collector urteilt nach seinen eigenen. Das Speicherbudget gilt ab der nächsten Quelle, die Sie öffnen. Ist es verbraucht, bleibt älterer Verlauf als Minimum, Mittel und Maximum erhalten.</translation>
    </message>
    <message>
        <source>&amp;Thresholds file:</source>
        <translation>&amp;Schwellwertdatei:</translation>
    </message>
    <message>
        <source>Also warn when:</source>
        <translation>Auch warnen, wenn:</translation>
    </message>
</context>
<context>
    <name>ibscope::FrontPanel</name>
    <message>
        <source>Each port shows the higher of its cable&apos;s two ends.</source>
        <translation>Jeder Port zeigt den höheren Wert der beiden Enden seines Kabels.</translation>
    </message>
    <message>
        <source>Front Panel</source>
        <translation>Frontansicht</translation>
    </message>
    <message>
        <source>Front panel ports</source>
        <translation>Ports der Frontansicht</translation>
    </message>
    <message>
        <source>Port to the Left</source>
        <translation>Port links</translation>
    </message>
    <message>
        <source>Port to the Right</source>
        <translation>Port rechts</translation>
    </message>
    <message>
        <source>Previous Port</source>
        <translation>Voriger Port</translation>
    </message>
    <message>
        <source>Next Port</source>
        <translation>Nächster Port</translation>
    </message>
    <message>
        <source>Chart the Port</source>
        <translation>Port als Diagramm</translation>
    </message>
    <message>
        <source>This switch was not in the fabric at this time.</source>
        <translation>Dieser Switch war zu diesem Zeitpunkt nicht in der Fabric.</translation>
    </message>
    <message>
        <source>internal</source>
        <translation>intern</translation>
    </message>
    <message>
        <source>Each port shows its own value, or its peer&apos;s if only adapters have it.</source>
        <translation>Jeder Port zeigt seinen eigenen Wert, oder den seiner Gegenstelle, wenn nur Adapter ihn haben.</translation>
    </message>
</context>
<context>
    <name>ibscope::HardwareFeed</name>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
</context>
<context>
    <name>ibscope::HeatMapPanel</name>
    <message>
        <source>Heat map shows</source>
        <translation>Inhalt der Heatmap</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Last</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Heat map rows</source>
        <translation>Zeilen der Heatmap</translation>
    </message>
    <message>
        <source>Hottest ports</source>
        <translation>Heißeste Ports</translation>
    </message>
    <message>
        <source>All ports</source>
        <translation>Alle Ports</translation>
    </message>
    <message>
        <source>Ports over time</source>
        <translation>Ports im Zeitverlauf</translation>
    </message>
    <message>
        <source>Show &amp;Port</source>
        <translation>Port &amp;anzeigen</translation>
    </message>
    <message>
        <source>Go to This &amp;Time</source>
        <translation>Zu diesem &amp;Zeitpunkt</translation>
    </message>
    <message>
        <source>&amp;Fewer Ports</source>
        <translation>&amp;Weniger Ports</translation>
    </message>
    <message>
        <source>&amp;More Ports</source>
        <translation>Mehr Por&amp;ts</translation>
    </message>
    <message>
        <source>&amp;Export Counters of These Ports…</source>
        <translation>Zähler dieser Ports e&amp;xportieren…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>loading, %1%</source>
        <translation>lädt, %1%</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 means</source>
        <translation>Mittel über %1</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>Nothing has been measured in this time range yet.</source>
        <translation>In diesem Zeitraum wurde noch nichts gemessen.</translation>
    </message>
    <message>
        <source>This needs at least two sweeps in the time range.</source>
        <translation>Dafür sind mindestens zwei Sweeps im Zeitraum nötig.</translation>
    </message>
    <message>
        <source>No port is known to have waited in this time range.</source>
        <translation>In diesem Zeitraum ist von keinem Port Wartezeit bekannt.</translation>
    </message>
    <message>
        <source>%1; hatched: no value</source>
        <translation>%1; schraffiert: kein Wert</translation>
    </message>
    <message>
        <source>every %1</source>
        <translation>alle %1</translation>
    </message>
    <message>
        <source>This was not read in this time range.</source>
        <translation>Dies wurde in diesem Zeitraum nicht gelesen.</translation>
    </message>
    <message>
        <source>All that were read had %1.</source>
        <translation>Alle gelesenen hatten %1.</translation>
    </message>
    <message>
        <source>All ports were idle, or nearly so, in this time range.</source>
        <translation>Alle Ports waren in diesem Zeitraum ganz oder fast untätig.</translation>
    </message>
    <message>
        <source>No error counter grew in this time range.</source>
        <translation>In diesem Zeitraum stieg kein Fehlerzähler.</translation>
    </message>
    <message>
        <source>This is not known to have grown in this time range.</source>
        <translation>Ein Zuwachs in diesem Zeitraum ist nicht bekannt.</translation>
    </message>
</context>
<context>
    <name>ibscope::HeatPlot</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>Waiting about %1 of the time</source>
        <translation>Wartet etwa %1 der Zeit</translation>
    </message>
    <message>
        <source>No value</source>
        <translation>Kein Wert</translation>
    </message>
    <message>
        <source>Mean over %1 from %2</source>
        <translation>Mittel über %1 ab %2</translation>
    </message>
    <message>
        <source>The hottest of %1 ports in this row. Scroll to zoom in.</source>
        <translation>Der heißeste von %1 Ports in dieser Zeile. Zum Vergrößern scrollen.</translation>
    </message>
    <message>
        <source>Waiting at least %1 of the time</source>
        <translation>Wartet mindestens %1 der Zeit</translation>
    </message>
    <message>
        <source>usual</source>
        <translation>üblich</translation>
    </message>
    <message>
        <source>differs</source>
        <translation>weicht ab</translation>
    </message>
    <message>
        <source>%1: %2, as usual</source>
        <translation>%1: %2, wie üblich</translation>
    </message>
    <message>
        <source>%1: %2, where most have %3</source>
        <translation>%1: %2, die meisten haben %3</translation>
    </message>
    <message>
        <source>%1 differs from the usual %2</source>
        <translation>%1 weicht vom üblichen Wert %2 ab</translation>
    </message>
    <message>
        <source>%1: %2 or more</source>
        <translation>%1: %2 oder mehr</translation>
    </message>
    <message>
        <source>%1: %2 or less</source>
        <translation>%1: %2 oder weniger</translation>
    </message>
    <message>
        <source>%1: about %2</source>
        <translation>%1: etwa %2</translation>
    </message>
    <message>
        <source>As last read by %1</source>
        <translation>Wie bis %1 zuletzt gelesen</translation>
    </message>
</context>
<context>
    <name>ibscope::ListView</name>
    <message>
        <source>&amp;Copy Rows</source>
        <translation>&amp;Zeilen kopieren</translation>
    </message>
    <message>
        <source>&amp;Export Table…</source>
        <translation>Tabelle e&amp;xportieren…</translation>
    </message>
</context>
<context>
    <name>ibscope::MainWindow</name>
    <message>
        <source>Like the &amp;Desktop</source>
        <translation>&amp;Wie der Desktop</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>Dar&amp;k</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Fabric Tree</source>
        <translation>Fabric-Baum</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Source</source>
        <translation>&amp;Quelle</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Time</source>
        <translation>&amp;Zeit</translation>
    </message>
    <message>
        <source>F&amp;abric</source>
        <translation>&amp;Fabric</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>&amp;About ibscope</source>
        <translation>Über &amp;ibscope</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>&amp;Farben</translation>
    </message>
    <message>
        <source>Time Strip</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Alle anzeigen</translation>
    </message>
    <message>
        <source>%1 parts of the input could not be read.</source>
        <translation>%1 Teile der Eingabe konnten nicht gelesen werden.</translation>
    </message>
    <message>
        <source>%1 (and %2 more)</source>
        <translation>%1 (und %2 weitere)</translation>
    </message>
    <message>
        <source>Se&amp;lection</source>
        <translation>A&amp;uswahl</translation>
    </message>
    <message>
        <source>Select a Node or a Port First</source>
        <translation>Zuerst einen Knoten oder Port auswählen</translation>
    </message>
    <message>
        <source>&amp;Page</source>
        <translation>&amp;Seite</translation>
    </message>
    <message>
        <source>Nothing to Do Here Yet</source>
        <translation>Hier gibt es noch nichts zu tun</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>S&amp;prache</translation>
    </message>
    <message>
        <source>&amp;Event List</source>
        <translation>&amp;Ereignisliste</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>Shift+F1</source>
        <translation>Shift+F1</translation>
    </message>
</context>
<context>
    <name>ibscope::MapPage</name>
    <message>
        <source>&amp;Route</source>
        <translation>&amp;Route</translation>
    </message>
    <message>
        <source>Find on the Map</source>
        <translation>Auf der Karte suchen</translation>
    </message>
    <message>
        <source>Find on the map</source>
        <translation>Auf der Karte suchen</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>Trace the static route between two nodes</source>
        <translation>Die statische Route zwischen zwei Knoten verfolgen</translation>
    </message>
    <message>
        <source>Matches: %1</source>
        <translation>Treffer: %1</translation>
    </message>
    <message>
        <source>Match %1 of %2</source>
        <translation>Treffer %1 von %2</translation>
    </message>
    <message>
        <source>Show on the M&amp;ap</source>
        <translation>Auf der &amp;Karte zeigen</translation>
    </message>
    <message>
        <source>Route between These</source>
        <translation>Route zwischen diesen</translation>
    </message>
    <message>
        <source>Route &amp;from Here</source>
        <translation>R&amp;oute ab hier</translation>
    </message>
    <message>
        <source>Route &amp;to Here</source>
        <translation>Route b&amp;is hier</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Show the map, or a matrix of two tiers</source>
        <translation>Die Karte oder eine Matrix zweier Ebenen anzeigen</translation>
    </message>
    <message>
        <source>Find (Ctrl+F)</source>
        <translation>Suchen (Strg+F)</translation>
    </message>
    <message>
        <source>Outcome of the search</source>
        <translation>Ergebnis der Suche</translation>
    </message>
    <message>
        <source>Next Fault</source>
        <translation>Nächste Störung</translation>
    </message>
    <message>
        <source>Go to the next warning or error on the map (N)</source>
        <translation>Zur nächsten Warnung oder zum nächsten Fehler auf der Karte (N)</translation>
    </message>
</context>
<context>
    <name>ibscope::MapView</name>
    <message>
        <source>Move</source>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>Fabric map</source>
        <translation>Fabric-Karte</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ansicht vergr&amp;ößern</translation>
    </message>
    <message>
        <source>Zoom O&amp;ut</source>
        <translation>Ansich&amp;t verkleinern</translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <translation>&amp;Alles anzeigen</translation>
    </message>
    <message>
        <source>Zoom in (+)</source>
        <translation>Vergrößern (+)</translation>
    </message>
    <message>
        <source>Zoom out (−)</source>
        <translation>Verkleinern (−)</translation>
    </message>
    <message>
        <source>&amp;Zoom to Selection</source>
        <translation>Auf Auswahl &amp;zoomen</translation>
    </message>
    <message>
        <source>Switch to the Left</source>
        <translation>Switch links</translation>
    </message>
    <message>
        <source>Pan Left</source>
        <translation>Nach links schwenken</translation>
    </message>
    <message>
        <source>Switch to the Right</source>
        <translation>Switch rechts</translation>
    </message>
    <message>
        <source>Pan Right</source>
        <translation>Nach rechts schwenken</translation>
    </message>
    <message>
        <source>Switch Above</source>
        <translation>Switch darüber</translation>
    </message>
    <message>
        <source>Pan Up</source>
        <translation>Nach oben schwenken</translation>
    </message>
    <message>
        <source>Switch Below</source>
        <translation>Switch darunter</translation>
    </message>
    <message>
        <source>Pan Down</source>
        <translation>Nach unten schwenken</translation>
    </message>
    <message>
        <source>Next Cable of the Switch</source>
        <translation>Nächstes Kabel des Switches</translation>
    </message>
    <message>
        <source>Previous Cable of the Switch</source>
        <translation>Voriges Kabel des Switches</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Select Nothing</source>
        <translation>Auswahl aufheben</translation>
    </message>
    <message>
        <source>There are no nodes to show.</source>
        <translation>Es gibt keine Knoten zum Anzeigen.</translation>
    </message>
    <message>
        <source>Laying out the map…</source>
        <translation>Karte wird angeordnet…</translation>
    </message>
    <message>
        <source>The map appears once the fabric has been discovered.</source>
        <translation>Die Karte erscheint, sobald die Fabric erkannt wurde.</translation>
    </message>
    <message>
        <source>Fabric map of %1</source>
        <translation>Fabric-Karte von %1</translation>
    </message>
    <message>
        <source>&amp;Next Fault</source>
        <translation>Nä&amp;chste Störung</translation>
    </message>
    <message>
        <source>Pre&amp;vious Fault</source>
        <translation>V&amp;orige Störung</translation>
    </message>
    <message>
        <source>Fo&amp;ld or Open All</source>
        <translation>Alle ein- oder ausk&amp;lappen</translation>
    </message>
    <message>
        <source>Fold or Open the Pod or Chassis</source>
        <translation>Pod oder Chassis ein- oder ausklappen</translation>
    </message>
</context>
<context>
    <name>ibscope::MessageBar</name>
    <message>
        <source>Close this message</source>
        <translation>Diese Meldung schließen</translation>
    </message>
</context>
<context>
    <name>ibscope::MetricBox</name>
    <message>
        <source>Colour links by</source>
        <translation>Links einfärben nach</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Last</translation>
    </message>
    <message>
        <source>Wait (estimated loss)</source>
        <translation>Warten (gesch. Verlust)</translation>
    </message>
    <message>
        <source>Wait (ticks)</source>
        <translation>Warten (Ticks)</translation>
    </message>
    <message>
        <source>Error rate</source>
        <translation>Fehlerrate</translation>
    </message>
    <message>
        <source>Errors since the baseline</source>
        <translation>Fehler seit Baseline</translation>
    </message>
</context>
<context>
    <name>ibscope::MetricDialog</name>
    <message>
        <source>Rate</source>
        <translation>Rate</translation>
    </message>
    <message>
        <source>Total since the baseline</source>
        <translation>Summe seit der Baseline</translation>
    </message>
    <message>
        <source>Share of the link</source>
        <translation>Anteil am Link</translation>
    </message>
    <message>
        <source>Raw value</source>
        <translation>Rohwert</translation>
    </message>
    <message>
        <source>Search names and meanings</source>
        <translation>Namen und Bedeutungen durchsuchen</translation>
    </message>
    <message>
        <source>What to show of the metric</source>
        <translation>Was von der Messgröße gezeigt wird</translation>
    </message>
    <message>
        <source>Choose a Metric</source>
        <translation>Messgröße wählen</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>Messgrößen</translation>
    </message>
    <message>
        <source>No metric has these words in its name or meaning.</source>
        <translation>Keine Messgröße hat diese Wörter in Name oder Bedeutung.</translation>
    </message>
</context>
<context>
    <name>ibscope::MetricPicker</name>
    <message>
        <source>More…</source>
        <translation>Mehr…</translation>
    </message>
    <message>
        <source>Search all counters, gauges and settings. Typing a name does so too.</source>
        <translation>Durchsucht alle Zähler, Messwerte und Einstellungen. Das Tippen eines Namens tut das auch.</translation>
    </message>
</context>
<context>
    <name>ibscope::Navigation</name>
    <message>
        <source>&amp;Search</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>Narrow to &amp;Hosts…</source>
        <translation>Auf &amp;Hosts eingrenzen…</translation>
    </message>
    <message>
        <source>Ctrl+H</source>
        <translation>Ctrl+H</translation>
    </message>
    <message>
        <source>Show the &amp;Whole Fabric</source>
        <translation>&amp;Gesamte Fabric anzeigen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+H</source>
        <translation>Ctrl+Shift+H</translation>
    </message>
    <message>
        <source>Pre&amp;vious Selection</source>
        <translation>&amp;Vorige Auswahl</translation>
    </message>
    <message>
        <source>Alt+Up</source>
        <translation>Alt+Up</translation>
    </message>
    <message>
        <source>Ne&amp;xt Selection</source>
        <translation>&amp;Nächste Auswahl</translation>
    </message>
    <message>
        <source>Alt+Down</source>
        <translation>Alt+Down</translation>
    </message>
    <message>
        <source>Nothing in this fabric matches &quot;%1&quot;.</source>
        <translation>Nichts in dieser Fabric passt zu „%1“.</translation>
    </message>
    <message>
        <source>Narrow to Hosts</source>
        <translation>Auf Hosts eingrenzen</translation>
    </message>
    <message>
        <source>Every page then shows only these hosts and the links between them. Paste a Slurm host list, or names, GUIDs or LIDs with commas.</source>
        <translation>Alle Seiten zeigen dann nur diese Hosts und die Links zwischen ihnen. Fügen Sie eine Slurm-Hostliste ein oder Namen, GUIDs oder LIDs, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>Hosts</translation>
    </message>
    <message>
        <source>&amp;Hosts:</source>
        <translation>&amp;Hosts:</translation>
    </message>
    <message>
        <source>Narrowed to %1 and the links between them.</source>
        <translation>Eingegrenzt auf %1 und die Links dazwischen.</translation>
    </message>
    <message>
        <source>Name, GUID, LID, serial or host list (Ctrl+K)</source>
        <translation>Name, GUID, LID, Seriennummer oder Hostliste (Strg+K)</translation>
    </message>
    <message>
        <source>Enter goes to the best match, or to all adapters of a host; &quot;leaf07:33&quot; and &quot;leaf07 1/17/1&quot; name a port. A host list such as gpu[001-064] narrows every page to those hosts, and &quot;job 4711&quot; to a Slurm job&apos;s hosts and time.</source>
        <translation>Eingabe führt zum besten Treffer oder zu allen Adaptern eines Hosts; „leaf07:33“ und „leaf07 1/17/1“ nennen einen Port. Eine Hostliste wie gpu[001-064] schränkt alle Seiten auf diese Hosts ein, „job 4711“ auf Hosts und Zeit eines Slurm-Jobs.</translation>
    </message>
    <message>
        <source>Job %1: narrowed to %2 and the links between them.</source>
        <translation>Job %1: eingeschränkt auf %2 und die Links dazwischen.</translation>
    </message>
</context>
<context>
    <name>ibscope::PortChoice</name>
    <message>
        <source>Port to show</source>
        <translation>Anzuzeigender Port</translation>
    </message>
    <message>
        <source>&amp;Port:</source>
        <translation>&amp;Port:</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
</context>
<context>
    <name>ibscope::PortsView</name>
    <message>
        <source>Ports</source>
        <translation>Ports</translation>
    </message>
    <message>
        <source>&amp;Default Columns</source>
        <translation>&amp;Standardspalten</translation>
    </message>
    <message>
        <source>&amp;Copy Rows</source>
        <translation>&amp;Zeilen kopieren</translation>
    </message>
    <message>
        <source>&amp;Export Table…</source>
        <translation>Tabelle e&amp;xportieren…</translation>
    </message>
    <message>
        <source>&amp;Add Any Metric…</source>
        <translation>&amp;Beliebige Messgröße hinzufügen…</translation>
    </message>
</context>
<context>
    <name>ibscope::PromptDialog</name>
    <message>
        <source>Connecting to %1</source>
        <translation>Verbinden mit %1</translation>
    </message>
</context>
<context>
    <name>ibscope::ReadingFeed</name>
    <message>
        <source>This device does not support %1.</source>
        <translation>Dieses Gerät unterstützt %1 nicht.</translation>
    </message>
    <message>
        <source>No reply to %1. The device may have no congestion control agent, or want a CC_Key from a key file.</source>
        <translation>Keine Antwort auf %1. Das Gerät hat möglicherweise keinen Congestion-Control-Agenten oder verlangt einen CC_Key aus einer Schlüsseldatei.</translation>
    </message>
    <message>
        <source>No reply to %1. It is asked again and again.</source>
        <translation>Keine Antwort auf %1. Die Abfrage wird laufend wiederholt.</translation>
    </message>
    <message>
        <source>Polling is stopped. Start it again to read %1.</source>
        <translation>Die Abfrage ist gestoppt. Setzen Sie sie fort, um %1 zu lesen.</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 wird gelesen…</translation>
    </message>
    <message>
        <source>%1 had not been read here by this time.</source>
        <translation>%1 war hier bis zu diesem Zeitpunkt nicht gelesen worden.</translation>
    </message>
    <message>
        <source>No reply to %1. The device may want a VS_Key from a key file.</source>
        <translation>Keine Antwort auf %1. Das Gerät verlangt vielleicht einen VS_Key aus einer Schlüsseldatei.</translation>
    </message>
</context>
<context>
    <name>ibscope::ResetDialog</name>
    <message>
        <source>Read them &amp;first, so that the history misses nothing</source>
        <translation>&amp;Vorher lesen, damit im Verlauf nichts fehlt</translation>
    </message>
    <message>
        <source>Allow &amp;writes to this fabric</source>
        <translation>&amp;Schreibzugriffe auf diese Fabric erlauben</translation>
    </message>
    <message>
        <source>Reset Counters</source>
        <translation>Zähler zurücksetzen</translation>
    </message>
    <message>
        <source>A reset cannot be undone, and every other tool that reads these counters loses them too. A baseline makes this window count from now and writes nothing.</source>
        <translation>Ein Reset lässt sich nicht rückgängig machen, und auch jedes andere Tool, das diese Zähler liest, verliert sie. Mit einer Baseline zählt dieses Fenster ab jetzt, ohne etwas zu schreiben.</translation>
    </message>
    <message>
        <source>Ports to reset</source>
        <translation>Zurückzusetzende Ports</translation>
    </message>
    <message>
        <source>Counters of the sweeps, at both widths</source>
        <translation>Zähler der Sweeps, in beiden Breiten</translation>
    </message>
    <message>
        <source>Group to reset</source>
        <translation>Zurückzusetzende Gruppe</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Errors only</source>
        <translation>Nur Fehler</translation>
    </message>
    <message>
        <source>Traffic only</source>
        <translation>Nur Verkehr</translation>
    </message>
    <message>
        <source>Those ticked</source>
        <translation>Die angehakten</translation>
    </message>
    <message>
        <source>Which counters to reset</source>
        <translation>Welche Zähler zurückgesetzt werden</translation>
    </message>
    <message>
        <source>Counters to reset</source>
        <translation>Zurückzusetzende Zähler</translation>
    </message>
    <message>
        <source>&amp;Group:</source>
        <translation>&amp;Gruppe:</translation>
    </message>
    <message>
        <source>C&amp;ounters:</source>
        <translation>&amp;Zähler:</translation>
    </message>
    <message>
        <source>Set &amp;Baseline Instead</source>
        <translation>Stattdessen &amp;Baseline setzen</translation>
    </message>
    <message>
        <source>&amp;Reset Counters</source>
        <translation>Zähler zu&amp;rücksetzen</translation>
    </message>
    <message>
        <source>This clears %1 on %2.</source>
        <translation>Dies setzt %1 an %2 zurück.</translation>
    </message>
    <message>
        <source>This group can only be cleared as a whole, in whichever layout a port has.</source>
        <translation>Diese Gruppe lässt sich nur als Ganzes zurücksetzen, im jeweiligen Layout des Ports.</translation>
    </message>
    <message>
        <source>Writes are switched off.</source>
        <translation>Schreibzugriffe sind ausgeschaltet.</translation>
    </message>
    <message>
        <source>Tick the counters to clear.</source>
        <translation>Haken Sie die zurückzusetzenden Zähler an.</translation>
    </message>
    <message>
        <source>This clears the %1 counters ticked on %2.</source>
        <translation>Dies setzt die %1 angehakten Zähler an %2 zurück.</translation>
    </message>
    <message>
        <source>This clears %1 on the %2 ports listed.</source>
        <translation>Dies setzt %1 an den %2 aufgeführten Ports zurück.</translation>
    </message>
    <message>
        <source>This clears the %1 counters ticked on the %2 ports listed.</source>
        <translation>Dies setzt die %1 angehakten Zähler an den %2 aufgeführten Ports zurück.</translation>
    </message>
</context>
<context>
    <name>ibscope::RoutePanel</name>
    <message>
        <source>Static route</source>
        <translation>Statische Route</translation>
    </message>
    <message>
        <source>Route from</source>
        <translation>Route von</translation>
    </message>
    <message>
        <source>Route to</source>
        <translation>Route nach</translation>
    </message>
    <message>
        <source>Name, GUID or LID</source>
        <translation>Name, GUID oder LID</translation>
    </message>
    <message>
        <source>Tra&amp;ce</source>
        <translation>Verf&amp;olgen</translation>
    </message>
    <message>
        <source>&amp;Way Back</source>
        <translation>Rück&amp;weg</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>Verfolgen</translation>
    </message>
    <message>
        <source>Way Back</source>
        <translation>Rückweg</translation>
    </message>
    <message>
        <source>Route note</source>
        <translation>Hinweis zur Route</translation>
    </message>
    <message>
        <source>All error counters, over both ends of the cable.</source>
        <translation>Alle Fehlerzähler, über beide Enden des Kabels.</translation>
    </message>
    <message>
        <source>All traffic in this direction, as a share of the link.</source>
        <translation>Der gesamte Verkehr in dieser Richtung, als Anteil am Link.</translation>
    </message>
    <message>
        <source>XmitWait as an estimated share of the link.</source>
        <translation>XmitWait als geschätzter Anteil am Link.</translation>
    </message>
    <message>
        <source>Reading the forwarding tables…</source>
        <translation>Forwarding-Tabellen werden gelesen…</translation>
    </message>
    <message>
        <source>The two ends are the same, so no cable is crossed.</source>
        <translation>Beide Enden sind identisch, daher wird kein Kabel durchlaufen.</translation>
    </message>
    <message>
        <source>Type two nodes, or choose Route from Here and Route to Here in their menus.</source>
        <translation>Geben Sie zwei Knoten ein oder wählen Sie in deren Menüs „Route ab hier“ und „Route bis hier“.</translation>
    </message>
    <message>
        <source>The static route, from the forwarding tables. Adaptive routing may send packets other ways.</source>
        <translation>Die statische Route laut Forwarding-Tabellen. Adaptives Routing kann Pakete über andere Wege senden.</translation>
    </message>
    <message>
        <source>Fro&amp;m:</source>
        <translation>&amp;Von:</translation>
    </message>
    <message>
        <source>T&amp;o:</source>
        <translation>&amp;Nach:</translation>
    </message>
    <message>
        <source>The static route at %1, from the forwarding tables of that time.</source>
        <translation>Die statische Route um %1, aus den Forwarding-Tabellen dieser Zeit.</translation>
    </message>
</context>
<context>
    <name>ibscope::SettingChangeList</name>
    <message>
        <source>Changes of congestion settings</source>
        <translation>Änderungen der Congestion-Einstellungen</translation>
    </message>
    <message>
        <source>No setting was seen to change in this time range.</source>
        <translation>In diesem Zeitraum wurde keine Änderung einer Einstellung beobachtet.</translation>
    </message>
</context>
<context>
    <name>ibscope::SmallTable</name>
    <message>
        <source>&amp;Copy Rows</source>
        <translation>&amp;Zeilen kopieren</translation>
    </message>
    <message>
        <source>&amp;Export Table…</source>
        <translation>Tabelle e&amp;xportieren…</translation>
    </message>
</context>
<context>
    <name>ibscope::SourceBadge</name>
    <message>
        <source>SIMULATED</source>
        <translation>SIMULIERT</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agent</translation>
    </message>
    <message>
        <source>Adapter</source>
        <translation>Adapter</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>No real fabric is behind these numbers.</source>
        <translation>Hinter diesen Zahlen steht keine echte Fabric.</translation>
    </message>
    <message>
        <source>Click to choose another source.</source>
        <translation>Klicken, um eine andere Quelle zu wählen.</translation>
    </message>
    <message>
        <source>%1 – ibscope</source>
        <translation>%1 – ibscope</translation>
    </message>
    <message>
        <source>SIMULATED collector</source>
        <translation>SIMULIERTER Collector</translation>
    </message>
    <message>
        <source>Collector</source>
        <translation>Collector</translation>
    </message>
</context>
<context>
    <name>ibscope::SourceController</name>
    <message>
        <source>&amp;Open File…</source>
        <translation>Datei ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open a Recording, a Topology or an ibdiagnet Dump</source>
        <translation>Aufzeichnung, Topologie oder ibdiagnet-Dump öffnen</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Zu&amp;letzt geöffnet</translation>
    </message>
    <message>
        <source>Choose &amp;Adapter…</source>
        <translation>&amp;Adapter wählen…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+A</source>
        <translation>Ctrl+Shift+A</translation>
    </message>
    <message>
        <source>Simulated &amp;Demo</source>
        <translation>Simulierte &amp;Demo</translation>
    </message>
    <message>
        <source>&amp;Simulate a Topology File…</source>
        <translation>&amp;Topologiedatei simulieren…</translation>
    </message>
    <message>
        <source>Simulate a Topology</source>
        <translation>Topologie simulieren</translation>
    </message>
    <message>
        <source>Try A&amp;gain</source>
        <translation>Erneut &amp;versuchen</translation>
    </message>
    <message>
        <source>&amp;Key Files…</source>
        <translation>&amp;Schlüsseldateien…</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>Stop Recording?</source>
        <translation>Aufzeichnung beenden?</translation>
    </message>
    <message>
        <source>Opening another source ends the recording. Go on?</source>
        <translation>Das Öffnen einer anderen Quelle beendet die Aufzeichnung. Fortfahren?</translation>
    </message>
    <message>
        <source>Key Files</source>
        <translation>Schlüsseldateien</translation>
    </message>
    <message>
        <source>Each file holds one key for all ports, or lines of port GUID and key as in opensm&apos;s guid2mkey. The source is opened anew with them, which empties the history. Keys are not remembered.</source>
        <translation>Jede Datei enthält einen Schlüssel für alle Ports oder Zeilen mit Port-GUID und Schlüssel wie in guid2mkey von opensm. Die Quelle wird damit neu geöffnet, was den Verlauf leert. Schlüssel werden nicht gespeichert.</translation>
    </message>
    <message>
        <source>&amp;M_Key file:</source>
        <translation>&amp;M_Key-Datei:</translation>
    </message>
    <message>
        <source>As it is</source>
        <translation>Unverändert</translation>
    </message>
    <message>
        <source>&amp;CC_Key file:</source>
        <translation>&amp;CC_Key-Datei:</translation>
    </message>
    <message>
        <source>Reading the keys…</source>
        <translation>Schlüssel werden gelesen…</translation>
    </message>
    <message>
        <source>Reading the files…</source>
        <translation>Dateien werden gelesen…</translation>
    </message>
    <message>
        <source>This host has no InfiniBand adapter, so this is a simulated cluster. None of it is real.</source>
        <translation>Dieser Host hat keinen InfiniBand-Adapter, daher sehen Sie einen simulierten Cluster. Nichts davon ist echt.</translation>
    </message>
    <message>
        <source>&amp;VS_Key file:</source>
        <translation>&amp;VS_Key-Datei:</translation>
    </message>
    <message>
        <source>Attached to this host&apos;s collector, with its history. Start with --no-attach to poll the fabric yourself.</source>
        <translation>Mit dem Collector dieses Hosts und seinem Verlauf verbunden. Starten Sie mit --no-attach, um die Fabric selbst abzufragen.</translation>
    </message>
    <message>
        <source>Attached to the collector on %1, with its history. Start with --no-attach to poll the fabric yourself.</source>
        <translation>Mit dem Collector auf %1 und seinem Verlauf verbunden. Starten Sie mit --no-attach, um die Fabric selbst abzufragen.</translation>
    </message>
    <message>
        <source>New &amp;Window…</source>
        <translation>Neues Fenste&amp;r…</translation>
    </message>
    <message>
        <source>Ctrl+N</source>
        <translation>Ctrl+N</translation>
    </message>
    <message>
        <source>New Window</source>
        <translation>Neues Fenster</translation>
    </message>
    <message>
        <source>What you choose opens in a window of its own, and this one stays as it is.</source>
        <translation>Was Sie wählen, öffnet sich in einem eigenen Fenster, und dieses bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>St&amp;art Page…</source>
        <translation>St&amp;artseite…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+N</source>
        <translation>Ctrl+Shift+N</translation>
    </message>
    <message>
        <source>Start Page</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>What you choose replaces this window&apos;s source. For a second fabric beside it, choose File, New Window.</source>
        <translation>Was Sie wählen, ersetzt die Quelle dieses Fensters. Für eine zweite Fabric daneben wählen Sie Datei, Neues Fenster.</translation>
    </message>
    <message>
        <source>Cannot start %1: %2</source>
        <translation>%1 lässt sich nicht starten: %2</translation>
    </message>
    <message>
        <source>The collector judges by its own thresholds. Yours hold for other sources.</source>
        <translation>Der Collector urteilt nach seinen eigenen Schwellwerten. Ihre gelten für andere Quellen.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>No Sources Yet</source>
        <translation>Noch keine Quellen</translation>
    </message>
</context>
<context>
    <name>ibscope::SourceOpening</name>
    <message>
        <source>Opening %1…</source>
        <translation>%1 wird geöffnet…</translation>
    </message>
    <message>
        <source>Discovering the fabric. Nodes so far: %1</source>
        <translation>Fabric wird erkannt. Knoten bisher: %1</translation>
    </message>
</context>
<context>
    <name>ibscope::StartPage</name>
    <message>
        <source>Recent sources</source>
        <translation>Letzte Quellen</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>Öff&amp;nen</translation>
    </message>
    <message>
        <source>&amp;Remove from the List</source>
        <translation>Aus der &amp;Liste entfernen</translation>
    </message>
    <message>
        <source>&amp;This Host&apos;s Fabric</source>
        <translation>Fabric dieses H&amp;osts</translation>
    </message>
    <message>
        <source>Choose &amp;Adapter…</source>
        <translation>&amp;Adapter wählen…</translation>
    </message>
    <message>
        <source>Connect to &amp;Host…</source>
        <translation>&amp;Mit Host verbinden…</translation>
    </message>
    <message>
        <source>Open &amp;File…</source>
        <translation>Date&amp;i öffnen…</translation>
    </message>
    <message>
        <source>Open a Recording, a Topology or an ibdiagnet Dump</source>
        <translation>Aufzeichnung, Topologie oder ibdiagnet-Dump öffnen</translation>
    </message>
    <message>
        <source>Simulated &amp;Demo</source>
        <translation>Simulierte &amp;Demo</translation>
    </message>
</context>
<context>
    <name>ibscope::StatusLine</name>
    <message>
        <source>● Recording to %1</source>
        <translation>● Aufzeichnung in %1</translation>
    </message>
    <message>
        <source>No fabric to show</source>
        <translation>Keine Fabric vorhanden</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Wird geöffnet…</translation>
    </message>
    <message>
        <source>At %1, not live: %2</source>
        <translation>Stand %1, nicht live: %2</translation>
    </message>
    <message>
        <source>Interrupted. The values are those of %1.</source>
        <translation>Unterbrochen. Stand der Werte: %1.</translation>
    </message>
    <message>
        <source>%1, every %2</source>
        <translation>%1, alle %2</translation>
    </message>
    <message>
        <source>Waiting for the first sweep…</source>
        <translation>Warten auf den ersten Sweep…</translation>
    </message>
    <message>
        <source>This file holds a topology and no counters</source>
        <translation>Diese Datei enthält eine Topologie, aber keine Zähler</translation>
    </message>
    <message>
        <source>%1 of %2 ports have counters</source>
        <translation>%1 von %2 Ports haben Zähler</translation>
    </message>
    <message>
        <source>%1 of %2 ports answered in %3</source>
        <translation>%1 von %2 Ports antworteten in %3</translation>
    </message>
    <message>
        <source>History: %1</source>
        <translation>Verlauf: %1</translation>
    </message>
    <message>
        <source>%1 · Baseline: %2</source>
        <translation>%1 · Baseline: %2</translation>
    </message>
    <message numerus="yes">
        <source>Discovering the fabric: %1 node(s) so far…</source>
        <translation>
            <numerusform>Fabric wird erkannt: bisher %1 Knoten…</numerusform>
            <numerusform>Fabric wird erkannt: bisher %1 Knoten…</numerusform>
        </translation>
    </message>
    <message>
        <source>History: %1, the last %2 in full</source>
        <translation>Verlauf: %1, die letzten %2 vollständig</translation>
    </message>
    <message>
        <source>● Writing the history to %1: %2</source>
        <translation>● Verlauf wird in %1 geschrieben: %2</translation>
    </message>
    <message>
        <source>%1 in full</source>
        <translation>%1 vollständig</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1 nach %2</translation>
    </message>
    <message>
        <source>History: %1 · Baseline: %2</source>
        <translation>Verlauf: %1 · Baseline: %2</translation>
    </message>
    <message>
        <source>Paused at %1, not live, but still polling: %2</source>
        <translation>Pausiert bei %1, nicht live, fragt aber weiter ab: %2</translation>
    </message>
    <message>
        <source>Polling is stopped. The values are those of %1.</source>
        <translation>Die Abfrage ist gestoppt. Die Werte sind vom Stand %1.</translation>
    </message>
</context>
<context>
    <name>ibscope::ThresholdList</name>
    <message>
        <source>words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>&amp;Add a Threshold…</source>
        <translation>Schwellwert &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>When %1 is a warning</source>
        <translation>Wann %1 eine Warnung ist</translation>
    </message>
    <message>
        <source>grows by more than</source>
        <translation>steigt um mehr als</translation>
    </message>
    <message>
        <source>is above</source>
        <translation>liegt über</translation>
    </message>
    <message>
        <source>is below</source>
        <translation>liegt unter</translation>
    </message>
    <message>
        <source>Threshold of %1</source>
        <translation>Schwellwert von %1</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>The threshold of %1 takes a whole number, such as 10.</source>
        <translation>Der Schwellwert von %1 muss eine ganze Zahl sein, etwa 10.</translation>
    </message>
    <message>
        <source>The threshold of %1 takes a number, such as 20, 0.5 or 1e-6.</source>
        <translation>Der Schwellwert von %1 muss eine Zahl sein, etwa 20, 0.5 oder 1e-6.</translation>
    </message>
</context>
<context>
    <name>ibscope::TimeChart</name>
    <message>
        <source>This chart has no data to export yet.</source>
        <translation>Dieses Diagramm hat noch keine Daten zum Exportieren.</translation>
    </message>
    <message>
        <source>E&amp;xport Data…</source>
        <translation>Daten e&amp;xportieren…</translation>
    </message>
    <message>
        <source>&amp;Copy Data</source>
        <translation>&amp;Daten kopieren</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>The device does not support this.</source>
        <translation>Das Gerät unterstützt dies nicht.</translation>
    </message>
    <message>
        <source>The counter is saturated, so it has no rate. Reset it to count again.</source>
        <translation>Der Zähler ist gesättigt und hat daher keine Rate. Setzen Sie ihn zurück, damit er wieder zählt.</translation>
    </message>
    <message>
        <source>Nothing to chart yet.</source>
        <translation>Noch nichts darzustellen.</translation>
    </message>
    <message>
        <source>No replies in this time range.</source>
        <translation>Keine Antworten in diesem Zeitraum.</translation>
    </message>
    <message>
        <source>Waiting for samples…</source>
        <translation>Warten auf Messwerte…</translation>
    </message>
    <message>
        <source>No samples in this time range. Press Home to see all history.</source>
        <translation>Keine Messwerte in diesem Zeitraum. Pos1 zeigt den gesamten Verlauf.</translation>
    </message>
    <message>
        <source>No rates in this time range: they take two samples. Press Home to see all history.</source>
        <translation>Keine Raten in diesem Zeitraum: Sie erfordern zwei Messwerte. Pos1 zeigt den gesamten Verlauf.</translation>
    </message>
    <message>
        <source>Plus and minus zoom, the arrows pan, and the menu key lists the rest.</source>
        <translation>Plus und Minus zoomen, die Pfeiltasten verschieben, die Menütaste zeigt alles Weitere.</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>This file holds no counters.</source>
        <translation>Diese Datei enthält keine Zähler.</translation>
    </message>
    <message>
        <source>Add to the Board</source>
        <translation>Zum Board hinzufügen</translation>
    </message>
</context>
<context>
    <name>ibscope::TimeControls</name>
    <message>
        <source>How often all ports are read. Automatic is 1 s, or longer to stay under 10,000 queries a second.</source>
        <translation>Wie oft alle Ports gelesen werden. Automatisch heißt 1 s oder länger, um unter 10.000 Abfragen pro Sekunde zu bleiben.</translation>
    </message>
    <message>
        <source>Automatic period</source>
        <translation>Auto-Intervall</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Intervall</translation>
    </message>
    <message>
        <source>Every %1</source>
        <translation>Alle %1</translation>
    </message>
    <message>
        <source>Ctrl+P</source>
        <translation>Ctrl+P</translation>
    </message>
    <message>
        <source>P&amp;eriod</source>
        <translation>&amp;Intervall</translation>
    </message>
    <message>
        <source>The time range of the charts</source>
        <translation>Der Zeitraum der Diagramme</translation>
    </message>
    <message>
        <source>Last %1</source>
        <translation>Letzte %1</translation>
    </message>
    <message>
        <source>All history</source>
        <translation>Ganzer Verlauf</translation>
    </message>
    <message>
        <source>&amp;Range</source>
        <translation>&amp;Zeitraum</translation>
    </message>
    <message>
        <source>One Sweep &amp;Back</source>
        <translation>Einen Sweep zu&amp;rück</translation>
    </message>
    <message>
        <source>Alt+Left</source>
        <translation>Alt+Left</translation>
    </message>
    <message>
        <source>One Sweep &amp;Forward</source>
        <translation>Einen Sweep &amp;vor</translation>
    </message>
    <message>
        <source>Alt+Right</source>
        <translation>Alt+Right</translation>
    </message>
    <message>
        <source>&amp;Go to Time…</source>
        <translation>&amp;Gehe zu Zeitpunkt…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+T</source>
        <translation>Ctrl+Shift+T</translation>
    </message>
    <message>
        <source>Back to &amp;Live</source>
        <translation>Zurück zu &amp;Live</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Live</translation>
    </message>
    <message>
        <source>Follow the present again (F5)</source>
        <translation>Wieder der Gegenwart folgen (F5)</translation>
    </message>
    <message>
        <source>&amp;Set Baseline</source>
        <translation>&amp;Baseline setzen</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Baseline</translation>
    </message>
    <message>
        <source>Count totals and findings from the cursor, or from now. Nothing is cleared in the fabric. (Ctrl+B)</source>
        <translation>Summen und Befunde ab dem Cursor oder ab jetzt zählen. In der Fabric wird nichts zurückgesetzt. (Strg+B)</translation>
    </message>
    <message>
        <source>&amp;Clear Baseline</source>
        <translation>Baseline &amp;entfernen</translation>
    </message>
    <message>
        <source>Add &amp;Marker…</source>
        <translation>&amp;Marker setzen…</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>Mark the cursor&apos;s time, or now, on all charts (Ctrl+M)</source>
        <translation>Den Zeitpunkt des Cursors oder den aktuellen in allen Diagrammen markieren (Strg+M)</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Back to back</source>
        <translation>Ohne Pause</translation>
    </message>
    <message>
        <source>Held: %1</source>
        <translation>Fixiert: %1</translation>
    </message>
    <message>
        <source>Go to Time</source>
        <translation>Gehe zu Zeitpunkt</translation>
    </message>
    <message>
        <source>The history runs from %1 to %2, local time.</source>
        <translation>Der Verlauf reicht von %1 bis %2 (Ortszeit).</translation>
    </message>
    <message>
        <source>Add Marker</source>
        <translation>Marker setzen</translation>
    </message>
    <message>
        <source>The marker stands at %1 on all charts, and is saved with recordings.</source>
        <translation>Der Marker steht in allen Diagrammen bei %1 und wird mit Aufzeichnungen gespeichert.</translation>
    </message>
    <message>
        <source>For example: cable replaced</source>
        <translation>Zum Beispiel: Kabel getauscht</translation>
    </message>
    <message>
        <source>&amp;Label:</source>
        <translation>&amp;Beschriftung:</translation>
    </message>
    <message>
        <source>From and &amp;To…</source>
        <translation>Von &amp;und bis…</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Type a stretch of time for the charts, the findings and the top lists (Ctrl+T)</source>
        <translation>Einen Zeitraum für Diagramme, Befunde und Ranglisten eingeben (Strg+T)</translation>
    </message>
    <message>
        <source>Freeze the view. The fabric is still polled, so nothing is missed. (Ctrl+P)</source>
        <translation>Die Ansicht einfrieren. Die Fabric wird weiter abgefragt, sodass nichts verloren geht. (Strg+P)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+P</source>
        <translation>Ctrl+Shift+P</translation>
    </message>
    <message>
        <source>St&amp;op Polling the Fabric</source>
        <translation>Abfrage der Fabric st&amp;oppen</translation>
    </message>
    <message>
        <source>Start P&amp;olling the Fabric</source>
        <translation>Abfrage der Fabric f&amp;ortsetzen</translation>
    </message>
    <message>
        <source>Polling is stopped. Nothing is collected, recorded or judged.</source>
        <translation>Die Abfrage ist gestoppt. Nichts wird gesammelt, aufgezeichnet oder beurteilt.</translation>
    </message>
    <message>
        <source>Resume the &amp;View</source>
        <translation>&amp;Ansicht fortsetzen</translation>
    </message>
    <message>
        <source>Pause the &amp;View</source>
        <translation>&amp;Ansicht pausieren</translation>
    </message>
</context>
<context>
    <name>ibscope::TimeField</name>
    <message>
        <source>Type a time such as 03:00:00 or 2027-01-31 03:00.</source>
        <translation>Geben Sie eine Zeit wie 03:00:00 oder 2027-01-31 03:00 ein.</translation>
    </message>
    <message>
        <source>&amp;Time:</source>
        <translation>&amp;Zeitpunkt:</translation>
    </message>
    <message>
        <source>%1 is not in the history.</source>
        <translation>%1 liegt nicht im Verlauf.</translation>
    </message>
</context>
<context>
    <name>ibscope::TimePlot</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: mean %2, from %3 to %4</source>
        <translation>%1: Mittel %2, von %3 bis %4</translation>
    </message>
    <message>
        <source>Click to hide or show, double-click to show alone</source>
        <translation>Klick blendet aus oder ein, Doppelklick zeigt nur diese Reihe</translation>
    </message>
    <message>
        <source>%1 (right axis)</source>
        <translation>%1 (rechte Achse)</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>und %n weitere</numerusform>
            <numerusform>und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>ausgeblendet</translation>
    </message>
</context>
<context>
    <name>ibscope::TimeStrip</name>
    <message>
        <source>Time strip</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Left and Right step by one sweep, with Shift by ten. Page Up and Page Down jump between events. Home goes to the start and End back to live.</source>
        <translation>Links und Rechts gehen einen Sweep weiter, mit Umschalt zehn. Bild auf und Bild ab springen zwischen Ereignissen. Pos1 führt zum Anfang, Ende zurück zu Live.</translation>
    </message>
    <message>
        <source>This file shows one instant</source>
        <translation>Diese Datei zeigt nur einen Zeitpunkt</translation>
    </message>
    <message>
        <source>No history yet</source>
        <translation>Noch kein Verlauf</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>Here only minimum, mean and maximum are kept.</source>
        <translation>Hier liegen nur Minimum, Mittelwert und Maximum vor.</translation>
    </message>
    <message>
        <source>Drag to go back in time, or with Shift to set the range.</source>
        <translation>Ziehen, um in der Zeit zurückzugehen; mit Umschalt, um den Zeitraum festzulegen.</translation>
    </message>
    <message>
        <source>%1, events filtered</source>
        <translation>%1, Ereignisse gefiltert</translation>
    </message>
</context>
<context>
    <name>ibscope::VerdictHeadline</name>
    <message>
        <source>Working out the findings…</source>
        <translation>Befunde werden ermittelt…</translation>
    </message>
    <message>
        <source>Waiting for the first sweep</source>
        <translation>Warten auf den ersten Sweep</translation>
    </message>
    <message>
        <source>Nothing checked yet</source>
        <translation>Noch nichts geprüft</translation>
    </message>
    <message>
        <source>Not all could be read</source>
        <translation>Nicht alles war lesbar</translation>
    </message>
    <message>
        <source>No fabric in sight</source>
        <translation>Keine Fabric in Sicht</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n Fehler</numerusform>
            <numerusform>%n Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n Warnung</numerusform>
            <numerusform>%n Warnungen</numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>No problems in what was seen</source>
        <translation>Keine Probleme im Gesehenen</translation>
    </message>
    <message>
        <source>No problems found</source>
        <translation>Keine Probleme gefunden</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>Stand %1</translation>
    </message>
    <message>
        <source>Since %1</source>
        <translation>Seit %1</translation>
    </message>
    <message>
        <source>%1 of %2 ports answered</source>
        <translation>%1 von %2 Ports antworteten</translation>
    </message>
    <message>
        <source>Narrowed to %1</source>
        <translation>Eingegrenzt auf %1</translation>
    </message>
    <message>
        <source>Not watched in this time</source>
        <translation>In dieser Zeit nicht beobachtet</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Ab %1</translation>
    </message>
    <message>
        <source>Job %1</source>
        <translation>Job %1</translation>
    </message>
    <message>
        <source>%1 (%2 acknowledged)</source>
        <translation>%1 (%2 bestätigt)</translation>
    </message>
    <message>
        <source>Polling is stopped, so this is as of the last sweep.</source>
        <translation>Die Abfrage ist gestoppt, dies ist also der Stand des letzten Sweeps.</translation>
    </message>
    <message>
        <source>Bit errors read on %1</source>
        <translation>Bitfehler an %1 gelesen</translation>
    </message>
    <message>
        <source>No bit errors read</source>
        <translation>Keine Bitfehler gelesen</translation>
    </message>
</context>
</TS>
