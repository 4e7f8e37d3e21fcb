<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>About ibscope</source>
        <translation>关于 ibscope</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>任意位置</translation>
    </message>
    <message>
        <source>&lt;p&gt;The German and Chinese texts are machine-translated.&lt;/p&gt;</source>
        <translation>&lt;p&gt;德语和中文文本为机器翻译。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>&lt;h3&gt;ibscope %1&lt;/h3&gt;&lt;p&gt;A desktop inspector for InfiniBand fabrics.&lt;/p&gt;&lt;p&gt;Free software under the GNU General Public License, version 3 or later. It comes with no warranty.&lt;/p&gt;&lt;p&gt;Built on Qt %2, QCustomPlot, rdma-core, SQLite, zlib and zstd.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;ibscope %1&lt;/h3&gt;&lt;p&gt;InfiniBand 网络的桌面检查工具。&lt;/p&gt;&lt;p&gt;自由软件，遵循 GNU 通用公共许可证第 3 版或更高版本。不提供任何担保。&lt;/p&gt;&lt;p&gt;基于 Qt %2、QCustomPlot、rdma-core、SQLite、zlib 和 zstd 构建。&lt;/p&gt;</translation>
    </message>
</context>
<context>
    <name>Acknowledgements</name>
    <message>
        <source>Acknowledged by %1 at %2.</source>
        <translation>%1 已于 %2 确认。</translation>
    </message>
</context>
<context>
    <name>AggregatePanel</name>
    <message>
        <source>Aggregated counters</source>
        <translation>汇总计数器</translation>
    </message>
    <message>
        <source>Sums</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>Counters of the sweeps</source>
        <translation>扫描的计数器</translation>
    </message>
    <message>
        <source>Group to add up</source>
        <translation>要汇总的组</translation>
    </message>
    <message>
        <source>Summed</source>
        <translation>求和</translation>
    </message>
    <message>
        <source>One by one</source>
        <translation>逐个列出</translation>
    </message>
    <message>
        <source>One by one, as rates</source>
        <translation>逐个列出速率</translation>
    </message>
    <message>
        <source>Form of the aggregate</source>
        <translation>汇总方式</translation>
    </message>
    <message>
        <source>Ports to add up</source>
        <translation>要汇总的端口</translation>
    </message>
    <message>
        <source>All linked ports, or 1-10,12</source>
        <translation>所有已连接端口，或 1-10,12</translation>
    </message>
    <message>
        <source>Ask the device for its own sum over all ports, with AllPortSelect</source>
        <translation>通过 AllPortSelect 查询设备自身对所有端口的合计</translation>
    </message>
    <message>
        <source>&amp;Group:</source>
        <translation>组(&amp;G)：</translation>
    </message>
    <message>
        <source>There is no linked port here. Type the ports to add up.</source>
        <translation>此处没有已连接的端口。请输入要汇总的端口。</translation>
    </message>
    <message>
        <source>The first %1 of %2 ports. The Ports page lists them all.</source>
        <translation>%2 个端口中的前 %1 个。“端口”页列出了全部端口。</translation>
    </message>
    <message>
        <source>Ports: %1.</source>
        <translation>端口：%1。</translation>
    </message>
    <message>
        <source>Each counter comes from the widest field that the device has.</source>
        <translation>每个计数器均取自设备上位宽最大的字段。</translation>
    </message>
    <message>
        <source>Ask the &amp;Device</source>
        <translation>查询设备(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Reset…</source>
        <translation>重置(&amp;R)…</translation>
    </message>
    <message>
        <source>A sum is charted for at most %1 ports.</source>
        <translation>最多可绘制 %1 个端口的合计。</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>合计</translation>
    </message>
</context>
<context>
    <name>AggregateTables</name>
    <message>
        <source>The true sum, however wide. ≥ marks one that lacks a part or holds a saturated one.</source>
        <translation>真实合计，不受位宽限制。≥ 表示缺少部分值或含有饱和值。</translation>
    </message>
    <message>
        <source>How many of the ports gave a value.</source>
        <translation>返回了数值的端口数。</translation>
    </message>
    <message>
        <source>The answer to AllPortSelect. It includes ports that are down, and stops at the counter&apos;s width.</source>
        <translation>对 AllPortSelect 的响应。包含已断开的端口，且以计数器位宽为上限。</translation>
    </message>
</context>
<context>
    <name>BuiltInBoards</name>
    <message>
        <source>Stalls</source>
        <translation>阻塞</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>负载</translation>
    </message>
    <message>
        <source>Link health</source>
        <translation>链路健康</translation>
    </message>
</context>
<context>
    <name>CableColumn</name>
    <message>
        <source>That of the worse end.</source>
        <translation>较差一端的值。</translation>
    </message>
    <message>
        <source>That of the worse end, since the baseline or over the chosen stretch.</source>
        <translation>较差一端自基线起或在所选时段内的值。</translation>
    </message>
    <message>
        <source>Where the two ends differ, both are given.</source>
        <translation>两端不同时，两个值都会列出。</translation>
    </message>
    <message>
        <source>How far the nearest level of either module is from its alarm limit. It sorts by the share of the range between the two alarm limits, so that light, heat and voltage can be compared.</source>
        <translation>两端模块中最接近告警限值的测量值距该限值有多远。排序依据是它在上下告警限值之间所占的比例，因此光功率、温度和电压可以相互比较。</translation>
    </message>
</context>
<context>
    <name>CablePanel</name>
    <message>
        <source>Share of codewords, by symbols corrected</source>
        <translation>码字占比（按纠正的符号数）</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Cable</source>
        <translation>线缆</translation>
    </message>
    <message>
        <source>This was not in the fabric at the time of the cursor.</source>
        <translation>在游标所在时刻，此对象不在网络中。</translation>
    </message>
    <message>
        <source>Notes: %1</source>
        <translation>备注：%1</translation>
    </message>
    <message>
        <source>There is no module in this cage.</source>
        <translation>此插槽中没有模块。</translation>
    </message>
    <message>
        <source>This module measures nothing, as is usual for copper.</source>
        <translation>此模块不提供测量值，铜缆通常如此。</translation>
    </message>
    <message>
        <source>The module could not be read: %1.</source>
        <translation>无法读取模块：%1。</translation>
    </message>
    <message>
        <source>The module has not been read.</source>
        <translation>尚未读取该模块。</translation>
    </message>
    <message>
        <source>What the chart shows</source>
        <translation>图表显示的内容</translation>
    </message>
    <message>
        <source>Cable ends</source>
        <translation>线缆两端</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>通道</translation>
    </message>
</context>
<context>
    <name>CableSeries</name>
    <message>
        <source>Lane %1</source>
        <translation>通道 %1</translation>
    </message>
    <message>
        <source>Warning limit</source>
        <translation>警告限值</translation>
    </message>
    <message>
        <source>Bit error rates</source>
        <translation>误码率</translation>
    </message>
    <message>
        <source>Raw errors by lane</source>
        <translation>各通道的原始误码</translation>
    </message>
    <message>
        <source>Retransmissions</source>
        <translation>重传</translation>
    </message>
    <message>
        <source>FEC histogram</source>
        <translation>FEC 直方图</translation>
    </message>
</context>
<context>
    <name>CableTables</name>
    <message>
        <source>The bar shows where the value lies between the two alarm limits.</source>
        <translation>条形表示该值在上下告警限值之间的位置。</translation>
    </message>
</context>
<context>
    <name>CablesPage</name>
    <message>
        <source>Cables</source>
        <translation>线缆</translation>
    </message>
    <message>
        <source>Inventory</source>
        <translation>设备清单</translation>
    </message>
    <message>
        <source>Cables and inventory</source>
        <translation>线缆和设备清单</translation>
    </message>
    <message>
        <source>Ca&amp;ble</source>
        <translation>线缆(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Show the Cable</source>
        <translation>显示线缆(&amp;S)</translation>
    </message>
    <message>
        <source>Filter: a name, label, serial or part number, or raw_ber &gt; 1e-6</source>
        <translation>筛选：名称、标签、序列号、部件号，或 raw_ber &gt; 1e-6</translation>
    </message>
    <message>
        <source>Filter: a name, model, PSID or serial, or firmware &lt; 31.2012</source>
        <translation>筛选：名称、型号、PSID、序列号，或 firmware &lt; 31.2012</translation>
    </message>
</context>
<context>
    <name>CollapsingChart</name>
    <message>
        <source>None counted in this time range.</source>
        <translation>此时间范围内无计数。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>CongestionPage</name>
    <message>
        <source>Congestion views</source>
        <translation>拥塞视图</translation>
    </message>
    <message>
        <source>Fabric Audit</source>
        <translation>全网核查</translation>
    </message>
    <message>
        <source>Congestion</source>
        <translation>拥塞</translation>
    </message>
    <message>
        <source>Audit Congestion &amp;Control</source>
        <translation>核查拥塞控制(&amp;C)</translation>
    </message>
    <message>
        <source>Show &amp;Congestion Control</source>
        <translation>显示拥塞控制(&amp;C)</translation>
    </message>
    <message>
        <source>Roots and Victims</source>
        <translation>根源与受害端口</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Port Settings</source>
        <translation>端口设置</translation>
    </message>
    <message>
        <source>Delay Table</source>
        <translation>延迟表</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Only an adapter has a delay table.</source>
        <translation>只有网卡才有延迟表。</translation>
    </message>
    <message>
        <source>Service Levels</source>
        <translation>服务级别</translation>
    </message>
</context>
<context>
    <name>CongestionTables</name>
    <message>
        <source>Devices hold 32 or 48 ports in a block, and do not say which. From port 32 up, these may be another port&apos;s values.</source>
        <translation>设备的每个块含 32 或 48 个端口，但不会告知是哪一种。从端口 32 起，这些值可能属于其他端口。</translation>
    </message>
    <message>
        <source>The gap after a packet, in multiples of the time that the packet took.</source>
        <translation>数据包之后的间隔，以该包传输时间的倍数表示。</translation>
    </message>
    <message>
        <source>The device&apos;s clock wraps after 73 minutes, so an entry that was older than that when first read looks younger.</source>
        <translation>设备时钟每 73 分钟回绕一次，因此首次读取时已超过该时长的条目会显得比实际更新。</translation>
    </message>
</context>
<context>
    <name>ContentsPanel</name>
    <message>
        <source>Nodes by model</source>
        <translation>节点（按型号）</translation>
    </message>
    <message>
        <source>Links by rate</source>
        <translation>链路（按速率）</translation>
    </message>
</context>
<context>
    <name>CountersPanel</name>
    <message>
        <source>Counters</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>C&amp;hart %1</source>
        <translation>绘制 %1(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Reset %1…</source>
        <translation>重置 %1(&amp;R)…</translation>
    </message>
    <message>
        <source>Waiting for the first sweep.</source>
        <translation>正在等待首次扫描。</translation>
    </message>
    <message>
        <source>This file holds no counters.</source>
        <translation>此文件不含计数器。</translation>
    </message>
    <message>
        <source>Reset %1…</source>
        <translation>重置 %1…</translation>
    </message>
    <message>
        <source>Reset the Saturated Counters…</source>
        <translation>重置已饱和的计数器…</translation>
    </message>
    <message>
        <source>Exactly what the device reports. Data counters count 4-byte words.</source>
        <translation>设备报告的原值。数据计数器以 4 字节字为单位。</translation>
    </message>
    <message>
        <source>Between the last two replies.</source>
        <translation>根据最近两次响应计算。</translation>
    </message>
    <message>
        <source>Growth since the baseline, carried on across resets.</source>
        <translation>自基线起的增量，重置后继续累计。</translation>
    </message>
    <message>
        <source>The counters of %1. Totals count from %2. Double-click a counter to chart it.</source>
        <translation>%1 的计数器。总量自 %2 起累计。双击计数器可显示图表。</translation>
    </message>
    <message>
        <source>The port is down. This is its last value, of %1.</source>
        <translation>端口已断开。这是它在 %1 的最后一个值。</translation>
    </message>
    <message>
        <source>Data in bytes, in steps of 1024; counts in steps of 1000.</source>
        <translation>数据以字节计，按 1024 进位；计数按 1000 进位。</translation>
    </message>
</context>
<context>
    <name>DetailsPage</name>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Views of the selection</source>
        <translation>所选项的视图</translation>
    </message>
    <message>
        <source>Click a node or a port in the tree, or press Ctrl+K and type its name.</source>
        <translation>单击树中的节点或端口，或按 Ctrl+K 并输入其名称。</translation>
    </message>
    <message>
        <source>This does not apply to what is selected.</source>
        <translation>不适用于所选项。</translation>
    </message>
    <message>
        <source>This does not apply to what is selected, or needs counters, which this file lacks.</source>
        <translation>不适用于所选项，或需要此文件所没有的计数器。</translation>
    </message>
</context>
<context>
    <name>DiffDialog</name>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>Count changed &amp;LIDs</source>
        <translation>计入 LID 变更(&amp;L)</translation>
    </message>
    <message>
        <source>Compare Fabrics</source>
        <translation>比较网络</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>正在比较</translation>
    </message>
    <message>
        <source>Co&amp;mpare</source>
        <translation>比较(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>Choose a saved topology or a recording, or an earlier time of the open fabric.</source>
        <translation>请选择已保存的拓扑、录制文件，或当前网络的较早时刻。</translation>
    </message>
    <message>
        <source>No differences.</source>
        <translation>没有差异。</translation>
    </message>
    <message>
        <source>Differences: %1.</source>
        <translation>差异：%1 处。</translation>
    </message>
    <message>
        <source>The first %1 are listed; the export has all.</source>
        <translation>仅列出前 %1 处；导出可得到全部。</translation>
    </message>
    <message>
        <source>Congestion settings were not compared, as one side holds none.</source>
        <translation>有一方不含拥塞设置，因此未比较拥塞设置。</translation>
    </message>
    <message>
        <source>Parts of a file that could not be read: %1. The first: %2</source>
        <translation>文件中有 %1 处无法读取。第一处：%2</translation>
    </message>
    <message>
        <source>Compare &amp;Fabrics…</source>
        <translation>比较网络(&amp;F)…</translation>
    </message>
    <message>
        <source>Fabric differences</source>
        <translation>网络差异</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The congestion settings were not read afresh.</source>
        <translation>未重新读取拥塞设置。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
</context>
<context>
    <name>ExportOptions</name>
    <message>
        <source>The visible range, %1 to %2</source>
        <translation>可见范围：%1 至 %2</translation>
    </message>
    <message>
        <source>Everything held at full resolution</source>
        <translation>以完整精度保留的全部数据</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>The file starts at %1: older samples are held only as minimum, mean and maximum.</source>
        <translation>文件从 %1 开始：更早的样本只保留了最小值、平均值和最大值。</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>正在写入 %1…</translation>
    </message>
    <message>
        <source>Saved %1. %2</source>
        <translation>已保存 %1。%2</translation>
    </message>
    <message>
        <source>Raw counter values</source>
        <translation>计数器原始值</translation>
    </message>
    <message>
        <source>Rates per second</source>
        <translation>每秒速率</translation>
    </message>
    <message>
        <source>Share of the link</source>
        <translation>链路占比</translation>
    </message>
    <message>
        <source>&amp;Range:</source>
        <translation>范围(&amp;R)：</translation>
    </message>
    <message>
        <source>&amp;Values:</source>
        <translation>数值(&amp;V)：</translation>
    </message>
    <message>
        <source>&amp;Layout:</source>
        <translation>布局(&amp;L)：</translation>
    </message>
    <message>
        <source>A row per sample</source>
        <translation>每个样本一行</translation>
    </message>
    <message>
        <source>A column per series</source>
        <translation>每个序列一列</translation>
    </message>
    <message>
        <source>There are no counters to export yet.</source>
        <translation>尚无可导出的计数器。</translation>
    </message>
    <message>
        <source>The sweep of %1</source>
        <translation>%1 的扫描</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>正在复制…</translation>
    </message>
    <message>
        <source>Before %1 the file has only minimum, mean and maximum.</source>
        <translation>在 %1 之前，文件中只有最小值、平均值和最大值。</translation>
    </message>
    <message>
        <source>CSV, exact and in UTC</source>
        <translation>CSV，精确值，UTC 时间</translation>
    </message>
    <message>
        <source>CSV as displayed, for a spreadsheet</source>
        <translation>CSV，与显示一致，用于电子表格</translation>
    </message>
</context>
<context>
    <name>FieldRows</name>
    <message>
        <source>As the diagnostics print it.</source>
        <translation>与诊断工具的输出一致。</translation>
    </message>
    <message>
        <source>As the device holds it. Data is in 4-byte words.</source>
        <translation>设备中的原值。数据以 4 字节字为单位。</translation>
    </message>
    <message>
        <source>Between the last two reads. It is exported per second, in the counter&apos;s own unit.</source>
        <translation>根据最近两次读取计算。导出时为每秒的值，使用计数器自身的单位。</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>&amp;Type:</source>
        <translation>类型(&amp;T)：</translation>
    </message>
</context>
<context>
    <name>FindingRows</name>
    <message numerus="yes">
        <source>%n note(s)</source>
        <translation>
            <numerusform>%n 条提示</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 more</source>
        <translation>%1：另有 %2 条</translation>
    </message>
</context>
<context>
    <name>FindingText</name>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 个</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Victims</source>
        <translation>受害端口</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>缺失</translation>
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
        <translation>计数器已满并停止计数，重置前没有速率。</translation>
    </message>
    <message>
        <source>The counter was reset since the sweep before. Its total carries on.</source>
        <translation>计数器在上次扫描后被清零，累计值继续累加。</translation>
    </message>
    <message>
        <source>The device does not have this counter.</source>
        <translation>设备没有此计数器。</translation>
    </message>
    <message>
        <source>This sweep has no value: the port is down, has no LID or did not answer.</source>
        <translation>本次扫描没有值：端口已断开、没有 LID 或未响应。</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>The raw value counts 4-byte words, on every link width.</source>
        <translation>无论链路宽度如何，原始值均以 4 字节字为单位。</translation>
    </message>
    <message>
        <source>The device gave a number that no link can have counted, so there is no value.</source>
        <translation>设备给出的数字不可能由任何链路计得，因此没有值。</translation>
    </message>
    <message>
        <source>This part of the recording cannot be read. That says nothing about the device.</source>
        <translation>录制文件的这一部分无法读取。这与设备本身无关。</translation>
    </message>
    <message>
        <source>PortCounters and PortCountersExtended disagree on this counter. This is the greater of their plausible values; the More Counters tab has each as the device gives it.</source>
        <translation>PortCounters 与 PortCountersExtended 中的此计数器不一致。此处为两者中较大的合理值；“更多计数器”选项卡显示设备给出的原值。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>交换机</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Leaf 层</translation>
    </message>
    <message>
        <source>Spines</source>
        <translation>Spine 层</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>核心层</translation>
    </message>
    <message>
        <source>Tier %1</source>
        <translation>第 %1 层</translation>
    </message>
    <message numerus="yes">
        <source>Chassis with %n chip(s)</source>
        <translation>
            <numerusform>含 %n 个芯片的机箱</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Host with %n adapter(s)</source>
        <translation>
            <numerusform>含 %n 块网卡的主机</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GapFinder</name>
    <message>
        <source>Missing switch</source>
        <translation>缺失的交换机</translation>
    </message>
    <message>
        <source>Missing %1</source>
        <translation>缺失 %1</translation>
    </message>
    <message>
        <source>Missing leaf of %1</source>
        <translation>%1 缺失的 Leaf</translation>
    </message>
</context>
<context>
    <name>GroupsPanel</name>
    <message>
        <source>Counter group</source>
        <translation>计数器组</translation>
    </message>
    <message>
        <source>No rates: they take two reads, and a saturated counter has none.</source>
        <translation>没有速率：计算速率需要两次读取，已饱和的计数器没有速率。</translation>
    </message>
    <message>
        <source>Group to watch</source>
        <translation>要监视的组</translation>
    </message>
    <message>
        <source>Watch period</source>
        <translation>监视周期</translation>
    </message>
    <message>
        <source>Every sweep</source>
        <translation>每次扫描</translation>
    </message>
    <message>
        <source>Every %1</source>
        <translation>每 %1</translation>
    </message>
    <message>
        <source>What the group&apos;s charts show</source>
        <translation>该组图表显示的内容</translation>
    </message>
    <message>
        <source>Rates</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Raw values</source>
        <translation>原始值</translation>
    </message>
    <message>
        <source>Go on reading this group of this port while you look at something else</source>
        <translation>查看其他内容时继续读取此端口的这一组</translation>
    </message>
    <message>
        <source>&amp;Group:</source>
        <translation>组(&amp;G)：</translation>
    </message>
    <message>
        <source>Stop All (%1)</source>
        <translation>全部停止 (%1)</translation>
    </message>
    <message>
        <source>Read at %1.</source>
        <translation>读取于 %1。</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1（按 %2）</translation>
    </message>
    <message>
        <source>Reset %1…</source>
        <translation>重置 %1…</translation>
    </message>
    <message>
        <source>&amp;Keep watching</source>
        <translation>持续监视(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Reset…</source>
        <translation>重置(&amp;R)…</translation>
    </message>
    <message>
        <source>A saturated counter has no rate; its row&apos;s context menu resets it alone.</source>
        <translation>已饱和的计数器没有速率；可通过该行的右键菜单单独重置。</translation>
    </message>
    <message>
        <source>Per VL</source>
        <translation>按 VL</translation>
    </message>
    <message>
        <source>More Counters</source>
        <translation>更多计数器</translation>
    </message>
</context>
<context>
    <name>HostList</name>
    <message>
        <source>Not in this fabric: %1.</source>
        <translation>不在此网络中：%1。</translation>
    </message>
    <message>
        <source>Not in this fabric: %1 and %2 more.</source>
        <translation>不在此网络中：%1 及另外 %2 个。</translation>
    </message>
</context>
<context>
    <name>JobRows</name>
    <message>
        <source>Its end was not seen. By this time Slurm no longer listed it.</source>
        <translation>未观察到作业结束。此时 Slurm 已不再列出它。</translation>
    </message>
    <message>
        <source>Errors: %1, warnings: %2.</source>
        <translation>错误：%1，警告：%2。</translation>
    </message>
    <message>
        <source>What the job&apos;s hosts sent while it ran. Jobs that share a host share its counters.</source>
        <translation>作业运行期间其主机发送的数据量。共用主机的作业也共用该主机的计数器。</translation>
    </message>
    <message>
        <source>The same for each second.</source>
        <translation>同上，按每秒计。</translation>
    </message>
    <message>
        <source>The estimated share of the link that the hosts&apos; worst port lost to PortXmitWait, as a mean over the job&apos;s time.</source>
        <translation>主机中最差端口因 PortXmitWait 损失的链路份额估计值，取作业期间的平均值。</translation>
    </message>
    <message>
        <source>The errors and warnings on its hosts and the links between them while it ran.</source>
        <translation>作业运行期间其主机及主机间链路上的错误和警告。</translation>
    </message>
</context>
<context>
    <name>JobsPage</name>
    <message>
        <source>Id, name, user or host</source>
        <translation>ID、名称、用户或主机</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Show Its &amp;Hosts and Time</source>
        <translation>显示其主机和时间(&amp;H)</translation>
    </message>
    <message>
        <source>Narrow every page to the job&apos;s hosts, with the findings of its time (Enter)</source>
        <translation>将所有页面限定到该作业的主机，并显示其运行期间的诊断结果 (Enter)</translation>
    </message>
    <message>
        <source>No jobs are known.</source>
        <translation>没有已知的作业。</translation>
    </message>
    <message>
        <source>No jobs have been recorded. That takes Slurm&apos;s squeue on the host that polls the fabric.</source>
        <translation>未记录任何作业。轮询网络的主机上需要有 Slurm 的 squeue。</translation>
    </message>
    <message>
        <source>Slurm listed no job in this time.</source>
        <translation>这段时间内 Slurm 未列出任何作业。</translation>
    </message>
    <message>
        <source>No job matches the filter.</source>
        <translation>没有符合筛选条件的作业。</translation>
    </message>
    <message>
        <source>The list may be out of date since %1: %2</source>
        <translation>列表自 %1 起可能已过时：%2</translation>
    </message>
    <message>
        <source>Jobs that ran from %1.</source>
        <translation>自 %1 起运行的作业。</translation>
    </message>
    <message>
        <source>Only the last %1 are listed.</source>
        <translation>仅列出最近的 %1 个。</translation>
    </message>
    <message>
        <source>Still to be measured: %1.</source>
        <translation>尚待统计：%1。</translation>
    </message>
    <message>
        <source>For any other, type &quot;job&quot; and its id into the search box.</source>
        <translation>要查看其他作业，请在搜索框中输入“job”及其 ID。</translation>
    </message>
</context>
<context>
    <name>LanguageMenu</name>
    <message>
        <source>The language changes when you next start ibscope.</source>
        <translation>语言将在下次启动 ibscope 时切换。</translation>
    </message>
    <message>
        <source>Like the &amp;Desktop</source>
        <translation>跟随系统(&amp;D)</translation>
    </message>
</context>
<context>
    <name>LegendRow</name>
    <message>
        <source>no value</source>
        <translation>无值</translation>
    </message>
    <message>
        <source>usual: %1</source>
        <translation>通常：%1</translation>
    </message>
    <message>
        <source>differs</source>
        <translation>不同</translation>
    </message>
    <message>
        <source>median %1</source>
        <translation>中位数 %1</translation>
    </message>
</context>
<context>
    <name>LinkClassifier</name>
    <message>
        <source>Link state</source>
        <translation>链路状态</translation>
    </message>
    <message>
        <source>Link speed</source>
        <translation>链路速度</translation>
    </message>
    <message>
        <source>Cable count</source>
        <translation>线缆数量</translation>
    </message>
    <message>
        <source>Peer does not answer</source>
        <translation>对端无响应</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>连通</translation>
    </message>
</context>
<context>
    <name>LinkText</name>
    <message>
        <source>%1
    sends %2 (%3), waits %4, errors since the baseline: %5</source>
        <translation>%1
    发送 %2（%3），等待 %4，自基线起的错误：%5</translation>
    </message>
    <message>
        <source>%1
%2</source>
        <translation>%1
%2</translation>
    </message>
    <message>
        <source>The other end does not answer.</source>
        <translation>对端无响应。</translation>
    </message>
    <message>
        <source>
    %1: %2</source>
        <translation>
    %1：%2</translation>
    </message>
</context>
<context>
    <name>ListingTab</name>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>There is nothing to list.</source>
        <translation>没有可列出的内容。</translation>
    </message>
    <message>
        <source>Only with warnings</source>
        <translation>仅显示有警告的</translation>
    </message>
</context>
<context>
    <name>Manual</name>
    <message>
        <source>Search the manual</source>
        <translation>搜索手册</translation>
    </message>
    <message>
        <source>ibscope Manual</source>
        <translation>ibscope 手册</translation>
    </message>
    <message>
        <source>Pages of the manual</source>
        <translation>手册页面</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
</context>
<context>
    <name>MapOverlay</name>
    <message>
        <source>Most lines: ×%1</source>
        <translation>多数连线：×%1</translation>
    </message>
    <message>
        <source>Switches: %1   Adapters: %2</source>
        <translation>交换机：%1   网卡：%2</translation>
    </message>
    <message>
        <source>No counters here, so colours show the link state</source>
        <translation>此处没有计数器，颜色表示链路状态</translation>
    </message>
    <message>
        <source>Down or missing</source>
        <translation>断开或缺失</translation>
    </message>
</context>
<context>
    <name>MapPainter</name>
    <message>
        <source>to %1</source>
        <translation>至 %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 adapter(s)</source>
        <translation>
            <numerusform>%1 块网卡</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 chip(s)</source>
        <translation>
            <numerusform>%1 个芯片</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 switch(es)</source>
        <translation>
            <numerusform>%1 台交换机</numerusform>
        </translation>
    </message>
    <message>
        <source>Port %1: no answer</source>
        <translation>端口 %1：无响应</translation>
    </message>
    <message>
        <source>Port %1: down</source>
        <translation>端口 %1：断开</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
</context>
<context>
    <name>Marks</name>
    <message>
        <source>Nothing was asked: polling had stopped, the port was down, or nobody watched this value.</source>
        <translation>未进行查询：轮询已停止、端口已断开，或无人监视此值。</translation>
    </message>
    <message>
        <source>The true sum may be higher: some ports were saturated, were reset or gave no value.</source>
        <translation>实际总和可能更高：部分端口已饱和、被重置或没有给出值。</translation>
    </message>
</context>
<context>
    <name>MetricText</name>
    <message>
        <source>The raw value counts 4-byte words, on every link width.</source>
        <translation>无论链路宽度如何，原始值均以 4 字节字为单位。</translation>
    </message>
    <message>
        <source>A node has it once, and each of its ports shows that value.</source>
        <translation>每个节点只有一个该值，其各端口均显示此值。</translation>
    </message>
    <message>
        <source>%1 since the baseline</source>
        <translation>自基线以来的 %1</translation>
    </message>
    <message>
        <source>%1 as a share of the link</source>
        <translation>%1 占链路的比例</translation>
    </message>
    <message>
        <source>%1, raw</source>
        <translation>%1，原始值</translation>
    </message>
</context>
<context>
    <name>NodePortsPanel</name>
    <message>
        <source>Ports</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>The rail of the leaf that it is cabled to.</source>
        <translation>其所接 Leaf 交换机的轨道。</translation>
    </message>
</context>
<context>
    <name>NoteDialog</name>
    <message>
        <source>Everyone who uses this collector will see this, with your name, %1.</source>
        <translation>使用此采集器的所有人都会看到这条内容及您的名字 %1。</translation>
    </message>
    <message>
        <source>&amp;Note:</source>
        <translation>备注(&amp;N)：</translation>
    </message>
    <message>
        <source>Optional, such as a ticket&apos;s number</source>
        <translation>可选，例如工单号</translation>
    </message>
</context>
<context>
    <name>OverviewPage</name>
    <message>
        <source>What the port sends, as a share of its link&apos;s payload rate.</source>
        <translation>端口发送量占链路有效速率的比例。</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>吞吐量</translation>
    </message>
    <message>
        <source>Throughput needs at least two sweeps.</source>
        <translation>计算吞吐量至少需要两次扫描。</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Host ports without a rate: %1 of %2.</source>
        <translation>没有速率的主机端口：%1 个（共 %2 个）。</translation>
    </message>
    <message>
        <source>Rates need two sweeps.</source>
        <translation>计算速率需要两次扫描。</translation>
    </message>
    <message>
        <source>%1 to %2
%3</source>
        <translation>%1 到 %2
%3</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>交换机</translation>
    </message>
    <message>
        <source>Adapters</source>
        <translation>网卡</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>链路</translation>
    </message>
    <message>
        <source>The estimated share of the link lost to PortXmitWait, or the least it can be where the length of a tick is unknown. These ports are usually victims: the findings name the root.</source>
        <translation>因 PortXmitWait 损失的链路带宽估算比例；tick 长度未知时为其下限。这些通常是受害端口，根源见诊断结果。</translation>
    </message>
    <message>
        <source>The counters are saturated, so they have no rates.</source>
        <translation>计数器已饱和，因此没有速率。</translation>
    </message>
    <message>
        <source>No port is seen to send.</source>
        <translation>未见任何端口在发送。</translation>
    </message>
    <message>
        <source>No port is seen to wait.</source>
        <translation>未见任何端口在等待。</translation>
    </message>
    <message>
        <source>Sent by hosts, mean over %1</source>
        <translation>主机的发送量，%1 内的平均值</translation>
    </message>
    <message>
        <source>Sent by hosts</source>
        <translation>主机发送量</translation>
    </message>
    <message>
        <source>The second top list</source>
        <translation>第二个排行榜</translation>
    </message>
    <message>
        <source>No errors were counted.</source>
        <translation>未计到错误。</translation>
    </message>
    <message>
        <source>The growth of all error counters.</source>
        <translation>所有错误计数器的增量。</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>从 %1 到 %2</translation>
    </message>
    <message>
        <source>Sent by hosts, mean</source>
        <translation>主机发送量（平均）</translation>
    </message>
</context>
<context>
    <name>PickText</name>
    <message>
        <source>%1. The highest:
%2</source>
        <translation>%1。其中最高的：
%2</translation>
    </message>
    <message>
        <source>%1. One of them:
%2</source>
        <translation>%1。其中之一：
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
            <numerusform>%1 条线缆</numerusform>
        </translation>
    </message>
    <message>
        <source>%1. The one that stands out most:
%2</source>
        <translation>%1。最突出的是：
%2</translation>
    </message>
    <message>
        <source>%1, of which down or missing: %2</source>
        <translation>%1，其中断开或缺失：%2</translation>
    </message>
    <message>
        <source>Between %1 and %2</source>
        <translation>%1 与 %2 之间</translation>
    </message>
    <message>
        <source>Click to fold it.</source>
        <translation>单击可折叠。</translation>
    </message>
    <message>
        <source>Click to open it.</source>
        <translation>单击可展开。</translation>
    </message>
</context>
<context>
    <name>PictureText</name>
    <message>
        <source>Simulated fabric: %1</source>
        <translation>模拟网络：%1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>Save Image</source>
        <translation>保存图像</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG 图像</translation>
    </message>
    <message>
        <source>SVG image</source>
        <translation>SVG 图像</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF 文档</translation>
    </message>
    <message>
        <source>Save Ima&amp;ge…</source>
        <translation>保存图像(&amp;G)…</translation>
    </message>
    <message>
        <source>Cop&amp;y Image</source>
        <translation>复制图像(&amp;Y)</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>正在复制…</translation>
    </message>
</context>
<context>
    <name>PortCharts</name>
    <message>
        <source>%1 sent</source>
        <translation>%1 发送</translation>
    </message>
    <message>
        <source>%1 received</source>
        <translation>%1 接收</translation>
    </message>
</context>
<context>
    <name>PortColumns</name>
    <message>
        <source>From the node name map, or else the node&apos;s own description.</source>
        <translation>取自节点名称映射，若没有则使用节点自身的描述。</translation>
    </message>
    <message>
        <source>Only an Active port carries traffic.</source>
        <translation>只有 Active 状态的端口才承载流量。</translation>
    </message>
    <message>
        <source>The active width and speed.</source>
        <translation>当前的宽度和速度。</translation>
    </message>
    <message>
        <source>The other end of the cable. Click to go there.</source>
        <translation>线缆的另一端。单击可跳转。</translation>
    </message>
    <message>
        <source>The address given by the subnet manager. All ports of a switch share one.</source>
        <translation>子网管理器分配的地址。交换机的所有端口共用一个。</translation>
    </message>
    <message>
        <source>With the port number, what identifies a port for good.</source>
        <translation>与端口号一起永久标识一个端口。</translation>
    </message>
    <message>
        <source>not read</source>
        <translation>未读取</translation>
    </message>
    <message>
        <source>Read at %1.</source>
        <translation>读取于 %1。</translation>
    </message>
    <message>
        <source>There is no recent reading: the port was not asked, or did not answer.</source>
        <translation>没有近期读数：该端口未被查询，或未应答。</translation>
    </message>
    <message>
        <source>The port&apos;s number on its node, and the label of its cage where that is known.</source>
        <translation>端口在其节点上的编号，以及插槽标签（如已知）。</translation>
    </message>
    <message>
        <source>The error counters that have grown since the baseline or are full, the greatest first. Among raw values, those that are not 0.</source>
        <translation>自基线起有增长或已计满的错误计数器，从大到小排列。显示原始值时，为不等于 0 的计数器。</translation>
    </message>
</context>
<context>
    <name>PortsPage</name>
    <message>
        <source>Ports</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Ports to list</source>
        <translation>要列出的端口</translation>
    </message>
    <message>
        <source>Linked ports</source>
        <translation>已连接端口</translation>
    </message>
    <message>
        <source>All ports</source>
        <translation>所有端口</translation>
    </message>
    <message>
        <source>With new errors</source>
        <translation>有新增错误</translation>
    </message>
    <message>
        <source>Waiting to send</source>
        <translation>等待发送</translation>
    </message>
    <message>
        <source>Between switches</source>
        <translation>交换机之间</translation>
    </message>
    <message>
        <source>Of hosts</source>
        <translation>主机端口</translation>
    </message>
    <message>
        <source>Not active</source>
        <translation>未激活</translation>
    </message>
    <message>
        <source>Not answering</source>
        <translation>无响应</translation>
    </message>
    <message>
        <source>What the counter columns show</source>
        <translation>计数器列显示的内容</translation>
    </message>
    <message>
        <source>Rates</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Totals since baseline</source>
        <translation>自基线起的累计值</translation>
    </message>
    <message>
        <source>Raw values</source>
        <translation>原始值</translation>
    </message>
    <message>
        <source>Sort and filter again after every sweep. Switch off to keep rows where they are.</source>
        <translation>每次扫描后重新排序和筛选。关闭后各行位置保持不变。</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>The &amp;Table as Shown…</source>
        <translation>当前显示的表格(&amp;T)…</translation>
    </message>
    <message>
        <source>All &amp;Counters of These Ports…</source>
        <translation>这些端口的所有计数器(&amp;C)…</translation>
    </message>
    <message>
        <source>The ports are listed here once the fabric has been read.</source>
        <translation>读取网络后，端口将在此列出。</translation>
    </message>
    <message>
        <source>Keep sorted</source>
        <translation>保持排序</translation>
    </message>
    <message numerus="yes">
        <source>%1 port(s)</source>
        <translation>
            <numerusform>%1 个端口</numerusform>
        </translation>
    </message>
    <message>
        <source>Filter: leaf07, gpu[001-064] or wait &gt; 10%</source>
        <translation>筛选：leaf07、gpu[001-064] 或 wait &gt; 10%</translation>
    </message>
    <message>
        <source>With findings</source>
        <translation>有诊断结果</translation>
    </message>
</context>
<context>
    <name>PropertiesPanel</name>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
    </message>
</context>
<context>
    <name>RecentSources</name>
    <message>
        <source>port %1</source>
        <translation>端口 %1</translation>
    </message>
    <message>
        <source>state in %1</source>
        <translation>状态保存在 %1</translation>
    </message>
    <message>
        <source>Collector</source>
        <translation>采集器</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>Adapter</source>
        <translation>网卡</translation>
    </message>
</context>
<context>
    <name>Recordings</name>
    <message>
        <source>ibscope recording</source>
        <translation>ibscope 录制文件</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>正在写入 %1…</translation>
    </message>
    <message>
        <source>Saved %1. %2</source>
        <translation>已保存 %1。%2</translation>
    </message>
    <message>
        <source>Save the History?</source>
        <translation>保存历史记录？</translation>
    </message>
    <message>
        <source>The last %1 of this fabric&apos;s history are in no file, and will be lost. Save the history as a recording?</source>
        <translation>此网络最近 %1 的历史记录未存入任何文件，将会丢失。是否将历史记录保存为录制文件？</translation>
    </message>
    <message>
        <source>Save as Recording</source>
        <translation>另存为录制文件</translation>
    </message>
    <message>
        <source>Keep the names and users of Slurm &amp;jobs</source>
        <translation>保留 Slurm 作业的名称和用户(&amp;J)</translation>
    </message>
</context>
<context>
    <name>ReportExport</name>
    <message>
        <source>The findings are still being worked out. Try again in a moment.</source>
        <translation>诊断结果仍在生成中。请稍后重试。</translation>
    </message>
    <message>
        <source>Keep the names and users of Slurm &amp;jobs</source>
        <translation>保留 Slurm 作业的名称和用户(&amp;J)</translation>
    </message>
    <message>
        <source>Save Report</source>
        <translation>保存报告</translation>
    </message>
</context>
<context>
    <name>ResetRun</name>
    <message>
        <source>Resetting counters…</source>
        <translation>正在重置计数器…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The reset was cancelled. Nothing was cleared.</source>
        <translation>重置已取消，未清零任何计数器。</translation>
    </message>
    <message>
        <source>Nothing was reset: the ports do not answer, or do not have these counters.</source>
        <translation>未执行重置：端口无响应或没有这些计数器。</translation>
    </message>
    <message>
        <source>Counters were reset on %1 of %2 ports. The others do not answer, or do not have them.</source>
        <translation>已重置 %2 个端口中 %1 个的计数器。其余端口无响应或没有这些计数器。</translation>
    </message>
    <message numerus="yes">
        <source>Counters were reset on %1 port(s).</source>
        <translation>
            <numerusform>已重置 %1 个端口的计数器。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SampleResults</name>
    <message>
        <source>The data counted, over the sample&apos;s nominal length.</source>
        <translation>所计数据量除以采样的标称时长。</translation>
    </message>
    <message>
        <source>The share of the link&apos;s bandwidth that PortXmitWait stands for.</source>
        <translation>PortXmitWait 所对应的链路带宽比例。</translation>
    </message>
</context>
<context>
    <name>SamplingPanel</name>
    <message>
        <source>Hardware samples</source>
        <translation>硬件采样</translation>
    </message>
    <message>
        <source>Counts per hardware sample</source>
        <translation>每次硬件采样的计数</translation>
    </message>
    <message>
        <source>No samples in this time range.</source>
        <translation>此时间范围内没有样本。</translation>
    </message>
    <message>
        <source>Sampling</source>
        <translation>采样</translation>
    </message>
    <message>
        <source>Count:</source>
        <translation>计数项：</translation>
    </message>
    <message>
        <source>Sample %1</source>
        <translation>采样 %1</translation>
    </message>
    <message>
        <source> ticks</source>
        <translation> tick</translation>
    </message>
    <message>
        <source>Sample interval</source>
        <translation>采样时长</translation>
    </message>
    <message>
        <source>&amp;Interval:</source>
        <translation>时长(&amp;I)：</translation>
    </message>
    <message>
        <source>Sampling %1…</source>
        <translation>正在采样 %1…</translation>
    </message>
    <message>
        <source>Samples can be taken on a live fabric only.</source>
        <translation>只能在实时网络上采样。</translation>
    </message>
    <message>
        <source>A sample writes to the device&apos;s sampler. Switch on Fabric &gt; Allow Writes to take one.</source>
        <translation>采样会写入设备的采样器。请先开启“网络 &gt; 允许写入”。</translation>
    </message>
    <message>
        <source>Choose what to count.</source>
        <translation>请选择计数项。</translation>
    </message>
    <message>
        <source>Ready. A sample that someone else is running is left alone.</source>
        <translation>就绪。不会干扰他人正在进行的采样。</translation>
    </message>
    <message>
        <source>&amp;Repeat</source>
        <translation>重复(&amp;R)</translation>
    </message>
    <message>
        <source>nominally %L1 ms</source>
        <translation>标称 %L1 ms</translation>
    </message>
    <message>
        <source>By the sweeps, PortXmitWait is %1: an estimated %2 of the link&apos;s bandwidth.</source>
        <translation>根据扫描，PortXmitWait 为 %1：估计占链路带宽的 %2。</translation>
    </message>
    <message>
        <source>By the sweeps, PortXmitWait is %1. What a tick costs is not known for this device.</source>
        <translation>根据扫描，PortXmitWait 为 %1。此设备每个 tick 对应的损失未知。</translation>
    </message>
    <message>
        <source>Sample O&amp;nce</source>
        <translation>采样一次(&amp;N)</translation>
    </message>
    <message>
        <source>St&amp;op</source>
        <translation>停止(&amp;O)</translation>
    </message>
    <message>
        <source>Choose less to count. This device takes at most %1 at once.</source>
        <translation>请减少计数项。此设备最多同时采样 %1 项。</translation>
    </message>
    <message>
        <source>Rate during each hardware sample</source>
        <translation>每次硬件采样期间的速率</translation>
    </message>
</context>
<context>
    <name>SelectionMenu</name>
    <message>
        <source>Show &amp;Details</source>
        <translation>显示详情(&amp;D)</translation>
    </message>
    <message>
        <source>Go to &amp;Peer</source>
        <translation>转到对端(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Overlay on the Charts</source>
        <translation>叠加到图表(&amp;O)</translation>
    </message>
    <message>
        <source>Co&amp;mpare</source>
        <translation>比较(&amp;M)</translation>
    </message>
    <message>
        <source>Copy Node &amp;GUID</source>
        <translation>复制节点 GUID(&amp;G)</translation>
    </message>
    <message>
        <source>Cop&amp;y Name</source>
        <translation>复制名称(&amp;Y)</translation>
    </message>
</context>
<context>
    <name>StallRowBuilder</name>
    <message>
        <source>Waiting to enter %1</source>
        <translation>等待进入 %1</translation>
    </message>
    <message>
        <source>Waiting to enter %1, on the way to the root</source>
        <translation>等待进入 %1（通往根源的途中）</translation>
    </message>
    <message>
        <source>Further ports held up: %1</source>
        <translation>其他受阻端口：%1</translation>
    </message>
</context>
<context>
    <name>StretchDialog</name>
    <message>
        <source>From and To</source>
        <translation>起止时间</translation>
    </message>
    <message>
        <source>The history runs from %1. For another zone, add it as in 2027-01-31 03:00Z or 2027-01-31 03:00+01:00.</source>
        <translation>历史记录范围为 %1。如需其他时区，请像 2027-01-31 03:00Z 或 2027-01-31 03:00+01:00 这样附上。</translation>
    </message>
    <message>
        <source>&amp;From:</source>
        <translation>从(&amp;F)：</translation>
    </message>
    <message>
        <source>&amp;To:</source>
        <translation>到(&amp;T)：</translation>
    </message>
    <message>
        <source>Findings and top lists &amp;cover all of it</source>
        <translation>诊断结果和排行榜涵盖整个时段(&amp;C)</translation>
    </message>
    <message>
        <source>From must be earlier than To.</source>
        <translation>起始时间必须早于结束时间。</translation>
    </message>
    <message>
        <source>None of that is in the history.</source>
        <translation>该时段不在历史记录中。</translation>
    </message>
</context>
<context>
    <name>TablePanel</name>
    <message>
        <source>This was not in the fabric at the time of the cursor.</source>
        <translation>在游标所在时刻，此对象不在网络中。</translation>
    </message>
</context>
<context>
    <name>TreeSections</name>
    <message>
        <source>Hosts</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>Other adapters</source>
        <translation>其他网卡</translation>
    </message>
    <message>
        <source>Routers</source>
        <translation>路由器</translation>
    </message>
    <message>
        <source>In no pod</source>
        <translation>不属于任何 Pod</translation>
    </message>
    <message>
        <source>On no rail</source>
        <translation>不属于任何轨道</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>已消失</translation>
    </message>
    <message>
        <source>Pod %1</source>
        <translation>Pod %1</translation>
    </message>
    <message>
        <source>Rail %1</source>
        <translation>轨道 %1</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>交换机</translation>
    </message>
</context>
<context>
    <name>WriteActions</name>
    <message>
        <source>Allow &amp;Writes</source>
        <translation>允许写入(&amp;W)</translation>
    </message>
    <message>
        <source>Allows counter resets and hardware samples. Nothing is written until you ask for one.</source>
        <translation>允许重置计数器和硬件采样。在您发起操作之前不会写入任何内容。</translation>
    </message>
    <message>
        <source>&amp;Reset Counters…</source>
        <translation>重置计数器(&amp;R)…</translation>
    </message>
    <message>
        <source>Click to make the window read-only again</source>
        <translation>单击可将窗口恢复为只读</translation>
    </message>
    <message>
        <source>Clearing 32-bit counters</source>
        <translation>自动清零 32 位计数器</translation>
    </message>
    <message>
        <source>Writes allowed</source>
        <translation>已允许写入</translation>
    </message>
    <message>
        <source>Clear Before Full</source>
        <translation>计满前清零</translation>
    </message>
    <message>
        <source>On devices that have only 32-bit counters, clear PortXmitData, PortRcvData, PortXmitPkts and PortRcvPkts whenever they are half full?</source>
        <translation>在只有 32 位计数器的设备上，是否每当 PortXmitData、PortRcvData、PortXmitPkts 和 PortRcvPkts 计到一半时就将其清零？</translation>
    </message>
    <message>
        <source>The totals in this window carry on. Other tools that read these counters will see them fall. Error counters are left alone.</source>
        <translation>此窗口中的累计值会继续累加。读取这些计数器的其他工具会看到数值下降。错误计数器不受影响。</translation>
    </message>
    <message>
        <source>Counters can be reset only on the linked ports of a live fabric.</source>
        <translation>只能重置实时网络中已连接端口的计数器。</translation>
    </message>
    <message>
        <source>Clear 32-Bit Counters &amp;Before They Fill</source>
        <translation>在 32 位计数器计满前清零(&amp;B)</translation>
    </message>
</context>
<context>
    <name>backend</name>
    <message>
        <source>Cannot run {}: {}. Check that it is installed.</source>
        <translation>无法运行 {}：{}。请检查是否已安装。</translation>
    </message>
    <message>
        <source>{} Or copy the right agent to your own folder there with &quot;ibscope-cli --ssh {} copy-agent&quot;.</source>
        <translation>{} 也可以用 &quot;ibscope-cli --ssh {} copy-agent&quot; 将正确的代理复制到您在该主机上的目录。</translation>
    </message>
    <message>
        <source>The agent of {} sent something it should not have. {} Check that nothing else prints to its output.</source>
        <translation>{} 上的代理发送了不应发送的内容。{} 请确认没有其他程序写入其输出。</translation>
    </message>
    <message>
        <source>The agent of {} does not answer.</source>
        <translation>{} 上的代理无响应。</translation>
    </message>
    <message>
        <source>It prints a great deal, and no greeting.</source>
        <translation>它输出了大量内容，但没有握手消息。</translation>
    </message>
    <message>
        <source>Its frames are out of order.</source>
        <translation>它的帧顺序错乱。</translation>
    </message>
    <message>
        <source>A topology contradicts itself, or has more than {} ports.</source>
        <translation>拓扑自相矛盾，或端口数超过 {}。</translation>
    </message>
    <message>
        <source>A sweep does not fit the topology or the sweep before it.</source>
        <translation>某次扫描与拓扑或上一次扫描不符。</translation>
    </message>
    <message>
        <source>Unknown option {}. See --help.</source>
        <translation>未知选项 {}。请参见 --help。</translation>
    </message>
    <message>
        <source>This program is for ibscope to start, without a terminal. See --help.</source>
        <translation>此程序应由 ibscope 启动，不在终端中使用。请参见 --help。</translation>
    </message>
    <message>
        <source>A frame is malformed.</source>
        <translation>帧格式错误。</translation>
    </message>
    <message>
        <source>A frame of {} bytes is over the limit of {}.</source>
        <translation>帧大小为 {} 字节，超过上限 {}。</translation>
    </message>
    <message>
        <source>Cannot listen for the questions of ssh: {}.</source>
        <translation>无法监听 ssh 的询问：{}。</translation>
    </message>
    <message>
        <source>No ibscope window is waiting for this question.</source>
        <translation>没有 ibscope 窗口在等待此询问。</translation>
    </message>
    <message>
        <source>The question was not answered.</source>
        <translation>询问未得到回答。</translation>
    </message>
    <message>
        <source>The host key of {0} is unknown or has changed. Run &quot;ssh {0}&quot; to see it and check it.</source>
        <translation>{0} 的主机密钥未知或已更改。请运行 &quot;ssh {0}&quot; 查看并核对。</translation>
    </message>
    <message>
        <source>{0} refused the login: {1} Check that &quot;ssh {0}&quot; works.</source>
        <translation>{0} 拒绝登录：{1} 请检查 &quot;ssh {0}&quot; 是否可用。</translation>
    </message>
    <message>
        <source>The connection to {} was lost.</source>
        <translation>与 {} 的连接已断开。</translation>
    </message>
    <message>
        <source>No connection to {0}: {1} Check that &quot;ssh {0}&quot; works.</source>
        <translation>无法连接到 {0}：{1} 请检查 &quot;ssh {0}&quot; 是否可用。</translation>
    </message>
    <message>
        <source>this host</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>{0} has no ibscope-agent. Install it there, or copy one to your own folder there with &quot;ibscope-cli --ssh {0} copy-agent&quot;.</source>
        <translation>{0} 上没有 ibscope-agent。请在该主机上安装，或用 &quot;ibscope-cli --ssh {0} copy-agent&quot; 复制一份到您在该主机上的目录。</translation>
    </message>
    <message>
        <source>The agent command was not found on {}: {} Install ibscope-agent there, or give its full path.</source>
        <translation>在 {} 上找不到代理命令：{} 请在该主机上安装 ibscope-agent，或指定其完整路径。</translation>
    </message>
    <message>
        <source>sudo refused to start the agent on {}: {} It needs a sudoers rule such as: USER ALL=(root) NOPASSWD: /usr/bin/ibscope-agent &quot;&quot;</source>
        <translation>sudo 拒绝在 {} 上启动代理：{} 需要一条 sudoers 规则，例如：USER ALL=(root) NOPASSWD: /usr/bin/ibscope-agent &quot;&quot;</translation>
    </message>
    <message>
        <source>The command on {} ended with status {}. {}</source>
        <translation>{} 上的命令已结束，状态为 {}。{}</translation>
    </message>
    <message>
        <source>Give a host, or a command that starts the agent on this one.</source>
        <translation>请指定主机，或指定在本机启动代理的命令。</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not a host name. Give HOST, USER@HOST, ssh://USER@HOST:PORT or a name from your ssh configuration, which is the place for options.</source>
        <translation>“{}”不是主机名。请使用 HOST、USER@HOST、ssh://USER@HOST:PORT 或 ssh 配置中的名称；选项应写在 ssh 配置中。</translation>
    </message>
    <message>
        <source>The copy in ~/{} is not run as root, since anything you run could change it. Have ibscope-agent installed in a folder of root&apos;s.</source>
        <translation>~/{} 中的副本不会以 root 身份运行，因为您运行的任何程序都能修改它。请将 ibscope-agent 安装到属于 root 的目录。</translation>
    </message>
    <message>
        <source>Connecting to {} was cancelled.</source>
        <translation>已取消连接 {}。</translation>
    </message>
    <message>
        <source>The connection to {} was lost: signal {}.</source>
        <translation>与 {} 的连接已断开：信号 {}。</translation>
    </message>
    <message>
        <source>The agent is read-only, so counters are not cleared before they fill.</source>
        <translation>代理为只读，因此不会在计数器计满前清零。</translation>
    </message>
    <message>
        <source>It answers a request that was never made.</source>
        <translation>它响应了一个从未发出的请求。</translation>
    </message>
    <message>
        <source>It answers a request with nothing.</source>
        <translation>它对请求返回了空响应。</translation>
    </message>
    <message>
        <source>The request names a port that is no longer in the fabric.</source>
        <translation>请求指定的端口已不在网络中。</translation>
    </message>
    <message>
        <source>The request was cancelled.</source>
        <translation>请求已取消。</translation>
    </message>
    <message>
        <source>{} The write may or may not have been carried out, and is not repeated.</source>
        <translation>{} 无法确定写入是否已执行，且不会重试。</translation>
    </message>
    <message>
        <source>{} Trying again.</source>
        <translation>{} 正在重试。</translation>
    </message>
    <message>
        <source>The client asks for more than it reads.</source>
        <translation>客户端请求的数据多于其读取的数据。</translation>
    </message>
    <message>
        <source>The client must choose the adapter first, and only once.</source>
        <translation>客户端必须先选择网卡，且只能选择一次。</translation>
    </message>
    <message>
        <source>The agent is read-only. Add --allow-writes to the agent command.</source>
        <translation>代理为只读。请在代理命令中添加 --allow-writes。</translation>
    </message>
    <message>
        <source>The agent is busy with {} other requests.</source>
        <translation>代理正忙于处理另外 {} 个请求。</translation>
    </message>
    <message>
        <source>It names a port that is not in its topology.</source>
        <translation>它指定了不在其拓扑中的端口。</translation>
    </message>
    <message>
        <source>The client acknowledged frames that were never sent.</source>
        <translation>客户端确认了从未发送的帧。</translation>
    </message>
    <message>
        <source>on</source>
        <translation>开启</translation>
    </message>
    <message>
        <source>off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>unsupported</source>
        <translation>不支持</translation>
    </message>
    <message>
        <source>no reply</source>
        <translation>无响应</translation>
    </message>
    <message>
        <source>{} in block {}</source>
        <translation>{}（块 {}）</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>{} is {}, usually {}</source>
        <translation>{} 为 {}，通常为 {}</translation>
    </message>
    <message>
        <source>The cable {} took a few errors.</source>
        <translation>{}的线缆出现了少量错误。</translation>
    </message>
    <message>
        <source>The cable {} is taking errors.</source>
        <translation>{}的线缆正在出现错误。</translation>
    </message>
    <message>
        <source>The cable {} took errors and has been quiet since.</source>
        <translation>{}的线缆曾出现错误，此后未再出现。</translation>
    </message>
    <message>
        <source>Passed on as PortRcvRemotePhysicalErrors to cables that are not at fault: {}.</source>
        <translation>以 PortRcvRemotePhysicalErrors 的形式传递到了无故障的线缆：{}。</translation>
    </message>
    <message>
        <source>Nothing yet. This becomes a warning if the errors come faster.</source>
        <translation>暂无需处理。若错误增长加快，将升级为警告。</translation>
    </message>
    <message>
        <source>{} passes on packets that were damaged before they left it.</source>
        <translation>{} 转发的数据包在发出前已损坏。</translation>
    </message>
    <message>
        <source>No cable into it shows errors of its own.</source>
        <translation>接入它的线缆自身均无错误。</translation>
    </message>
    <message>
        <source>Look upstream, at ports whose counters are full or do not answer. The cables that count these errors are not at fault.</source>
        <translation>请排查上游计数器已满或无响应的端口。记录到这些错误的线缆并无故障。</translation>
    </message>
    <message>
        <source>{} takes in data too slowly, and traffic backs up behind it.</source>
        <translation>{} 接收数据过慢，导致流量在上游积压。</translation>
    </message>
    <message>
        <source>{} took in data too slowly for a while.</source>
        <translation>{} 曾有一段时间接收数据过慢。</translation>
    </message>
    <message>
        <source>Check the host: the width and speed of its PCIe slot, its memory bandwidth, and the receiving process.</source>
        <translation>请检查主机：PCIe 插槽的宽度和速度、内存带宽以及接收进程。</translation>
    </message>
    <message>
        <source>More is sent to {} than its link can carry.</source>
        <translation>发往 {} 的流量超过其链路容量。</translation>
    </message>
    <message>
        <source>More was sent to {} than its link could carry.</source>
        <translation>发往 {} 的流量曾超过其链路容量。</translation>
    </message>
    <message>
        <source>Find the job that sends to this host from many others. Spread its traffic, or switch congestion control on.</source>
        <translation>请找出从多台主机向此主机发送数据的作业，分散其流量或开启拥塞控制。</translation>
    </message>
    <message>
        <source>The link from {} to {} is oversubscribed.</source>
        <translation>从 {} 到 {} 的链路过载。</translation>
    </message>
    <message>
        <source>The link from {} to {} was oversubscribed.</source>
        <translation>从 {} 到 {} 的链路曾经过载。</translation>
    </message>
    <message>
        <source>Compare it with the links beside it. If they have room the routes are uneven; if not, it needs more cables.</source>
        <translation>请与并行的链路比较。若它们尚有余量，说明路由不均衡；否则需要增加线缆。</translation>
    </message>
    <message>
        <source>{} sends at {} of its rate and hardly waits itself.</source>
        <translation>{} 的发送量达到其速率的 {}，而自身几乎没有等待。</translation>
    </message>
    <message>
        <source>Some ports have stalled, and no root is in sight.</source>
        <translation>部分端口出现阻塞，但未找到根源。</translation>
    </message>
    <message>
        <source>Bursts shorter than a sweep, or full or silent counters, may hide it. Watch these ports with a shorter period.</source>
        <translation>短于一次扫描的突发流量，或已满、无响应的计数器，都可能掩盖根源。请用更短的周期监视这些端口。</translation>
    </message>
    <message>
        <source>Just as full, and so perhaps roots too: {}.</source>
        <translation>同样满载，因此也可能是根源：{}。</translation>
    </message>
    <message>
        <source>This is an inference from PortXmitWait and load: counters do not show flows.</source>
        <translation>这是根据 PortXmitWait 和负载作出的推断：计数器无法反映具体的流。</translation>
    </message>
    <message>
        <source>Routes still lead through this port. Check its link, and that the subnet manager has rerouted.</source>
        <translation>仍有路由经过此端口。请检查其链路，并确认子网管理器已重新计算路由。</translation>
    </message>
    <message>
        <source>Compare the MTU of the two ends with what the senders and their partitions use.</source>
        <translation>请将两端的 MTU 与发送方及其分区使用的 MTU 进行比较。</translation>
    </message>
    <message>
        <source>Look for congestion or a credit loop beyond this port.</source>
        <translation>请排查此端口下游是否存在拥塞或信用环路。</translation>
    </message>
    <message>
        <source>Check the peer: a hung host or a congested switch withholds its credits.</source>
        <translation>请检查对端：挂起的主机或拥塞的交换机不会返还信用。</translation>
    </message>
    <message>
        <source>{} grew by {} in {}.</source>
        <translation>{0} 在 {2} 内增加了 {1}。</translation>
    </message>
    <message>
        <source>{} stands at {}.</source>
        <translation>{} 当前为 {}。</translation>
    </message>
    <message>
        <source>The device does not count discards by cause.</source>
        <translation>该设备不按原因统计丢包。</translation>
    </message>
    <message>
        <source>{} has discarded packets.</source>
        <translation>{} 丢弃了数据包。</translation>
    </message>
    <message>
        <source>Check whether the peer is congested or hung, and that both ends use one MTU.</source>
        <translation>请检查对端是否拥塞或挂起，以及两端的 MTU 是否一致。</translation>
    </message>
    <message>
        <source>Two devices claim the GUID of {}.</source>
        <translation>有两台设备使用 {} 的 GUID。</translation>
    </message>
    <message>
        <source>{} answered at places in the fabric that cannot be one device.</source>
        <translation>{} 在网络中的多个位置作出了响应，这些位置不可能是同一台设备。</translation>
    </message>
    <message>
        <source>Unplug one of them and burn a GUID of its own into it. Until then, what is shown for it may be either&apos;s.</source>
        <translation>请断开其中一台，并为其烧录独立的 GUID。在此之前，显示的数据可能来自其中任意一台。</translation>
    </message>
    <message>
        <source>LID {} is used more than once: {}.</source>
        <translation>LID {} 被重复使用：{}。</translation>
    </message>
    <message>
        <source>{} has LID {} with LMC {}.</source>
        <translation>{} 的 LID 为 {}，LMC 为 {}。</translation>
    </message>
    <message>
        <source>Only one of them gets the packets. Check that one subnet manager is master, and have it reassign LIDs.</source>
        <translation>其中只有一个能收到数据包。请确认只有一个主子网管理器，并让其重新分配 LID。</translation>
    </message>
    <message>
        <source>The link {} went down once and came back.</source>
        <translation>{}的链路断开过一次，现已恢复。</translation>
    </message>
    <message>
        <source>The link {} is flapping.</source>
        <translation>{}的链路正在反复闪断。</translation>
    </message>
    <message>
        <source>The link {} flapped and has held since.</source>
        <translation>{}的链路曾反复闪断，此后保持稳定。</translation>
    </message>
    <message>
        <source>Link-downs in {}: {}.</source>
        <translation>{} 内的链路断开次数：{}。</translation>
    </message>
    <message>
        <source>Nothing, if someone was working on it. A second time within a day is a warning.</source>
        <translation>若当时有人在维护，则无需处理。一天内再次发生将升级为警告。</translation>
    </message>
    <message>
        <source>Disable the port so that routes settle, then reseat or replace the cable.</source>
        <translation>请先禁用端口使路由稳定，再重新插拔或更换线缆。</translation>
    </message>
    <message>
        <source>Restarted lately: {}.</source>
        <translation>最近重启过：{}。</translation>
    </message>
    <message>
        <source>Nothing, if the restarts were planned.</source>
        <translation>若为计划内重启，则无需处理。</translation>
    </message>
    <message>
        <source>The link {} is up but not Active.</source>
        <translation>{}的链路已连通，但未进入 Active 状态。</translation>
    </message>
    <message>
        <source>{} is in the state {}.</source>
        <translation>{} 处于 {} 状态。</translation>
    </message>
    <message>
        <source>The subnet manager has not configured it. Look for these ports in its log.</source>
        <translation>子网管理器尚未配置该链路。请在其日志中查找这些端口。</translation>
    </message>
    <message>
        <source>No subnet manager is running.</source>
        <translation>没有正在运行的子网管理器。</translation>
    </message>
    <message>
        <source>Existing routes keep working, but new links stay inactive and nothing routes around a failure.</source>
        <translation>现有路由仍然可用，但新链路无法激活，出现故障时也不会绕行。</translation>
    </message>
    <message>
        <source>Links that wait for one: {}.</source>
        <translation>正在等待子网管理器的链路：{} 条。</translation>
    </message>
    <message>
        <source>Start opensm on a host, or the manager of a switch.</source>
        <translation>请在主机上启动 opensm，或启动交换机上的子网管理器。</translation>
    </message>
    <message>
        <source>The link {} is down.</source>
        <translation>{}的链路已断开。</translation>
    </message>
    <message>
        <source>The host may be rebooting. If it is not back within {}, this becomes a warning.</source>
        <translation>主机可能正在重启。若 {} 内未恢复，将升级为警告。</translation>
    </message>
    <message>
        <source>The switch {} has left the fabric.</source>
        <translation>交换机 {} 已离开网络。</translation>
    </message>
    <message>
        <source>The links to it are down at {}.</source>
        <translation>通往它的链路在以下端口断开：{}。</translation>
    </message>
    <message>
        <source>Cut off with it: {}.</source>
        <translation>随之失联：{}。</translation>
    </message>
    <message>
        <source>Congestion control is {} at {}, unlike elsewhere.</source>
        <translation>{1} 的拥塞控制状态为“{0}”，与其他设备不同。</translation>
    </message>
    <message>
        <source>Congestion control is set differently at {}.</source>
        <translation>{} 的拥塞控制设置与其他设备不同。</translation>
    </message>
    <message>
        <source>Further fields that differ: {}.</source>
        <translation>其他不同的字段：{}。</translation>
    </message>
    <message>
        <source>{} switches have the usual settings.</source>
        <translation>{} 台交换机使用常见设置。</translation>
    </message>
    <message>
        <source>{} adapter ports have the usual settings.</source>
        <translation>{} 个网卡端口使用常见设置。</translation>
    </message>
    <message>
        <source>Have the subnet manager apply its congestion settings again.</source>
        <translation>请让子网管理器重新下发拥塞设置。</translation>
    </message>
    <message>
        <source>The cable {} has errors of unknown age.</source>
        <translation>{}的线缆存在发生时间不明的错误。</translation>
    </message>
    <message>
        <source>One look cannot tell whether they still grow. Watch the live fabric for a while.</source>
        <translation>仅凭一次读取无法判断是否仍在增长。请对实时网络观察一段时间。</translation>
    </message>
    <message>
        <source>Nothing, unless they start to grow: that becomes a finding of its own.</source>
        <translation>无需处理，除非错误开始增长；届时会单独给出诊断结果。</translation>
    </message>
    <message>
        <source>A sender uses a partition key that this port does not allow. Check the partitions.</source>
        <translation>某个发送方使用了此端口不允许的分区密钥。请检查分区配置。</translation>
    </message>
    <message>
        <source>Usually nothing: multicast causes these. Otherwise a sender uses a LID that has no route.</source>
        <translation>通常无需处理：组播会导致此类计数。否则是某个发送方使用了没有路由的 LID。</translation>
    </message>
    <message>
        <source>Usually nothing. If it goes on, some tool sends too many subnet management packets at once.</source>
        <translation>通常无需处理。若持续出现，说明某个工具一次发送了过多子网管理包。</translation>
    </message>
    <message>
        <source>Usually nothing. If it goes on, some tool sends too many management packets at once.</source>
        <translation>通常无需处理。若持续出现，说明某个工具一次发送了过多管理包。</translation>
    </message>
    <message>
        <source>{} has grown at {}.</source>
        <translation>{1} 的 {0} 有增长。</translation>
    </message>
    <message>
        <source>{} has grown at {} ports.</source>
        <translation>{} 在 {} 个端口上有增长。</translation>
    </message>
    <message>
        <source>since {}</source>
        <translation>自 {} 起</translation>
    </message>
    <message>
        <source>Look for a common cause. `ibscope-cli check --format json` lists them all.</source>
        <translation>请排查共同原因。`ibscope-cli check --format json` 可列出全部结果。</translation>
    </message>
    <message>
        <source>at {}</source>
        <translation>{} 处</translation>
    </message>
    <message>
        <source>between {} and {}</source>
        <translation>{} 与 {} 之间</translation>
    </message>
    <message>
        <source>{}: {} grew by at least {} in {} and is now full.</source>
        <translation>{0}：{1} 在 {3} 内至少增加了 {2}，现已计满。</translation>
    </message>
    <message>
        <source>{}: {} grew by {} in {}.</source>
        <translation>{0}：{1} 在 {3} 内增加了 {2}。</translation>
    </message>
    <message>
        <source>{} and {} more</source>
        <translation>{} 及另外 {} 个</translation>
    </message>
    <message>
        <source>{:.0f}%</source>
        <translation>{:.0f}%</translation>
    </message>
    <message>
        <source>An error counter of {} is full, so new errors cannot be seen.</source>
        <translation>{} 的一个错误计数器已满，无法发现新的错误。</translation>
    </message>
    <message>
        <source>Reset the counter, then watch whether it grows again.</source>
        <translation>请重置该计数器，再观察是否继续增长。</translation>
    </message>
    <message>
        <source>{} has a full counter, which gives no rate.</source>
        <translation>{} 有计数器已满，无法得出速率。</translation>
    </message>
    <message>
        <source>{} ports have full counters, which give no rates.</source>
        <translation>{} 个端口有计数器已满，无法得出速率。</translation>
    </message>
    <message>
        <source>Reset them if you need their rates. 32-bit traffic counters fill within seconds.</source>
        <translation>如需速率，请将其重置。32 位流量计数器几秒内就会计满。</translation>
    </message>
    <message>
        <source>{}: {} is stuck at {}.</source>
        <translation>{}：{} 停在 {}。</translation>
    </message>
    <message>
        <source>{} does not answer counter queries.</source>
        <translation>{} 不响应计数器查询。</translation>
    </message>
    <message>
        <source>Its traffic and errors are unknown. Check the routes to its LID, and its firmware.</source>
        <translation>其流量和错误情况未知。请检查通往其 LID 的路由及其固件。</translation>
    </message>
    <message>
        <source>Check whether the host hangs, and that it shares a partition with this one.</source>
        <translation>请检查该主机是否挂起，以及是否与本机同属一个分区。</translation>
    </message>
    <message>
        <source>The device behind {} does not answer discovery.</source>
        <translation>{} 对端的设备不响应拓扑发现。</translation>
    </message>
    <message>
        <source>The link is up, in the state {}.</source>
        <translation>链路已连通，状态为 {}。</translation>
    </message>
    <message>
        <source>It was last seen to be {}.</source>
        <translation>上次发现时，该设备是 {}。</translation>
    </message>
    <message>
        <source>Check whether the device hangs, or is protected by an M_Key that was not given.</source>
        <translation>请检查设备是否挂起，或是否受未提供的 M_Key 保护。</translation>
    </message>
    <message>
        <source>The link {} runs at {} instead of {}.</source>
        <translation>{}的链路以 {} 运行，而非 {}。</translation>
    </message>
    <message>
        <source>Both ends have {} enabled.</source>
        <translation>两端均已启用 {}。</translation>
    </message>
    <message>
        <source>Like links of {} that run at {}: {}.</source>
        <translation>{} 上以 {} 运行的同类链路：{} 条。</translation>
    </message>
    <message>
        <source>It carries {:.0f} Gb/s of a possible {:.0f}.</source>
        <translation>其带宽为 {:.0f} Gb/s，本可达到 {:.0f} Gb/s。</translation>
    </message>
    <message>
        <source>One end has no more than this enabled. Compare its port settings with its siblings&apos;.</source>
        <translation>有一端最高只启用了此速率。请将其端口设置与同类端口比较。</translation>
    </message>
    <message>
        <source>Reseat the cable and let the link train again. If it stays slow, check the cable&apos;s rating or replace it.</source>
        <translation>请重新插拔线缆，让链路重新训练。若仍然降速，请检查线缆规格或更换线缆。</translation>
    </message>
    <message>
        <source>{} has {} of the usual {} uplinks.</source>
        <translation>{} 有 {} 条上行链路，通常应为 {} 条。</translation>
    </message>
    <message>
        <source>The uplinks of {} are unevenly loaded.</source>
        <translation>{} 的上行链路负载不均。</translation>
    </message>
    <message>
        <source>{} sends at {} of its rate, the others at {} on average.</source>
        <translation>{} 的发送量为其速率的 {}，其余平均为 {}。</translation>
    </message>
    <message>
        <source>Compare its uplinks. If this lasts, check the routing engine, or use adaptive routing.</source>
        <translation>请比较其上行链路。若持续如此，请检查路由引擎或使用自适应路由。</translation>
    </message>
    <message>
        <source>Node missing</source>
        <translation>节点缺失</translation>
    </message>
    <message>
        <source>New node</source>
        <translation>新增节点</translation>
    </message>
    <message>
        <source>Cable missing</source>
        <translation>线缆缺失</translation>
    </message>
    <message>
        <source>New cable</source>
        <translation>新增线缆</translation>
    </message>
    <message>
        <source>Cable moved</source>
        <translation>线缆改接</translation>
    </message>
    <message>
        <source>Rate changed</source>
        <translation>速率变更</translation>
    </message>
    <message>
        <source>State changed</source>
        <translation>状态变更</translation>
    </message>
    <message>
        <source>Setting changed</source>
        <translation>设置变更</translation>
    </message>
    <message>
        <source>Node renamed</source>
        <translation>节点重命名</translation>
    </message>
    <message>
        <source>LID changed</source>
        <translation>LID 变更</translation>
    </message>
    <message>
        <source>{} to {}</source>
        <translation>{} 到 {}</translation>
    </message>
    <message>
        <source>{}: {}</source>
        <translation>{}：{}</translation>
    </message>
    <message>
        <source>enabled rate</source>
        <translation>启用的速率</translation>
    </message>
    <message>
        <source>Nothing is stored for {}. The fabric was watched from {} to {}.</source>
        <translation>没有 {} 的数据。网络的监视时段为 {} 至 {}。</translation>
    </message>
    <message>
        <source>No fabric has been stored yet.</source>
        <translation>尚未存储任何网络数据。</translation>
    </message>
    <message>
        <source>{} shows one instant only. A time can be given for a recording.</source>
        <translation>{} 只包含一个时刻。只有录制文件才能指定时间。</translation>
    </message>
    <message>
        <source>info</source>
        <translation>信息</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>error</source>
        <translation>错误</translation>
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
        <translation>{} 天</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>{:.1f}%</source>
        <translation>{:.1f}%</translation>
    </message>
    <message>
        <source>{} ({})</source>
        <translation>{}（{}）</translation>
    </message>
    <message>
        <source>about {} ({})</source>
        <translation>约 {}（{}）</translation>
    </message>
    <message>
        <source>{} ({} in all)</source>
        <translation>{}（共 {}）</translation>
    </message>
    <message>
        <source>load {}, wait {}, errors {}</source>
        <translation>负载 {}，等待 {}，错误 {}</translation>
    </message>
    <message>
        <source>Victims: {}</source>
        <translation>受害端口：{}</translation>
    </message>
    <message>
        <source>Since: {}</source>
        <translation>开始时间：{}</translation>
    </message>
    <message>
        <source>Next: {}</source>
        <translation>下一步：{}</translation>
    </message>
    <message>
        <source>Static route, from the forwarding tables. With adaptive routing, packets may take others.</source>
        <translation>静态路由，取自转发表。启用自适应路由时，数据包可能走其他路径。</translation>
    </message>
    <message>
        <source>{} (LID {})</source>
        <translation>{}（LID {}）</translation>
    </message>
    <message>
        <source>Both ends are the same port.</source>
        <translation>两端是同一个端口。</translation>
    </message>
    <message>
        <source>{} has no linked port with a LID, so no route leads there. Check its cable and the subnet manager.</source>
        <translation>{} 没有已连接且有 LID 的端口，因此没有路由可达。请检查其线缆和子网管理器。</translation>
    </message>
    <message>
        <source>No node is called &quot;{}&quot;. Give a name, a GUID or a LID.</source>
        <translation>没有名为“{}”的节点。请指定名称、GUID 或 LID。</translation>
    </message>
    <message>
        <source>&quot;{}&quot; names {} nodes, such as {} and {}. Give a GUID or a LID.</source>
        <translation>“{}”对应 {} 个节点，例如 {} 和 {}。请指定 GUID 或 LID。</translation>
    </message>
    <message>
        <source>Cannot read {}: {}.</source>
        <translation>无法读取 {}：{}。</translation>
    </message>
    <message>
        <source>{} has more than the limit of {} lines.</source>
        <translation>{} 超过 {} 行的上限。</translation>
    </message>
    <message>
        <source>{} is larger than the limit of {} MiB.</source>
        <translation>{} 超过 {} MiB 的大小上限。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a time. Write it like 2027-01-02T03:00:00Z.</source>
        <translation>“{}”不是有效时间。格式示例：2027-01-02T03:00:00Z。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a duration. Give seconds, or a number with ms, s, m, h or d.</source>
        <translation>“{}”不是有效时长。请指定秒数，或带 ms、s、m、h、d 的数字。</translation>
    </message>
    <message>
        <source>traps</source>
        <translation>Trap</translation>
    </message>
    <message>
        <source>notices</source>
        <translation>Notice</translation>
    </message>
    <message>
        <source>all ports at once</source>
        <translation>一次处理所有端口</translation>
    </message>
    <message>
        <source>64-bit counters</source>
        <translation>64 位计数器</translation>
    </message>
    <message>
        <source>64-bit counters without unicast and multicast</source>
        <translation>64 位计数器（不含单播和组播）</translation>
    </message>
    <message>
        <source>samples-only counters</source>
        <translation>仅可采样的计数器</translation>
    </message>
    <message>
        <source>RS-FEC counters</source>
        <translation>RS-FEC 计数器</translation>
    </message>
    <message>
        <source>performance management key</source>
        <translation>性能管理密钥</translation>
    </message>
    <message>
        <source>64-bit error counters</source>
        <translation>64 位错误计数器</translation>
    </message>
    <message>
        <source>congestion control on enhanced port 0</source>
        <translation>增强型端口 0 的拥塞控制</translation>
    </message>
    <message>
        <source>credit starvation</source>
        <translation>信用饥饿</translation>
    </message>
    <message>
        <source>victim mask</source>
        <translation>受害端口掩码</translation>
    </message>
    <message>
        <source>credit mask</source>
        <translation>信用掩码</translation>
    </message>
    <message>
        <source>threshold and packet size</source>
        <translation>阈值和包大小</translation>
    </message>
    <message>
        <source>marking rate</source>
        <translation>标记率</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>bit {}</source>
        <translation>位 {}</translation>
    </message>
    <message>
        <source>done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>waiting to start</source>
        <translation>等待开始</translation>
    </message>
    <message>
        <source>running</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>reserved</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>{} of {} present</source>
        <translation>有 {} 个（最多 {} 个）</translation>
    </message>
    <message>
        <source>{} byte times</source>
        <translation>{} 个字节时间</translation>
    </message>
    <message>
        <source>{} bits</source>
        <translation>{} 位</translation>
    </message>
    <message>
        <source>{} ticks</source>
        <translation>{} tick</translation>
    </message>
    <message>
        <source>{} entries</source>
        <translation>{} 项</translation>
    </message>
    <message>
        <source>{} of 15</source>
        <translation>{} / 15</translation>
    </message>
    <message>
        <source>{} bytes</source>
        <translation>{} 字节</translation>
    </message>
    <message>
        <source>shift {}, multiplier {}</source>
        <translation>移位 {}，乘数 {}</translation>
    </message>
    <message>
        <source>per service level</source>
        <translation>按服务级别</translation>
    </message>
    <message>
        <source>per queue pair</source>
        <translation>按队列对</translation>
    </message>
    <message>
        <source>marking</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>never lapses</source>
        <translation>永不失效</translation>
    </message>
    <message>
        <source>not shown</source>
        <translation>不显示</translation>
    </message>
    <message>
        <source>up to {:.4g} ms</source>
        <translation>最长 {:.4g} ms</translation>
    </message>
    <message>
        <source>The congestion control features that the device has.</source>
        <translation>设备具备的拥塞控制功能。</translation>
    </message>
    <message>
        <source>Bit 0: the switch can starve a port of credits.</source>
        <translation>位 0：交换机可对端口实施信用饥饿。</translation>
    </message>
    <message>
        <source>Room in the congestion control table, in blocks of 64 entries.</source>
        <translation>拥塞控制表的容量，以块计，每块 64 项。</translation>
    </message>
    <message>
        <source>How congestion control is protected.</source>
        <translation>拥塞控制的保护方式。</translation>
    </message>
    <message>
        <source>The key that guards the settings. It is never shown or stored.</source>
        <translation>保护这些设置的密钥。绝不会显示或存储。</translation>
    </message>
    <message>
        <source>Whether the key is hidden from those who do not have it.</source>
        <translation>是否对没有密钥的一方隐藏密钥。</translation>
    </message>
    <message>
        <source>Seconds after a violation until the protection lapses; 0 is never.</source>
        <translation>违规发生后到保护失效的秒数；0 表示永不失效。</translation>
    </message>
    <message>
        <source>Requests that came with the wrong key.</source>
        <translation>密钥错误的请求数。</translation>
    </message>
    <message>
        <source>1 for a switch&apos;s log, 2 for an adapter&apos;s.</source>
        <translation>1 表示交换机日志，2 表示网卡日志。</translation>
    </message>
    <message>
        <source>Bit 0: the lease of the key has run out.</source>
        <translation>位 0：密钥租期已到。</translation>
    </message>
    <message>
        <source>The latest flows that a switch marked as congested.</source>
        <translation>交换机最近标记为拥塞的流。</translation>
    </message>
    <message>
        <source>Events since anyone last read the log.</source>
        <translation>自上次有人读取日志以来的事件数。</translation>
    </message>
    <message>
        <source>The device&apos;s clock when the log was read, in units of 1.024 µs.</source>
        <translation>读取日志时的设备时钟，单位为 1.024 µs。</translation>
    </message>
    <message>
        <source>The ports that marked packets.</source>
        <translation>标记过数据包的端口。</translation>
    </message>
    <message>
        <source>The sender of the marked packet.</source>
        <translation>被标记数据包的发送方。</translation>
    </message>
    <message>
        <source>The destination of the marked packet.</source>
        <translation>被标记数据包的目的地。</translation>
    </message>
    <message>
        <source>The service level of the flow.</source>
        <translation>该流的服务级别。</translation>
    </message>
    <message>
        <source>The device&apos;s clock at the event.</source>
        <translation>事件发生时的设备时钟。</translation>
    </message>
    <message>
        <source>The one byte of the entry that libibmad leaves unnamed.</source>
        <translation>条目中 libibmad 未命名的那个字节。</translation>
    </message>
    <message>
        <source>The latest flows that an adapter slowed down past its trigger threshold.</source>
        <translation>网卡最近降速超过触发阈值的流。</translation>
    </message>
    <message>
        <source>The service levels that had events.</source>
        <translation>发生过事件的服务级别。</translation>
    </message>
    <message>
        <source>The queue pair that was slowed down.</source>
        <translation>被降速的队列对。</translation>
    </message>
    <message>
        <source>The transport service of the queue pair.</source>
        <translation>队列对的传输服务类型。</translation>
    </message>
    <message>
        <source>The queue pair at the other end.</source>
        <translation>对端的队列对。</translation>
    </message>
    <message>
        <source>The LID that the flow is sent from.</source>
        <translation>该流的源 LID。</translation>
    </message>
    <message>
        <source>The LID that the flow goes to.</source>
        <translation>该流的目的 LID。</translation>
    </message>
    <message>
        <source>When and how often a switch marks packets.</source>
        <translation>交换机标记数据包的时机和频率。</translation>
    </message>
    <message>
        <source>Which of the other fields are valid.</source>
        <translation>其他字段中哪些有效。</translation>
    </message>
    <message>
        <source>Ports that mark packets even when they only lack credits; usually those that face hosts.</source>
        <translation>即使只是缺少信用也会标记数据包的端口；通常是连接主机的端口。</translation>
    </message>
    <message>
        <source>Ports to which credit starvation applies.</source>
        <translation>适用信用饥饿的端口。</translation>
    </message>
    <message>
        <source>How early to mark: 0 is off, 15 the most aggressive.</source>
        <translation>多早开始标记：0 为关闭，15 最激进。</translation>
    </message>
    <message>
        <source>Packets smaller than this many 64-byte credits are not marked.</source>
        <translation>小于此信用数（每个信用 64 字节）的数据包不会被标记。</translation>
    </message>
    <message>
        <source>How early to starve a port of credits: 0 is off, 15 the most aggressive.</source>
        <translation>多早对端口实施信用饥饿：0 为关闭，15 最激进。</translation>
    </message>
    <message>
        <source>How long credits are held back, as a shift and a multiplier.</source>
        <translation>信用被扣留的时长，以移位和乘数表示。</translation>
    </message>
    <message>
        <source>The mean number of packets left unmarked between two marked ones.</source>
        <translation>两个被标记的数据包之间未标记包的平均数量。</translation>
    </message>
    <message>
        <source>Each switch port&apos;s own marking settings.</source>
        <translation>各交换机端口自身的标记设置。</translation>
    </message>
    <message>
        <source>Whether this port&apos;s settings are valid.</source>
        <translation>此端口的设置是否有效。</translation>
    </message>
    <message>
        <source>0 if they are for marking, 1 if for credit starvation.</source>
        <translation>0 表示用于标记，1 表示用于信用饥饿。</translation>
    </message>
    <message>
        <source>The marking rate, or for credit starvation the return delay.</source>
        <translation>标记率；用于信用饥饿时为返还延迟。</translation>
    </message>
    <message>
        <source>How an adapter slows down and recovers, by service level.</source>
        <translation>网卡在各服务级别上如何降速和恢复。</translation>
    </message>
    <message>
        <source>Bit 0: slow down a whole service level, not one queue pair.</source>
        <translation>位 0：对整个服务级别降速，而非单个队列对。</translation>
    </message>
    <message>
        <source>The service levels whose settings are valid.</source>
        <translation>设置有效的服务级别。</translation>
    </message>
    <message>
        <source>The table index falls by one after this many units of 1.024 µs.</source>
        <translation>每经过这么多个 1.024 µs，表索引减一。</translation>
    </message>
    <message>
        <source>The table index rises by this much with each backward congestion mark.</source>
        <translation>每收到一个后向拥塞标记，表索引增加此值。</translation>
    </message>
    <message>
        <source>The table index at which an event is logged.</source>
        <translation>触发事件记录的表索引。</translation>
    </message>
    <message>
        <source>The table index never falls below this.</source>
        <translation>表索引不会低于此值。</translation>
    </message>
    <message>
        <source>The delay that an adapter puts between packets at each table index.</source>
        <translation>网卡在各表索引下插入的包间延迟。</translation>
    </message>
    <message>
        <source>The last valid index.</source>
        <translation>最后一个有效索引。</translation>
    </message>
    <message>
        <source>The packet&apos;s time on the wire is halved this many times.</source>
        <translation>数据包的线上传输时间减半的次数。</translation>
    </message>
    <message>
        <source>The shifted packet time is multiplied by this to give the delay.</source>
        <translation>移位后的包时间乘以此值即为延迟。</translation>
    </message>
    <message>
        <source>What the congestion control agent can do.</source>
        <translation>拥塞控制代理的能力。</translation>
    </message>
    <message>
        <source>The clock that dates the congestion log.</source>
        <translation>为拥塞日志提供时间戳的时钟。</translation>
    </message>
    <message>
        <source>The device&apos;s clock, in units of 1.024 µs. It wraps after 73 minutes.</source>
        <translation>设备时钟，单位为 1.024 µs，每 73 分钟回绕一次。</translation>
    </message>
    <message>
        <source>Data sent on all data lanes, in 4-byte words.</source>
        <translation>所有数据通道上发送的数据，以 4 字节字为单位。</translation>
    </message>
    <message>
        <source>Data received on all data lanes, in 4-byte words.</source>
        <translation>所有数据通道上接收的数据，以 4 字节字为单位。</translation>
    </message>
    <message>
        <source>Packets sent, link packets aside.</source>
        <translation>发送的包数，不含链路包。</translation>
    </message>
    <message>
        <source>Packets received, damaged ones included and link packets aside.</source>
        <translation>接收的包数，含损坏的包，不含链路包。</translation>
    </message>
    <message>
        <source>Unicast packets sent.</source>
        <translation>发送的单播包数。</translation>
    </message>
    <message>
        <source>Unicast packets received.</source>
        <translation>接收的单播包数。</translation>
    </message>
    <message>
        <source>Multicast packets sent.</source>
        <translation>发送的组播包数。</translation>
    </message>
    <message>
        <source>Multicast packets received.</source>
        <translation>接收的组播包数。</translation>
    </message>
    <message>
        <source>Minor errors on the physical lanes. Steady growth points to the cable or a connector.</source>
        <translation>物理通道上的轻微错误。持续增长说明线缆或连接器有问题。</translation>
    </message>
    <message>
        <source>Times the link retrained after errors and stayed up. Traffic stalls each time.</source>
        <translation>链路出错后重新训练并保持连通的次数。每次都会使流量停顿。</translation>
    </message>
    <message>
        <source>Times the link failed to retrain and went down. A reboot of the peer counts too.</source>
        <translation>链路重新训练失败而断开的次数。对端重启也会计入。</translation>
    </message>
    <message>
        <source>Packets that arrived damaged or malformed. Usually a fault of this link.</source>
        <translation>到达时已损坏或格式错误的包数。通常是本链路的故障。</translation>
    </message>
    <message>
        <source>Packets that arrived already marked as bad. The fault is on an earlier link.</source>
        <translation>到达时已被标为坏包的包数。故障位于上游链路。</translation>
    </message>
    <message>
        <source>Packets received that the switch could not forward: no route, no lane, or a loop.</source>
        <translation>交换机收到但无法转发的包数：无路由、无通道或存在环路。</translation>
    </message>
    <message>
        <source>Outbound packets dropped because the port was down or congested, or they were too large.</source>
        <translation>因端口断开、拥塞或包过大而丢弃的出向包数。</translation>
    </message>
    <message>
        <source>Packets not sent because of a partition or raw packet filter.</source>
        <translation>因分区或原始包过滤而未发送的包数。</translation>
    </message>
    <message>
        <source>Packets dropped on arrival by a partition or raw packet filter.</source>
        <translation>到达时被分区或原始包过滤丢弃的包数。</translation>
    </message>
    <message>
        <source>Times that physical errors came faster than the port&apos;s threshold allows.</source>
        <translation>物理错误频率超过端口阈值的次数。</translation>
    </message>
    <message>
        <source>Times the receive buffer overran in several flow control periods in a row.</source>
        <translation>接收缓冲区在连续多个流控周期内溢出的次数。</translation>
    </message>
    <message>
        <source>Subnet management packets dropped for lack of buffers. Their lane has no flow control.</source>
        <translation>因缓冲区不足而丢弃的子网管理包数。其通道没有流控。</translation>
    </message>
    <message>
        <source>Ticks in which the port had data but sent none. A sign of congestion further on, not an error.</source>
        <translation>端口有数据却未能发送的 tick 数。这是下游拥塞的迹象，并非错误。</translation>
    </message>
    <message>
        <source>General management packets dropped for lack of resources.</source>
        <translation>因资源不足而丢弃的通用管理包数。</translation>
    </message>
    <message>
        <source>The port that was asked for; 255 is all ports.</source>
        <translation>所查询的端口；255 表示所有端口。</translation>
    </message>
    <message>
        <source>In a reset, the counters to clear.</source>
        <translation>重置时要清零的计数器。</translation>
    </message>
    <message>
        <source>Errors and traffic, in counters of 4 to 32 bits. Every port has them.</source>
        <translation>错误和流量，计数器为 4 至 32 位。所有端口都具备。</translation>
    </message>
    <message>
        <source>Traffic, and on newer devices errors too, in 64-bit counters.</source>
        <translation>流量的 64 位计数器；较新的设备还包含错误计数。</translation>
    </message>
    <message>
        <source>PortXmitDiscards by cause.</source>
        <translation>按原因细分的 PortXmitDiscards。</translation>
    </message>
    <message>
        <source>Packets dropped because the port was not active.</source>
        <translation>因端口未激活而丢弃的包数。</translation>
    </message>
    <message>
        <source>Packets dropped for being larger than the peer&apos;s MTU.</source>
        <translation>因超过对端 MTU 而丢弃的包数。</translation>
    </message>
    <message>
        <source>Packets dropped after too long in the switch.</source>
        <translation>因在交换机中停留过久而丢弃的包数。</translation>
    </message>
    <message>
        <source>Packets dropped after too long at the head of the queue: the peer takes no data.</source>
        <translation>因在队头停留过久而丢弃的包数：对端不接收数据。</translation>
    </message>
    <message>
        <source>PortRcvErrors and PortRcvSwitchRelayErrors by cause.</source>
        <translation>按原因细分的 PortRcvErrors 和 PortRcvSwitchRelayErrors。</translation>
    </message>
    <message>
        <source>Packets with a bad checksum or another physical error from this link.</source>
        <translation>因本链路而出现校验和错误或其他物理错误的包数。</translation>
    </message>
    <message>
        <source>Packets with a bad length, lane, version or operand.</source>
        <translation>长度、通道、版本或操作数有误的包数。</translation>
    </message>
    <message>
        <source>Packets dropped because the receive buffer was full.</source>
        <translation>因接收缓冲区已满而丢弃的包数。</translation>
    </message>
    <message>
        <source>Packets dropped because the switch has no route to their LID.</source>
        <translation>因交换机没有通往其 LID 的路由而丢弃的包数。</translation>
    </message>
    <message>
        <source>Packets dropped because their service level maps to no usable lane.</source>
        <translation>因服务级别未映射到可用通道而丢弃的包数。</translation>
    </message>
    <message>
        <source>Packets dropped because their route leads back out of this port.</source>
        <translation>因路由又从本端口返回而丢弃的包数。</translation>
    </message>
    <message>
        <source>Blocks that arrived with an invalid sync header.</source>
        <translation>到达时同步头无效的块数。</translation>
    </message>
    <message>
        <source>Control blocks of an unknown type.</source>
        <translation>类型未知的控制块数。</translation>
    </message>
    <message>
        <source>Physical errors by lane at FDR and above, without Reed-Solomon error correction.</source>
        <translation>FDR 及以上速率下各通道的物理错误（未启用 Reed-Solomon 纠错）。</translation>
    </message>
    <message>
        <source>Errors detected on this lane.</source>
        <translation>此通道上检测到的错误数。</translation>
    </message>
    <message>
        <source>Blocks on this lane that error correction repaired.</source>
        <translation>此通道上已纠正的块数。</translation>
    </message>
    <message>
        <source>Blocks on this lane that error correction could not repair.</source>
        <translation>此通道上无法纠正的块数。</translation>
    </message>
    <message>
        <source>Physical errors by lane, with Reed-Solomon error correction active.</source>
        <translation>各通道的物理错误（已启用 Reed-Solomon 纠错）。</translation>
    </message>
    <message>
        <source>Symbols on this lane that error correction repaired. One lane far above the rest is suspect.</source>
        <translation>此通道上已纠正的符号数。某个通道远高于其他通道时值得怀疑。</translation>
    </message>
    <message>
        <source>Blocks that error correction repaired. Some are normal.</source>
        <translation>已纠正的块数。少量出现属正常现象。</translation>
    </message>
    <message>
        <source>Blocks that error correction could not repair: data was lost.</source>
        <translation>无法纠正的块数：数据已丢失。</translation>
    </message>
    <message>
        <source>Symbols that error correction repaired, on all lanes.</source>
        <translation>所有通道上已纠正的符号数。</translation>
    </message>
    <message>
        <source>Data sent, by service level.</source>
        <translation>各服务级别发送的数据。</translation>
    </message>
    <message>
        <source>Data sent on this service level, in 4-byte words.</source>
        <translation>此服务级别上发送的数据，以 4 字节字为单位。</translation>
    </message>
    <message>
        <source>Data received, by service level.</source>
        <translation>各服务级别接收的数据。</translation>
    </message>
    <message>
        <source>Data received on this service level, in 4-byte words.</source>
        <translation>此服务级别上接收的数据，以 4 字节字为单位。</translation>
    </message>
    <message>
        <source>Traffic received with one transport opcode.</source>
        <translation>接收到的带某一传输操作码的流量。</translation>
    </message>
    <message>
        <source>Packets received with the opcode.</source>
        <translation>接收到的带该操作码的包数。</translation>
    </message>
    <message>
        <source>Data received with the opcode, in 4-byte words.</source>
        <translation>接收到的带该操作码的数据，以 4 字节字为单位。</translation>
    </message>
    <message>
        <source>Link packets that carry flow control credits.</source>
        <translation>携带流控信用的链路包。</translation>
    </message>
    <message>
        <source>Flow control packets sent.</source>
        <translation>发送的流控包数。</translation>
    </message>
    <message>
        <source>Flow control packets received.</source>
        <translation>接收的流控包数。</translation>
    </message>
    <message>
        <source>Packets received with one transport opcode, by virtual lane.</source>
        <translation>各虚拟通道接收到的带某一传输操作码的包数。</translation>
    </message>
    <message>
        <source>Packets received on this virtual lane with the opcode.</source>
        <translation>此虚拟通道上接收到的带该操作码的包数。</translation>
    </message>
    <message>
        <source>Data received with one transport opcode, by virtual lane.</source>
        <translation>各虚拟通道接收到的带某一传输操作码的数据。</translation>
    </message>
    <message>
        <source>Data received on this virtual lane with the opcode, in 4-byte words.</source>
        <translation>此虚拟通道上接收到的带该操作码的数据，以 4 字节字为单位。</translation>
    </message>
    <message>
        <source>Missed flow control updates, by virtual lane.</source>
        <translation>各虚拟通道错过的流控更新。</translation>
    </message>
    <message>
        <source>Flow control updates for this virtual lane that did not come in time. Full at 3.</source>
        <translation>此虚拟通道未及时到达的流控更新数。计到 3 即满。</translation>
    </message>
    <message>
        <source>PortXmitWait by virtual lane.</source>
        <translation>各虚拟通道的 PortXmitWait。</translation>
    </message>
    <message>
        <source>Ticks in which this virtual lane had data but sent none.</source>
        <translation>此虚拟通道有数据却未能发送的 tick 数。</translation>
    </message>
    <message>
        <source>Packets a switch dropped through congestion, by virtual lane.</source>
        <translation>交换机在各虚拟通道上因拥塞丢弃的包数。</translation>
    </message>
    <message>
        <source>Outbound packets on this virtual lane dropped through congestion.</source>
        <translation>此虚拟通道上因拥塞丢弃的出向包数。</translation>
    </message>
    <message>
        <source>Congestion notifications received.</source>
        <translation>收到的拥塞通知。</translation>
    </message>
    <message>
        <source>Packets received with a forward congestion mark: they met congestion on the way here.</source>
        <translation>收到的带前向拥塞标记的包数：它们在途中遇到了拥塞。</translation>
    </message>
    <message>
        <source>Packets received with a backward congestion mark: this sender is told to slow down.</source>
        <translation>收到的带后向拥塞标记的包数：此发送方被要求降速。</translation>
    </message>
    <message>
        <source>Forward congestion marks received, by service level.</source>
        <translation>各服务级别收到的前向拥塞标记。</translation>
    </message>
    <message>
        <source>Packets received on this service level with a forward congestion mark.</source>
        <translation>此服务级别上收到的带前向拥塞标记的包数。</translation>
    </message>
    <message>
        <source>Backward congestion marks received, by service level.</source>
        <translation>各服务级别收到的后向拥塞标记。</translation>
    </message>
    <message>
        <source>Packets received on this service level with a backward congestion mark.</source>
        <translation>此服务级别上收到的带后向拥塞标记的包数。</translation>
    </message>
    <message>
        <source>Time the port spent congested.</source>
        <translation>端口处于拥塞的时间。</translation>
    </message>
    <message>
        <source>Ticks in which any virtual lane was over its congestion threshold.</source>
        <translation>任一虚拟通道超过其拥塞阈值的 tick 数。</translation>
    </message>
    <message>
        <source>Time spent congested, by virtual lane.</source>
        <translation>各虚拟通道处于拥塞的时间。</translation>
    </message>
    <message>
        <source>Ticks in which this virtual lane was over its congestion threshold.</source>
        <translation>此虚拟通道超过其拥塞阈值的 tick 数。</translation>
    </message>
    <message>
        <source>The hardware sampler: what it can count, and the sample it was last asked for.</source>
        <translation>硬件采样器：可用的计数项，以及最近一次请求的采样。</translation>
    </message>
    <message>
        <source>The transport opcode that the per-opcode quantities count.</source>
        <translation>按操作码统计的计数项所针对的传输操作码。</translation>
    </message>
    <message>
        <source>One less than the length of a tick, in the times that one byte takes on one lane.</source>
        <translation>tick 长度减一，单位为单个通道传输一个字节的时间。</translation>
    </message>
    <message>
        <source>The width of the sample counters; 4 is 32 bits.</source>
        <translation>采样计数器的位宽；4 表示 32 位。</translation>
    </message>
    <message>
        <source>What sample counter 0 can count.</source>
        <translation>采样计数器 0 可用的计数项。</translation>
    </message>
    <message>
        <source>What sample counters 1 to 9 can count, in 3 bits each; 0 is absent.</source>
        <translation>采样计数器 1 至 9 可用的计数项，各占 3 位；0 表示不存在。</translation>
    </message>
    <message>
        <source>What sample counters 10 to 14 can count, in 3 bits each; 0 is absent.</source>
        <translation>采样计数器 10 至 14 可用的计数项，各占 3 位；0 表示不存在。</translation>
    </message>
    <message>
        <source>The number of independent samplers, less one.</source>
        <translation>独立采样器的数量减一。</translation>
    </message>
    <message>
        <source>Whether a sample is done, waiting to start or running.</source>
        <translation>采样是已完成、等待开始还是进行中。</translation>
    </message>
    <message>
        <source>The optional counters that the device has.</source>
        <translation>设备具备的可选计数器。</translation>
    </message>
    <message>
        <source>The vendor&apos;s own quantities that the device has.</source>
        <translation>设备具备的厂商自定义计数项。</translation>
    </message>
    <message>
        <source>Ticks to wait before the sample starts.</source>
        <translation>采样开始前等待的 tick 数。</translation>
    </message>
    <message>
        <source>The length of the sample, in ticks.</source>
        <translation>采样时长，以 tick 计。</translation>
    </message>
    <message>
        <source>Chosen by whoever started the sample, to recognise its result.</source>
        <translation>由采样发起方指定，用于识别其结果。</translation>
    </message>
    <message>
        <source>The quantity that this sample counter counts.</source>
        <translation>此采样计数器的计数项。</translation>
    </message>
    <message>
        <source>The optional counters that can be sampled but not read.</source>
        <translation>可采样但不可读取的可选计数器。</translation>
    </message>
    <message>
        <source>What the last hardware sample counted.</source>
        <translation>最近一次硬件采样的计数结果。</translation>
    </message>
    <message>
        <source>The tag of the sample that these counts belong to.</source>
        <translation>这些计数所属采样的标签。</translation>
    </message>
    <message>
        <source>The count of the selected quantity during the sample.</source>
        <translation>所选计数项在采样期间的计数。</translation>
    </message>
    <message>
        <source>The version of the management packet format.</source>
        <translation>管理包格式的版本。</translation>
    </message>
    <message>
        <source>The version of this management class.</source>
        <translation>此管理类的版本。</translation>
    </message>
    <message>
        <source>The optional features that the agent has.</source>
        <translation>代理具备的可选功能。</translation>
    </message>
    <message>
        <source>Further optional features.</source>
        <translation>其他可选功能。</translation>
    </message>
    <message>
        <source>The agent may take 4.096 µs times 2 to this power to answer.</source>
        <translation>代理的最长响应时间为 4.096 µs 乘以 2 的此值次幂。</translation>
    </message>
    <message>
        <source>The GID to send requests to instead; 0 for none.</source>
        <translation>请求应重定向到的 GID；0 表示无。</translation>
    </message>
    <message>
        <source>The traffic class for redirected requests.</source>
        <translation>重定向请求的流量类别。</translation>
    </message>
    <message>
        <source>The service level for redirected requests.</source>
        <translation>重定向请求的服务级别。</translation>
    </message>
    <message>
        <source>The flow label for redirected requests.</source>
        <translation>重定向请求的流标签。</translation>
    </message>
    <message>
        <source>The LID to send requests to instead; 0 for none.</source>
        <translation>请求应重定向到的 LID；0 表示无。</translation>
    </message>
    <message>
        <source>The partition for redirected requests.</source>
        <translation>重定向请求的分区。</translation>
    </message>
    <message>
        <source>The queue pair for redirected requests.</source>
        <translation>重定向请求的队列对。</translation>
    </message>
    <message>
        <source>The Q_Key for redirected requests.</source>
        <translation>重定向请求的 Q_Key。</translation>
    </message>
    <message>
        <source>The GID that traps go to; 0 for none.</source>
        <translation>Trap 的目的 GID；0 表示无。</translation>
    </message>
    <message>
        <source>The traffic class of traps.</source>
        <translation>Trap 的流量类别。</translation>
    </message>
    <message>
        <source>The service level of traps.</source>
        <translation>Trap 的服务级别。</translation>
    </message>
    <message>
        <source>The flow label of traps.</source>
        <translation>Trap 的流标签。</translation>
    </message>
    <message>
        <source>The LID that traps go to; 0 for none.</source>
        <translation>Trap 的目的 LID；0 表示无。</translation>
    </message>
    <message>
        <source>The partition of traps.</source>
        <translation>Trap 的分区。</translation>
    </message>
    <message>
        <source>The hop limit of traps.</source>
        <translation>Trap 的跳数限制。</translation>
    </message>
    <message>
        <source>The queue pair that traps go to.</source>
        <translation>Trap 的目的队列对。</translation>
    </message>
    <message>
        <source>The Q_Key of traps.</source>
        <translation>Trap 的 Q_Key。</translation>
    </message>
    <message>
        <source>What the performance agent can do.</source>
        <translation>性能代理的能力。</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>{} joined the fabric.</source>
        <translation>{} 已加入网络。</translation>
    </message>
    <message>
        <source>{} left the fabric.</source>
        <translation>{} 已离开网络。</translation>
    </message>
    <message>
        <source>The link on {} came up.</source>
        <translation>{} 的链路已连通。</translation>
    </message>
    <message>
        <source>The link on {} came up at {}.</source>
        <translation>{} 的链路已连通，速率为 {}。</translation>
    </message>
    <message>
        <source>The link on {} went down.</source>
        <translation>{} 的链路已断开。</translation>
    </message>
    <message>
        <source>The link on {} changed its rate: {}.</source>
        <translation>{} 的链路速率已变更：{}。</translation>
    </message>
    <message>
        <source>{} changed its state: {}.</source>
        <translation>{} 的状态已变更：{}。</translation>
    </message>
    <message>
        <source>{} changed its LID: {}.</source>
        <translation>{} 的 LID 已变更：{}。</translation>
    </message>
    <message>
        <source>The subnet manager stopped answering.</source>
        <translation>子网管理器停止响应。</translation>
    </message>
    <message>
        <source>A subnet manager is running.</source>
        <translation>已有子网管理器在运行。</translation>
    </message>
    <message>
        <source>{} stopped answering.</source>
        <translation>{} 停止响应。</translation>
    </message>
    <message>
        <source>{} answers again.</source>
        <translation>{} 恢复响应。</translation>
    </message>
    <message>
        <source>Counters of {} were cleared on request.</source>
        <translation>已按请求清零 {} 的计数器。</translation>
    </message>
    <message>
        <source>Counters of {} were cleared on request: {}.</source>
        <translation>已按请求清零 {} 的计数器：{}。</translation>
    </message>
    <message>
        <source>A hardware sample was started on {}.</source>
        <translation>已在 {} 上启动硬件采样。</translation>
    </message>
    <message>
        <source>A setting of {} changed: {}.</source>
        <translation>{} 的一项设置已变更：{}。</translation>
    </message>
    <message>
        <source>Contact with the fabric was lost.</source>
        <translation>与网络的连接已中断。</translation>
    </message>
    <message>
        <source>Contact with the fabric was lost: {}</source>
        <translation>与网络的连接已中断：{}</translation>
    </message>
    <message>
        <source>Contact with the fabric was restored.</source>
        <translation>与网络的连接已恢复。</translation>
    </message>
    <message>
        <source>A node</source>
        <translation>某节点</translation>
    </message>
    <message>
        <source>a port</source>
        <translation>某端口</translation>
    </message>
    <message>
        <source>{} is not the LID of a port. Those run from 1 to 49151.</source>
        <translation>{} 不是端口的 LID。有效范围为 1 至 49151。</translation>
    </message>
    <message>
        <source>No subnet manager answers at LID {}.</source>
        <translation>LID {} 处没有子网管理器响应。</translation>
    </message>
    <message>
        <source>The subnet manager gives LID {} for {}, but another port answers there.</source>
        <translation>子网管理器给出 {1} 的 LID 为 {0}，但在该处响应的是另一个端口。</translation>
    </message>
    <message>
        <source>No port of this fabric has the GUID {}. It must be a port&apos;s GUID, not a node&apos;s.</source>
        <translation>此网络中没有 GUID 为 {} 的端口。必须使用端口 GUID，而非节点 GUID。</translation>
    </message>
    <message>
        <source>The local port does not answer. If the fabric is protected by an M_Key, give the key file.</source>
        <translation>本地端口无响应。若网络受 M_Key 保护，请指定密钥文件。</translation>
    </message>
    <message>
        <source>Nothing answers at LID {}. Check the LID, and that the local port is active.</source>
        <translation>LID {} 无响应。请检查 LID，并确认本地端口已激活。</translation>
    </message>
    <message>
        <source>{} has no LID. Start a subnet manager, such as opensm.</source>
        <translation>{} 没有 LID。请启动子网管理器，例如 opensm。</translation>
    </message>
    <message>
        <source>{} does not answer at LID {}.</source>
        <translation>{} 在 LID {} 处无响应。</translation>
    </message>
    <message>
        <source>LID {} no longer belongs to {}: {} answers there.</source>
        <translation>LID {} 已不属于 {}：在该处响应的是 {}。</translation>
    </message>
    <message>
        <source>The FEC mode of {} can be read only by SMP, and it answers none.</source>
        <translation>{} 的 FEC 模式只能通过 SMP 读取，但它不响应 SMP。</translation>
    </message>
    <message>
        <source>{} has no LID, so no route leads to it. Start a subnet manager.</source>
        <translation>{} 没有 LID，因此没有路由可达。请启动子网管理器。</translation>
    </message>
    <message>
        <source>The route to {} runs in a loop through {}.</source>
        <translation>通往 {} 的路由在 {} 处形成环路。</translation>
    </message>
    <message>
        <source>The route to {} leaves by {}, whose peer does not answer.</source>
        <translation>通往 {} 的路由从 {} 发出，但其对端无响应。</translation>
    </message>
    <message>
        <source>The route to {} leaves by {}, which is down.</source>
        <translation>通往 {} 的路由从 {} 发出，但该端口已断开。</translation>
    </message>
    <message>
        <source>The route to {} ends at {} instead.</source>
        <translation>通往 {} 的路由却终止于 {}。</translation>
    </message>
    <message>
        <source>The forwarding table of {} could not be read.</source>
        <translation>无法读取 {} 的转发表。</translation>
    </message>
    <message>
        <source>{} has no route to {} (LID {}).</source>
        <translation>{} 没有通往 {}（LID {}）的路由。</translation>
    </message>
    <message>
        <source>The fabric could not be read to the end. Check that the adapter&apos;s port is up and that a subnet manager runs.</source>
        <translation>未能完整读取网络。请确认网卡端口已连通，且有子网管理器在运行。</translation>
    </message>
    <message>
        <source>{} port {} cannot send SMPs, as is usual on a virtual function. Discover through the subnet administrator instead.</source>
        <translation>{} 端口 {} 无法发送 SMP，这在虚拟功能 (VF) 上很常见。请改用子网管理服务 (SA) 发现拓扑。</translation>
    </message>
    <message>
        <source>{} port {} does not answer SMPs. If the fabric is protected by an M_Key, give the key file, or start a subnet manager to discover through.</source>
        <translation>{} 端口 {} 不响应 SMP。若网络受 M_Key 保护，请指定密钥文件，或启动子网管理器并通过它发现拓扑。</translation>
    </message>
    <message>
        <source>No subnet manager answers on {} port {}, and without SMPs only a manager can describe the fabric. Start one, such as opensm.</source>
        <translation>{} 端口 {} 上没有子网管理器响应，而无法使用 SMP 时只有子网管理器能提供拓扑。请启动一个，例如 opensm。</translation>
    </message>
    <message>
        <source>{} port {}</source>
        <translation>{} 端口 {}</translation>
    </message>
    <message>
        <source>{}, line {}: the section {} has no column {}. Use the file as ibdiagnet wrote it.</source>
        <translation>{} 第 {} 行：{} 节缺少 {} 列。请使用 ibdiagnet 生成的原始文件。</translation>
    </message>
    <message>
        <source>left out, as it has {} values for the {} columns of {}</source>
        <translation>已忽略，因为它有 {0} 个值，而 {2} 有 {1} 列</translation>
    </message>
    <message>
        <source>{} is not a whole number within its range</source>
        <translation>{} 不是有效范围内的整数</translation>
    </message>
    <message>
        <source>left out, as it names no node or port of the fabric</source>
        <translation>已忽略，因为它未指向网络中的任何节点或端口</translation>
    </message>
    <message>
        <source>left out, as it is in no section</source>
        <translation>已忽略，因为它不属于任何节</translation>
    </message>
    <message>
        <source>the section {} has no end, so the file is incomplete</source>
        <translation>{} 节没有结尾，文件不完整</translation>
    </message>
    <message>
        <source>a second section {} is left out</source>
        <translation>已忽略重复的 {} 节</translation>
    </message>
    <message>
        <source>the date is not understood, so the file&apos;s own is used</source>
        <translation>无法识别日期，改用文件自身的日期</translation>
    </message>
    <message>
        <source>left out, as {} is a node of another type elsewhere</source>
        <translation>已忽略，因为 {} 在别处是另一类型的节点</translation>
    </message>
    <message>
        <source>left out, as port {} of {} already has another link</source>
        <translation>已忽略，因为 {1} 的端口 {0} 已有其他链路</translation>
    </message>
    <message>
        <source>{} has more than the limit of {} ports.</source>
        <translation>{} 的端口数超过上限 {}。</translation>
    </message>
    <message>
        <source>{} describes no node that could be read.</source>
        <translation>{} 中没有可读取的节点。</translation>
    </message>
    <message>
        <source>{} is empty.</source>
        <translation>{} 为空。</translation>
    </message>
    <message>
        <source>The host list names more than the limit of {} hosts.</source>
        <translation>主机列表中的主机数超过上限 {}。</translation>
    </message>
    <message>
        <source>&quot;{}&quot; in the host list is not a number or a rising range like 001-064.</source>
        <translation>主机列表中的“{}”不是数字，也不是 001-064 这样的递增范围。</translation>
    </message>
    <message>
        <source>The host list has brackets with no number in them.</source>
        <translation>主机列表的方括号中没有数字。</translation>
    </message>
    <message>
        <source>The brackets of &quot;{}&quot; in the host list do not match.</source>
        <translation>主机列表中“{}”的方括号不匹配。</translation>
    </message>
    <message>
        <source>The host list has a name longer than the limit of {} characters.</source>
        <translation>主机列表中有名称超过 {} 个字符的上限。</translation>
    </message>
    <message>
        <source>{}, line {}: {}</source>
        <translation>{} 第 {} 行：{}</translation>
    </message>
    <message>
        <source>not understood and left out: {}</source>
        <translation>无法识别，已忽略：{}</translation>
    </message>
    <message>
        <source>left out, as it is not a GUID and a name like 0x0002c90000000100 &quot;leaf1&quot;</source>
        <translation>已忽略，因为它不是 0x0002c90000000100 &quot;leaf1&quot; 这样的 GUID 加名称</translation>
    </message>
    <message>
        <source>A node name map cannot hold the name &quot;{}&quot;. Choose another.</source>
        <translation>节点名称映射无法保存名称“{}”。请换一个名称。</translation>
    </message>
    <message>
        <source>a second record for {}; its links are added to the first</source>
        <translation>{} 的记录重复；其链路已并入第一条记录</translation>
    </message>
    <message>
        <source>the link&apos;s width or speed is missing or unknown</source>
        <translation>链路的宽度或速度缺失或未知</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not a port from 0 to 254, a range such as 1-10 or a list such as 1,4,8</source>
        <translation>“{}”不是 0 至 254 的端口号、1-10 这样的范围或 1,4,8 这样的列表</translation>
    </message>
    <message>
        <source>the port range {} runs backwards</source>
        <translation>端口范围 {} 的起止颠倒</translation>
    </message>
    <message>
        <source>, block {}</source>
        <translation>，块 {}</translation>
    </message>
    <message>
        <source>{:.1f}% of the link</source>
        <translation>占链路的 {:.1f}%</translation>
    </message>
    <message>
        <source>about {:.1f}% of the link lost</source>
        <translation>链路损失约 {:.1f}%</translation>
    </message>
    <message>
        <source>after a gap</source>
        <translation>数据中断之后</translation>
    </message>
    <message>
        <source>There are no samples to export.</source>
        <translation>没有可导出的样本。</translation>
    </message>
    <message>
        <source>Switches: {}, adapters: {}, routers: {}, aggregation nodes: {}, links: {}</source>
        <translation>交换机：{}，网卡：{}，路由器：{}，聚合节点：{}，链路：{}</translation>
    </message>
    <message>
        <source>(another device has this GUID too)</source>
        <translation>（另一设备也使用此 GUID）</translation>
    </message>
    <message>
        <source>(peer unknown)</source>
        <translation>（对端未知）</translation>
    </message>
    <message>
        <source>no LID</source>
        <translation>无 LID</translation>
    </message>
    <message>
        <source>LID {}</source>
        <translation>LID {}</translation>
    </message>
    <message>
        <source>{} is not an ibscope recording.</source>
        <translation>{} 不是 ibscope 录制文件。</translation>
    </message>
    <message>
        <source>{} is a recording of format {}, and this ibscope reads up to format {}. Open it with a newer one.</source>
        <translation>{} 是格式 {} 的录制文件，而此 ibscope 最高支持格式 {}。请用较新的版本打开。</translation>
    </message>
    <message>
        <source>{} has been replaced by another file. Open it again.</source>
        <translation>{} 已被另一个文件替换。请重新打开。</translation>
    </message>
    <message>
        <source>{} is not an ibscope recording, or its beginning is damaged.</source>
        <translation>{} 不是 ibscope 录制文件，或其开头已损坏。</translation>
    </message>
    <message>
        <source>{} is damaged beyond reading.</source>
        <translation>{} 已损坏，无法读取。</translation>
    </message>
    <message>
        <source>{0} was left in the middle of a write. Copy it and {0}-journal to a folder where you may write, and open the copy.</source>
        <translation>{0} 的写入曾中途中断。请将它和 {0}-journal 复制到有写权限的目录，再打开副本。</translation>
    </message>
    <message>
        <source>There is no room for more of {}: the disk is full, or a quota or size limit is reached.</source>
        <translation>没有空间继续写入 {}：磁盘已满，或已达到配额或大小上限。</translation>
    </message>
    <message>
        <source>{} was moved or deleted while it was being written.</source>
        <translation>{} 在写入期间被移动或删除。</translation>
    </message>
    <message>
        <source>Cannot write {}: {}.</source>
        <translation>无法写入 {}：{}。</translation>
    </message>
    <message>
        <source>Only the peaks of that time are left: samples are held from {} on. To keep all of them, record.</source>
        <translation>该时段只保留了峰值：样本从 {} 起保留。如需保留全部样本，请录制。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>There is nothing to save yet.</source>
        <translation>尚无可保存的内容。</translation>
    </message>
    <message>
        <source>{} exists already.</source>
        <translation>{} 已存在。</translation>
    </message>
    <message>
        <source>{} The recording has stopped, and what it holds can be opened.</source>
        <translation>{} 录制已停止，已录制的内容可以打开。</translation>
    </message>
    <message>
        <source>{} is not an ordinary file, so it cannot hold a recording.</source>
        <translation>{} 不是普通文件，无法保存录制内容。</translation>
    </message>
    <message>
        <source>More of {} is damaged.</source>
        <translation>{} 还有其他部分损坏。</translation>
    </message>
    <message>
        <source>A version of the topology in {} is damaged; an earlier one stands in for it.</source>
        <translation>{} 中某个版本的拓扑已损坏，已用较早的版本代替。</translation>
    </message>
    <message>
        <source>Some samples from {} to {} in {} are damaged, and show as missing.</source>
        <translation>{2} 中 {0} 至 {1} 的部分样本已损坏，显示为缺失。</translation>
    </message>
    <message>
        <source>{} is cut short: the end of the recording is missing.</source>
        <translation>{} 被截断：录制内容的末尾缺失。</translation>
    </message>
    <message>
        <source>The list of contents of {} is damaged, so part of the recording is missing.</source>
        <translation>{} 的内容索引已损坏，部分录制内容缺失。</translation>
    </message>
    <message>
        <source>{} is damaged or cut short, and nothing in it can be read.</source>
        <translation>{} 已损坏或被截断，无法读取任何内容。</translation>
    </message>
    <message>
        <source>{} runs {}, not InfiniBand.</source>
        <translation>{} 运行的是 {}，而非 InfiniBand。</translation>
    </message>
    <message>
        <source>{} is Omni-Path, not InfiniBand.</source>
        <translation>{} 是 Omni-Path，而非 InfiniBand。</translation>
    </message>
    <message>
        <source>{} does not describe its ports in sysfs.</source>
        <translation>{} 未在 sysfs 中提供端口信息。</translation>
    </message>
    <message>
        <source>{} only carries the management packets of {}. Choose that.</source>
        <translation>{} 仅承载 {} 的管理包。请选择后者。</translation>
    </message>
    <message>
        <source>This host has no InfiniBand adapter. Use --ssh HOST to reach one, or --demo to try a simulated fabric.</source>
        <translation>本机没有 InfiniBand 网卡。请用 --ssh HOST 连接有网卡的主机，或用 --demo 试用模拟网络。</translation>
    </message>
    <message>
        <source>There is no {}: this host has no RDMA device.</source>
        <translation>找不到 {}：本机没有 RDMA 设备。</translation>
    </message>
    <message>
        <source>There is no {}. This host has: {}.</source>
        <translation>找不到 {}。本机现有：{}。</translation>
    </message>
    <message>
        <source>{} {}</source>
        <translation>{} {}</translation>
    </message>
    <message>
        <source>No permission to use {}: /dev/infiniband/umad* is for root by default. Add --agent-command &apos;sudo -n ibscope-agent&apos;, or give your group access with a udev rule.</source>
        <translation>没有使用 {} 的权限：/dev/infiniband/umad* 默认仅限 root 使用。请添加 --agent-command &apos;sudo -n ibscope-agent&apos;，或通过 udev 规则为您的用户组授权。</translation>
    </message>
    <message>
        <source>{}, line {}: expected a key, or a port GUID and a key. Write hexadecimal keys with 0x.</source>
        <translation>{} 第 {} 行：应为密钥，或端口 GUID 加密钥。十六进制密钥请以 0x 开头。</translation>
    </message>
    <message>
        <source>{}, line {}: an earlier line gives another key for the same ports.</source>
        <translation>{} 第 {} 行：前面的行已为相同端口指定了另一个密钥。</translation>
    </message>
    <message>
        <source>{} holds no key.</source>
        <translation>{} 中没有密钥。</translation>
    </message>
    <message>
        <source>{} has no P_Key at index {}.</source>
        <translation>{} 在索引 {} 处没有 P_Key。</translation>
    </message>
    <message>
        <source>{} cannot send subnet management packets.</source>
        <translation>{} 无法发送子网管理包。</translation>
    </message>
    <message>
        <source>{} is not in the partition that this port needs.</source>
        <translation>{} 不在此端口所需的分区中。</translation>
    </message>
    <message>
        <source>{} refused a packet: {}.</source>
        <translation>{} 拒绝了一个数据包：{}。</translation>
    </message>
    <message>
        <source>The adapter {} has gone away: it was reset, or its driver was unloaded. Polling goes on when it is back.</source>
        <translation>网卡 {} 已消失：它被重置或其驱动已卸载。网卡恢复后将继续轮询。</translation>
    </message>
    <message>
        <source>{} is down. Check its cable, or choose another port with -C and -P.</source>
        <translation>{} 已断开。请检查其线缆，或用 -C 和 -P 选择其他端口。</translation>
    </message>
    <message>
        <source>No subnet manager has set up {}, so counters cannot be read. Start one, such as opensm.</source>
        <translation>{} 尚未由子网管理器配置，无法读取计数器。请启动子网管理器，例如 opensm。</translation>
    </message>
    <message>
        <source>No subnet manager is running. Ports that have a LID are still read; new ones get none until you start one, such as opensm.</source>
        <translation>没有正在运行的子网管理器。已有 LID 的端口仍可读取；在启动子网管理器（例如 opensm）之前，新端口无法获得 LID。</translation>
    </message>
    <message>
        <source>The request names a port that this fabric does not have.</source>
        <translation>请求指定的端口不在此网络中。</translation>
    </message>
    <message>
        <source>{} does not answer, so nothing was reset.</source>
        <translation>{} 无响应，未执行重置。</translation>
    </message>
    <message>
        <source>{} cannot reset all ports at once, so nothing was reset.</source>
        <translation>{} 无法一次重置所有端口，未执行重置。</translation>
    </message>
    <message>
        <source>Only counters of {} can be reset, so nothing was.</source>
        <translation>只能重置 {} 中的计数器，未执行重置。</translation>
    </message>
    <message>
        <source>{} has none of the chosen counters of {}, so nothing was reset.</source>
        <translation>{} 没有 {} 中任何所选的计数器，未执行重置。</translation>
    </message>
    <message>
        <source>These counters of {} cannot be reset without the others, so nothing was.</source>
        <translation>{} 的这些计数器无法单独重置，未执行重置。</translation>
    </message>
    <message>
        <source>The reset was cancelled after {} of {} writes.</source>
        <translation>重置已取消，此前已完成 {} 次写入（共 {} 次）。</translation>
    </message>
    <message>
        <source>{} of {} could not be read, so it was not reset.</source>
        <translation>无法读取 {1} 的 {0}，因此未将其重置。</translation>
    </message>
    <message>
        <source>A sample counts from 1 to {} quantities.</source>
        <translation>一次采样可包含 1 至 {} 个计数项。</translation>
    </message>
    <message>
        <source>A sample&apos;s interval must be at least one tick.</source>
        <translation>采样时长至少为一个 tick。</translation>
    </message>
    <message>
        <source>The device of {} is already running a sample of ours. Stop that one first.</source>
        <translation>{} 所在设备已在执行本程序的采样。请先将其停止。</translation>
    </message>
    <message>
        <source>{} cannot take hardware samples.</source>
        <translation>{} 不支持硬件采样。</translation>
    </message>
    <message>
        <source>{} does not answer.</source>
        <translation>{} 无响应。</translation>
    </message>
    <message>
        <source>Someone else is running a sample on the device of {}. Try again when it has ended.</source>
        <translation>他人正在 {} 所在设备上采样。请在其结束后重试。</translation>
    </message>
    <message>
        <source>Someone else started a sample on the device of {} first.</source>
        <translation>他人已先在 {} 所在设备上启动了采样。</translation>
    </message>
    <message>
        <source>The sample on {} never ended.</source>
        <translation>{} 上的采样一直未结束。</translation>
    </message>
    <message>
        <source>Someone else&apos;s sample has replaced the result on {}.</source>
        <translation>{} 上的结果已被他人的采样覆盖。</translation>
    </message>
    <message>
        <source>valid</source>
        <translation>有效</translation>
    </message>
    <message>
        <source>saturated</source>
        <translation>已饱和</translation>
    </message>
    <message>
        <source>reset</source>
        <translation>已重置</translation>
    </message>
    <message>
        <source>Writes to the fabric are switched off, so nothing was changed.</source>
        <translation>对网络的写入已关闭，未作任何更改。</translation>
    </message>
    <message>
        <source>Nothing was written to {}: {}</source>
        <translation>未向 {} 写入任何内容：{}</translation>
    </message>
    <message>
        <source>Nothing was written to {}: its LID has just changed. Try again.</source>
        <translation>未向 {} 写入任何内容：其 LID 刚刚变更。请重试。</translation>
    </message>
    <message>
        <source>{} refused the write (status {:#06x}).</source>
        <translation>{} 拒绝写入（状态 {:#06x}）。</translation>
    </message>
    <message>
        <source>The adapter could not send the write to {}.</source>
        <translation>网卡无法向 {} 发送写入请求。</translation>
    </message>
    <message>
        <source>{} did not confirm the write. It may have taken effect: read the port again to see.</source>
        <translation>{} 未确认写入。写入可能已生效：请重新读取端口以确认。</translation>
    </message>
    <message>
        <source>Markers cannot be added to a recording that is open for reading.</source>
        <translation>无法向以只读方式打开的录制文件添加标记。</translation>
    </message>
    <message>
        <source>There is no live source to record.</source>
        <translation>没有可录制的实时数据源。</translation>
    </message>
    <message>
        <source>The simulated adapter is a virtual function and cannot send SMPs.</source>
        <translation>模拟网卡是虚拟功能 (VF)，无法发送 SMP。</translation>
    </message>
    <message>
        <source>The simulated adapter sends nothing without a global route header.</source>
        <translation>模拟网卡不发送没有全局路由头的数据包。</translation>
    </message>
    <message>
        <source>The simulated adapter refused a MAD with a wrong first hop, queue pair or transaction id.</source>
        <translation>模拟网卡拒绝了首跳、队列对或事务 ID 有误的 MAD。</translation>
    </message>
    <message>
        <source>The topology has no nodes to simulate.</source>
        <translation>拓扑中没有可模拟的节点。</translation>
    </message>
    <message>
        <source>The topology has {} switches; the simulator takes at most {}.</source>
        <translation>拓扑中有 {} 台交换机；模拟器最多支持 {} 台。</translation>
    </message>
    <message>
        <source>The topology needs {} LIDs, and a subnet has only 49151.</source>
        <translation>拓扑需要 {} 个 LID，而一个子网只有 49151 个。</translation>
    </message>
    <message>
        <source>There is no scenario &quot;{}&quot;. Choose demo, busy, legacy or fat-tree:HOSTS.</source>
        <translation>没有场景“{}”。请选择 demo、busy、legacy 或 fat-tree:HOSTS。</translation>
    </message>
    <message>
        <source>&quot;{}&quot; needs a number of hosts from 2 to {}, as in fat-tree:2048.</source>
        <translation>“{}”需要 2 至 {} 的主机数，例如 fat-tree:2048。</translation>
    </message>
    <message>
        <source>The simulated adapter has gone.</source>
        <translation>模拟网卡已消失。</translation>
    </message>
    <message>
        <source>{} takes no value.</source>
        <translation>{} 不接受参数值。</translation>
    </message>
    <message>
        <source>Unknown option -{}. See --help.</source>
        <translation>未知选项 -{}。请参见 --help。</translation>
    </message>
    <message>
        <source>{} could mean any of {}.</source>
        <translation>{} 有歧义，可能是：{}。</translation>
    </message>
    <message>
        <source>{} needs a value: {}.</source>
        <translation>{} 需要参数值：{}。</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not a whole number from {} to {}.</source>
        <translation>“{}”不是 {} 至 {} 的整数。</translation>
    </message>
    <message>
        <source>The value is empty.</source>
        <translation>值为空。</translation>
    </message>
    <message>
        <source>The source is already {}. Give only one of --ssh, --demo, --simulate and --open.</source>
        <translation>数据源已是 {}。--ssh、--demo、--simulate 和 --open 只能指定一个。</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not one of auto, directed and sa.</source>
        <translation>“{}”不是 auto、directed 或 sa 之一。</translation>
    </message>
    <message>
        <source>The adapter to use (default: the first with an active InfiniBand port)</source>
        <translation>要使用的网卡（默认：第一块有已激活 InfiniBand 端口的网卡）</translation>
    </message>
    <message>
        <source>The adapter&apos;s port</source>
        <translation>网卡的端口</translation>
    </message>
    <message>
        <source>Use the adapter of another host, through ibscope-agent</source>
        <translation>通过 ibscope-agent 使用另一台主机的网卡</translation>
    </message>
    <message>
        <source>How to start the agent, such as &quot;sudo -n ibscope-agent&quot;</source>
        <translation>代理的启动命令，例如 &quot;sudo -n ibscope-agent&quot;</translation>
    </message>
    <message>
        <source>A simulated cluster with traffic and a few faults</source>
        <translation>带有流量和少量故障的模拟集群</translation>
    </message>
    <message>
        <source>Simulate a named scenario, fat-tree:HOSTS or a topology file</source>
        <translation>模拟指定场景、fat-tree:HOSTS 或拓扑文件</translation>
    </message>
    <message>
        <source>The simulation&apos;s seed (default: 1)</source>
        <translation>模拟的随机种子（默认：1）</translation>
    </message>
    <message>
        <source>Run the simulation&apos;s clock as fast as it can go</source>
        <translation>以最快速度运行模拟时钟</translation>
    </message>
    <message>
        <source>Names for nodes (default: the map that the diagnostics read)</source>
        <translation>节点名称（默认：诊断工具读取的映射文件）</translation>
    </message>
    <message>
        <source>M_Keys: one for all ports, or lines of GUID and key</source>
        <translation>M_Key：所有端口共用一个，或每行一个 GUID 和密钥</translation>
    </message>
    <message>
        <source>CC_Keys, in the same form</source>
        <translation>CC_Key，格式同上</translation>
    </message>
    <message>
        <source>The P_Key index for queries (default: the default partition&apos;s)</source>
        <translation>查询使用的 P_Key 索引（默认：默认分区的索引）</translation>
    </message>
    <message>
        <source>The service level for queries (default: 0, or the path&apos;s)</source>
        <translation>查询使用的服务级别（默认：0 或路径的服务级别）</translation>
    </message>
    <message>
        <source>auto, directed (SMPs) or sa (the subnet administrator)</source>
        <translation>auto、directed（SMP）或 sa（子网管理服务）</translation>
    </message>
    <message>
        <source>-C, -P, --pkey-index and --service-level are for an adapter, but the source is {}.</source>
        <translation>-C、-P、--pkey-index 和 --service-level 仅适用于网卡，但数据源是 {}。</translation>
    </message>
    <message>
        <source>--seed and --fast are for a simulation. Add --demo or --simulate.</source>
        <translation>--seed 和 --fast 仅适用于模拟。请添加 --demo 或 --simulate。</translation>
    </message>
    <message>
        <source>the local adapter</source>
        <translation>本地网卡</translation>
    </message>
    <message>
        <source>The file does not say which port is the local one. Give a LID or a GUID.</source>
        <translation>文件未指明哪个是本地端口。请指定 LID 或 GUID。</translation>
    </message>
    <message>
        <source>No port in the file has LID {}.</source>
        <translation>文件中没有 LID 为 {} 的端口。</translation>
    </message>
    <message>
        <source>No port in the file has the GUID {}.</source>
        <translation>文件中没有 GUID 为 {} 的端口。</translation>
    </message>
    <message>
        <source>A file holds neither keys nor a device&apos;s own sums over all its ports.</source>
        <translation>文件不含密钥，也不含设备自身对所有端口的合计。</translation>
    </message>
    <message>
        <source>The file has no such port.</source>
        <translation>文件中没有此端口。</translation>
    </message>
    <message>
        <source>The file holds no {} for {}.</source>
        <translation>文件中没有 {1} 的 {0}。</translation>
    </message>
    <message>
        <source>A file holds no forwarding tables. Trace the route on the live fabric.</source>
        <translation>文件不含转发表。请在实时网络上追踪路由。</translation>
    </message>
    <message>
        <source>Resets and samples need a live fabric, not a file.</source>
        <translation>重置和采样需要实时网络，不能用于文件。</translation>
    </message>
    <message>
        <source>The file holds no fabric yet.</source>
        <translation>文件中尚无网络数据。</translation>
    </message>
    <message>
        <source>No node is called {}. Type a name, GUID, LID or host list, and then a colon and port numbers.</source>
        <translation>没有名为 {} 的节点。请输入名称、GUID、LID 或主机列表，后接冒号和端口号。</translation>
    </message>
    <message>
        <source>{} has no linked port.</source>
        <translation>{} 没有已连接的端口。</translation>
    </message>
    <message>
        <source>{} has no port {}. Its ports are 1 to {}.</source>
        <translation>{} 没有端口 {}。其端口为 1 至 {}。</translation>
    </message>
    <message>
        <source>{} has no uplinks: it is at the top of the fabric.</source>
        <translation>{} 没有上行链路：它位于网络的最顶层。</translation>
    </message>
    <message>
        <source>This is more than {} MiB, too much for the clipboard. Export it to a file.</source>
        <translation>内容超过 {} MiB，无法放入剪贴板。请导出到文件。</translation>
    </message>
    <message>
        <source>{} has no port {}</source>
        <translation>{} 没有端口 {}</translation>
    </message>
    <message>
        <source>A group is watched on at most {} ports at once. Select fewer.</source>
        <translation>一个组最多同时在 {} 个端口上监视。请少选一些端口。</translation>
    </message>
    <message>
        <source>There is no display. Run &quot;ibscope --ssh HOST&quot; on your workstation to see this host&apos;s fabric, or use ibscope-cli here.</source>
        <translation>没有图形显示环境。请在工作站上运行 &quot;ibscope --ssh HOST&quot; 查看本机所在的网络，或在此使用 ibscope-cli。</translation>
    </message>
    <message>
        <source>{} is in use by this window. Choose another name.</source>
        <translation>{} 正被此窗口使用。请换一个名称。</translation>
    </message>
    <message>
        <source>From one sweep to the next (default: 1 s, longer on large fabrics)</source>
        <translation>两次扫描的间隔（默认：1 s，大型网络更长）</translation>
    </message>
    <message>
        <source>Narrow every page to these hosts, such as gpu[001-064]</source>
        <translation>将所有页面限定为这些主机，例如 gpu[001-064]</translation>
    </message>
    <message>
        <source>Error thresholds (default: the file that the diagnostics read)</source>
        <translation>错误阈值（默认：诊断工具读取的文件）</translation>
    </message>
    <message>
        <source>Memory for the history, in MiB (default: 1024)</source>
        <translation>历史数据可用的内存，单位 MiB（默认：1024）</translation>
    </message>
    <message>
        <source>The history that a simulation starts with (default: 5m for the demo)</source>
        <translation>模拟开始时已有的历史时长（默认：演示为 5m）</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>显示此帮助</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>显示版本</translation>
    </message>
    <message>
        <source>A window shows one source, and &quot;{}&quot; would be a second.</source>
        <translation>一个窗口只能显示一个数据源，“{}”是第二个。</translation>
    </message>
    <message>
        <source>--head-start is for a simulation. Add --demo or --simulate.</source>
        <translation>--head-start 仅适用于模拟。请添加 --demo 或 --simulate。</translation>
    </message>
    <message>
        <source>Bit error rate about {3:.1e} ({0} in {1} at {2}); the limit is {4:.0e}.</source>
        <translation>误码率约 {3:.1e}（{2} 速率下 {1} 内 {0} 个错误）；上限为 {4:.0e}。</translation>
    </message>
    <message>
        <source>Full on the way there: {}.</source>
        <translation>沿途满载的端口：{}。</translation>
    </message>
    <message>
        <source>{}: {}.</source>
        <translation>{}：{}。</translation>
    </message>
    <message>
        <source>{:.0f} ticks/s</source>
        <translation>{:.0f} ticks/s</translation>
    </message>
    <message>
        <source>{} waits an estimated {} of the time.</source>
        <translation>{} 估计有 {} 的时间在等待。</translation>
    </message>
    <message>
        <source>{} keeps waiting to send.</source>
        <translation>{} 持续等待发送。</translation>
    </message>
    <message>
        <source>Ports held up: {}. The worst: {}</source>
        <translation>受阻端口：{} 个。其中最严重的：{}</translation>
    </message>
    <message>
        <source>{} has discarded packets because the port was not active.</source>
        <translation>{} 因端口未激活而丢弃了数据包。</translation>
    </message>
    <message>
        <source>{} has discarded packets because they are larger than the peer&apos;s MTU.</source>
        <translation>{} 丢弃了超过对端 MTU 的数据包。</translation>
    </message>
    <message>
        <source>{} has discarded packets because they stayed too long in the switch.</source>
        <translation>{} 丢弃了在交换机中停留过久的数据包。</translation>
    </message>
    <message>
        <source>{} has discarded packets because the peer takes no data.</source>
        <translation>{} 因对端不接收数据而丢弃了数据包。</translation>
    </message>
    <message>
        <source>adapter port {}</source>
        <translation>网卡端口 {}</translation>
    </message>
    <message>
        <source>{} unpacks to more than the limit of {} MiB for a recording of its size on this computer, and is not read any further.</source>
        <translation>{} 解压后超过了本机对此大小的录制文件所设的 {} MiB 上限，不再继续读取。</translation>
    </message>
    <message>
        <source>Too many quantities: {} samples at most {} at once.</source>
        <translation>计数项过多：{} 最多同时采样 {} 项。</translation>
    </message>
    <message>
        <source>The agent of {} is version {} (protocol {}), and this is version {} (protocol {}).</source>
        <translation>{} 的代理为版本 {}（协议 {}），而本程序为版本 {}（协议 {}）。</translation>
    </message>
    <message>
        <source>{} Upgrade ibscope-agent on that host.</source>
        <translation>{} 请升级该主机上的 ibscope-agent。</translation>
    </message>
    <message>
        <source>{} Upgrade ibscope on this computer.</source>
        <translation>{} 请升级本机上的 ibscope。</translation>
    </message>
    <message>
        <source>The agent is version {}, which does not know this request. Upgrade it.</source>
        <translation>代理的版本为 {}，不支持此请求。请升级代理。</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not the id of a finding. `ibscope-cli check --format json` gives the ids.</source>
        <translation>“{}”不是诊断结果的 ID。`ibscope-cli check --format json` 会列出各 ID。</translation>
    </message>
    <message>
        <source>A finding of the kind {} cannot be accepted. Errors, flaps, congestion and what cannot be seen are never how a fabric should be.</source>
        <translation>类型为 {} 的诊断结果无法接受。错误、抖动、拥塞以及无法看到的部分都不是网络应有的状态。</translation>
    </message>
    <message>
        <source>{} stands for several findings. Accept each by its own id, or the whole fabric.</source>
        <translation>{} 代表多条诊断结果。请按各自的 ID 逐条接受，或接受整个网络。</translation>
    </message>
    <message>
        <source>Nothing was accepted, since no finding has the id {}. It may have ended or been accepted.</source>
        <translation>没有 ID 为 {} 的诊断结果，因此未接受任何内容。它可能已结束或已被接受。</translation>
    </message>
    <message>
        <source>Reseat and clean both ends, set a baseline for the cable and watch. If the errors go on, replace it.</source>
        <translation>请重新插拔并清洁两端，为该线缆设置基线后继续观察。若错误持续，请更换线缆。</translation>
    </message>
    <message>
        <source>Ports that once carried traffic are down: {}.</source>
        <translation>曾有流量的端口已断开：{}。</translation>
    </message>
    <message>
        <source>Their error counters show no fault.</source>
        <translation>它们的错误计数器未显示故障。</translation>
    </message>
    <message>
        <source>Nothing, if their hosts are switched off or their cables were removed.</source>
        <translation>若其主机已关机或线缆已拆除，则无需处理。</translation>
    </message>
    <message>
        <source>{} is down, and its counters point to a failed link.</source>
        <translation>{} 已断开，其计数器表明链路曾发生故障。</translation>
    </message>
    <message>
        <source>If a cable is plugged in there, reseat or replace it.</source>
        <translation>若该处插有线缆，请重新插拔或更换。</translation>
    </message>
    <message>
        <source>No restart of either end was seen that would explain this.</source>
        <translation>两端均未见可解释此现象的重启。</translation>
    </message>
    <message>
        <source>This host&apos;s own link is down, at {}.</source>
        <translation>本主机自身的链路已断开，位于 {}。</translation>
    </message>
    <message>
        <source>Nothing is known of the rest of the fabric.</source>
        <translation>网络其余部分的状况未知。</translation>
    </message>
    <message>
        <source>It was last seen to lead to {}.</source>
        <translation>上次所见，它通往 {}。</translation>
    </message>
    <message>
        <source>Check this host&apos;s cable, and the switch port that it leads to.</source>
        <translation>请检查本主机的线缆及其所连的交换机端口。</translation>
    </message>
    <message>
        <source>This host is only a limited member of the default partition.</source>
        <translation>本主机只是默认分区的受限成员。</translation>
    </message>
    <message>
        <source>Its port has the P_Key 0x7fff and not 0xffff, so only full members can answer it.</source>
        <translation>其端口的 P_Key 为 0x7fff 而非 0xffff，因此只有完全成员能应答它。</translation>
    </message>
    <message>
        <source>Ports that did not answer: {}.</source>
        <translation>未应答的端口：{}。</translation>
    </message>
    <message>
        <source>Make this host&apos;s port a full member of the default partition, in the manager&apos;s partition file.</source>
        <translation>请在管理器的分区文件中，将本主机的端口设为默认分区的完全成员。</translation>
    </message>
    <message>
        <source>Nothing, if the host is switched off. Otherwise check its cable.</source>
        <translation>若主机已关机，则无需处理。否则请检查其线缆。</translation>
    </message>
    <message>
        <source>The host&apos;s other links are up, so it is running.</source>
        <translation>该主机的其他链路正常，说明它仍在运行。</translation>
    </message>
    <message>
        <source>It has run at {} before.</source>
        <translation>它曾以 {} 运行。</translation>
    </message>
    <message>
        <source>One end no longer has that rate enabled. Check the settings of both ports.</source>
        <translation>有一端已不再启用该速率。请检查两个端口的设置。</translation>
    </message>
    <message>
        <source>It went down {} ago.</source>
        <translation>它在 {} 前断开。</translation>
    </message>
    <message>
        <source>It was up at an earlier look, and was found down {} ago.</source>
        <translation>此前查看时它是正常的，{} 前发现已断开。</translation>
    </message>
    <message>
        <source>Check that the cable is seated at both ends and that both are powered.</source>
        <translation>请检查线缆两端是否插好、两端设备是否通电。</translation>
    </message>
    <message>
        <source>Check its power and its cables.</source>
        <translation>请检查其电源和线缆。</translation>
    </message>
    <message>
        <source>Further switches that are out of reach: {}.</source>
        <translation>其他无法访问的交换机：{}。</translation>
    </message>
    <message>
        <source>{} is cabled but has no LID.</source>
        <translation>{} 已连线，但没有 LID。</translation>
    </message>
    <message>
        <source>Without one, the switch cannot be managed or asked for its counters.</source>
        <translation>没有 LID，就无法管理该交换机或查询其计数器。</translation>
    </message>
    <message>
        <source>Without one, the port can carry no traffic.</source>
        <translation>没有 LID，该端口无法承载流量。</translation>
    </message>
    <message>
        <source>Ports and switches that have one: {}.</source>
        <translation>有 LID 的端口和交换机：{}。</translation>
    </message>
    <message>
        <source>The subnet manager has not configured it. Look for its GUID in the manager&apos;s log.</source>
        <translation>子网管理器尚未配置它。请在管理器的日志中查找其 GUID。</translation>
    </message>
    <message>
        <source>{} is {}, usually {}.</source>
        <translation>{} 为 {}，通常为 {}。</translation>
    </message>
    <message>
        <source>It is too early to tell whether this is a fault.</source>
        <translation>现在判断这是否为故障还为时过早。</translation>
    </message>
    <message>
        <source>{} If it is meant to be so, accept it.</source>
        <translation>{} 若本应如此，请接受它。</translation>
    </message>
    <message>
        <source>{} If it is meant to be so, accept it: `ibscope-cli accept {}`.</source>
        <translation>{} 若本应如此，请接受它：`ibscope-cli accept {}`。</translation>
    </message>
    <message>
        <source>{}: {} grew by at least {} in {}, and was cleared meanwhile.</source>
        <translation>{0}：{1} 在 {3} 内至少增加了 {2}，其间曾被清零。</translation>
    </message>
    <message>
        <source>{} or more</source>
        <translation>{} 或更多</translation>
    </message>
    <message>
        <source>{} (its two widths differ)</source>
        <translation>{}（两种位宽不一致）</translation>
    </message>
    <message>
        <source>Error counters are unreliable at {}.</source>
        <translation>{} 的错误计数器不可靠。</translation>
    </message>
    <message>
        <source>Nothing. Where the two widths of a counter differ, the greater plausible value counts.</source>
        <translation>无需处理。计数器的两种位宽不一致时，以较大的合理值为准。</translation>
    </message>
    <message>
        <source>{}: {} holds a number that no link can have counted.</source>
        <translation>{}：{} 的数值不可能由任何链路计得。</translation>
    </message>
    <message>
        <source>Only some ports were read here. Check the whole fabric to find the silent ones.</source>
        <translation>此处只读取了部分端口。请检查整个网络以找出未应答的端口。</translation>
    </message>
    <message>
        <source>Its link is Active, yet LID {} gave no error counters for {}.</source>
        <translation>其链路为 Active，但 LID {} 已有 {} 未给出错误计数器。</translation>
    </message>
    <message>
        <source>The link is up.</source>
        <translation>链路已连通。</translation>
    </message>
    <message>
        <source>Devices of both models reach {} on other links.</source>
        <translation>这两种型号的设备在其他链路上可达 {}。</translation>
    </message>
    <message>
        <source>Look for a missing or dead cable.</source>
        <translation>请查找缺失或损坏的线缆。</translation>
    </message>
    <message>
        <source>{} has no way to the rest of the fabric.</source>
        <translation>{} 没有通往网络其余部分的路径。</translation>
    </message>
    <message>
        <source>Switches in its part of the fabric: {}.</source>
        <translation>它所在部分的交换机：{}。</translation>
    </message>
    <message>
        <source>Like switches that have {}: {} of {}.</source>
        <translation>有 {0} 条的同类交换机：{2} 台中的 {1} 台。</translation>
    </message>
    <message>
        <source>No like switch has {}, but their cabling has places for that many.</source>
        <translation>同类交换机都没有 {} 条，但其布线留有这么多位置。</translation>
    </message>
    <message>
        <source>Its ports that are down where uplinks belong: {}.</source>
        <translation>其应接上行链路却已断开的端口：{}。</translation>
    </message>
    <message>
        <source>A switch seems to be missing at {}.</source>
        <translation>{} 处似乎缺少一台交换机。</translation>
    </message>
    <message>
        <source>The same ports are down on every switch above its place, between those of other switches: {}.</source>
        <translation>在其位置上层的每台交换机上，夹在其他交换机端口之间的相同端口均已断开：{}。</translation>
    </message>
    <message>
        <source>Check the power and the cables of the switch that these ports lead to.</source>
        <translation>请检查这些端口所通往的交换机的电源和线缆。</translation>
    </message>
    <message>
        <source>Did not answer</source>
        <translation>未应答</translation>
    </message>
    <message>
        <source>the device behind {}</source>
        <translation>{} 对端的设备</translation>
    </message>
    <message>
        <source>the old fabric</source>
        <translation>旧网络</translation>
    </message>
    <message>
        <source>the new fabric</source>
        <translation>新网络</translation>
    </message>
    <message>
        <source>The comparison is incomplete: {} is seen from {}, whose link is down.</source>
        <translation>比较不完整：{} 是从 {} 观察的，而其链路已断开。</translation>
    </message>
    <message>
        <source>The comparison is incomplete: the file of {} could not be read in full.</source>
        <translation>比较不完整：{} 的文件未能完整读取。</translation>
    </message>
    <message>
        <source>The comparison is incomplete: only a part of {} is in sight. That part is unchanged.</source>
        <translation>比较不完整：只能看到 {} 的一部分。该部分没有变化。</translation>
    </message>
    <message>
        <source>Nothing was accepted. {}</source>
        <translation>未接受任何内容。{}</translation>
    </message>
    <message>
        <source>Port: {}/{} (absent)</source>
        <translation>端口：{}/{}（缺失）</translation>
    </message>
    <message>
        <source>Errors: {}, warnings: {}, notes: {}.</source>
        <translation>错误：{}，警告：{}，提示：{}。</translation>
    </message>
    <message>
        <source>{} of {} ports answered.</source>
        <translation>{1} 个端口中有 {0} 个应答。</translation>
    </message>
    <message>
        <source>Watched for {}.</source>
        <translation>已观察 {}。</translation>
    </message>
    <message>
        <source>This is a first look, so what was already missing may not show.</source>
        <translation>这是首次查看，此前已缺失的部分可能无法显示。</translation>
    </message>
    <message>
        <source>No fabric is in sight: contact with it is lost.</source>
        <translation>看不到网络：已失去联系。</translation>
    </message>
    <message>
        <source>No fabric is in sight: this host&apos;s own link is down.</source>
        <translation>看不到网络：本主机自身的链路已断开。</translation>
    </message>
    <message>
        <source>No fabric is in sight: there is no link between two known nodes.</source>
        <translation>看不到网络：已知节点之间没有任何链路。</translation>
    </message>
    <message>
        <source>No fabric is in sight: no other node answers.</source>
        <translation>看不到网络：没有其他节点应答。</translation>
    </message>
    <message>
        <source>Lines of the file that could not be read: {}.</source>
        <translation>文件中无法读取的行：{}。</translation>
    </message>
    <message>
        <source>Part of the recording is damaged and could not be read.</source>
        <translation>录制文件有一部分已损坏，无法读取。</translation>
    </message>
    <message>
        <source>Only part of the fabric is in view.</source>
        <translation>只能看到网络的一部分。</translation>
    </message>
    <message>
        <source>Links that lead to an unknown device: {}.</source>
        <translation>通往未知设备的链路：{}。</translation>
    </message>
    <message>
        <source>There are no counters, so only the links were checked.</source>
        <translation>没有计数器，因此只检查了链路。</translation>
    </message>
    <message>
        <source>Linked ports that were not read: {}.</source>
        <translation>已连接但未读取的端口：{}。</translation>
    </message>
    <message>
        <source>One sweep shows totals, not their growth.</source>
        <translation>单次扫描只能显示总量，不能显示增长。</translation>
    </message>
    <message>
        <source>A dump shows totals, and their growth for only a moment.</source>
        <translation>转储文件显示的是总量，以及仅一瞬间的增长。</translation>
    </message>
    <message>
        <source>The watch is too short to rule out slow errors, flaps and congestion, which takes {} and {} sweeps.</source>
        <translation>观察时间太短，无法排除缓慢增长的错误、抖动和拥塞；这需要 {} 和 {} 次扫描。</translation>
    </message>
    <message>
        <source>Notes that need a longer watch: {}.</source>
        <translation>需要更长时间观察的提示：{}。</translation>
    </message>
    <message>
        <source>The driver of {} port {} refuses SMPs. On a virtual function that is usual: discover through the subnet administrator instead. Otherwise the port may be protected by an M_Key: give the key file.</source>
        <translation>{} 端口 {} 的驱动程序拒绝 SMP。这在虚拟功能上很常见：请改为通过子网管理员发现拓扑。否则该端口可能受 M_Key 保护：请提供密钥文件。</translation>
    </message>
    <message>
        <source>{} can no longer be reached, since the switches on the way to it have gone.</source>
        <translation>通往 {} 的交换机已消失，因此无法再访问它。</translation>
    </message>
    <message>
        <source>The clock was set by {}.</source>
        <translation>时钟被调整了 {}。</translation>
    </message>
    <message>
        <source>The disk could not keep up, so the recording has a gap. Sweeps left out: {}.</source>
        <translation>磁盘写入跟不上，因此录制中有缺口。遗漏的扫描：{}。</translation>
    </message>
    <message>
        <source>The fabric was accepted as it is.</source>
        <translation>已接受网络的当前状态。</translation>
    </message>
    <message>
        <source>The change at {} was accepted.</source>
        <translation>已接受 {} 处的变化。</translation>
    </message>
    <message>
        <source>the 64-bit {} of {} is unreliable and is not used: no link can have counted {}</source>
        <translation>{1} 的 64 位 {0} 不可靠，未予采用：任何链路都不可能计得 {2}</translation>
    </message>
    <message>
        <source>the section that ends here has no start, and is left out</source>
        <translation>在此结束的节没有开头，已略去</translation>
    </message>
    <message>
        <source>the file ends before its INDEX_TABLE, so it is incomplete</source>
        <translation>文件在 INDEX_TABLE 之前结束，因此不完整</translation>
    </message>
    <message>
        <source>the section {} is missing or empty, so the file is incomplete</source>
        <translation>{} 节缺失或为空，因此文件不完整</translation>
    </message>
    <message>
        <source>skipped, as it describes no node or link: {}</source>
        <translation>未描述任何节点或链路，已跳过：{}</translation>
    </message>
    <message>
        <source>{} (likewise line {} and {} more)</source>
        <translation>{}（第 {} 行及另外 {} 行同样如此）</translation>
    </message>
    <message>
        <source>{} (likewise line {})</source>
        <translation>{}（第 {} 行同样如此）</translation>
    </message>
    <message>
        <source>the device behind port {} of {} did not answer ibnetdiscover</source>
        <translation>{1} 端口 {0} 对端的设备未应答 ibnetdiscover</translation>
    </message>
    <message>
        <source>{} has no record of its own, so the file is incomplete</source>
        <translation>{} 没有自己的记录，因此文件不完整</translation>
    </message>
    <message>
        <source>the record of {} lacks links, so the file is incomplete</source>
        <translation>{} 的记录缺少链路，因此文件不完整</translation>
    </message>
    <message>
        <source>port {} of {} has no line of its own, so the file is incomplete</source>
        <translation>{1} 的端口 {0} 没有自己的行，因此文件不完整</translation>
    </message>
    <message>
        <source>link down</source>
        <translation>链路已断开</translation>
    </message>
    <message>
        <source>widths differ</source>
        <translation>位宽不一致</translation>
    </message>
    <message>
        <source>LID unknown</source>
        <translation>LID 未知</translation>
    </message>
    <message>
        <source>The disk cannot keep up. Sweeps are left out of the recording until it has caught up.</source>
        <translation>磁盘写入跟不上。在它赶上之前，扫描不会写入录制文件。</translation>
    </message>
    <message>
        <source>Recording to {}.</source>
        <translation>正在录制到 {}。</translation>
    </message>
    <message>
        <source>Another program has locked {0}. Until it lets go, samples are saved in {0}-pending, which belongs to the recording.</source>
        <translation>另一个程序锁定了 {0}。在其释放之前，样本将保存在 {0}-pending 中，该文件属于此录制。</translation>
    </message>
    <message>
        <source>The disk fell so far behind that the recording has stopped. What it holds can be opened.</source>
        <translation>磁盘写入落后太多，录制已停止。已录制的内容可以打开。</translation>
    </message>
    <message>
        <source>A record of the fabric&apos;s state in {} is damaged.</source>
        <translation>{} 中有一条网络状态记录已损坏。</translation>
    </message>
    <message>
        <source>Cannot open {}: its kernel module is not loaded. Run modprobe ib_umad.</source>
        <translation>无法打开 {}：其内核模块未加载。请运行 modprobe ib_umad。</translation>
    </message>
    <message>
        <source>Cannot open {}: the kernel has no management device for it in {}.</source>
        <translation>无法打开 {}：内核在 {} 中没有它的管理设备。</translation>
    </message>
    <message>
        <source>Cannot open {}: {} does not exist. In a container, pass that device in.</source>
        <translation>无法打开 {}：{} 不存在。若在容器中，请将该设备传入。</translation>
    </message>
    <message>
        <source>Cannot open {}: its device is {}, and libibumad reaches only the first {}. Choose another port with -C and -P, or install a newer rdma-core.</source>
        <translation>无法打开 {}：其设备为 {}，而 libibumad 只能访问前 {} 个。请用 -C 和 -P 选择其他端口，或安装更新的 rdma-core。</translation>
    </message>
    <message>
        <source>Cannot open {}: {}.</source>
        <translation>无法打开 {}：{}。</translation>
    </message>
    <message>
        <source>{} is already open, and under ibsim-run a program can open it only once.</source>
        <translation>{} 已打开，而在 ibsim-run 下一个程序只能打开它一次。</translation>
    </message>
    <message>
        <source>{}</source>
        <translation>{}</translation>
    </message>
    <message>
        <source>{} is up but not active, so counters cannot be read. Check that a subnet manager, such as opensm, runs.</source>
        <translation>{} 已连通但未激活，因此无法读取计数器。请检查是否有子网管理器（如 opensm）在运行。</translation>
    </message>
    <message>
        <source>unreliable</source>
        <translation>不可靠</translation>
    </message>
    <message>
        <source>damaged</source>
        <translation>已损坏</translation>
    </message>
    <message>
        <source>Baseline for {}</source>
        <translation>{} 的基线</translation>
    </message>
    <message>
        <source>Nothing was accepted, since the fabric is not in sight.</source>
        <translation>看不到网络，因此未接受任何内容。</translation>
    </message>
    <message>
        <source>The acceptance could not be saved. {}</source>
        <translation>无法保存此次接受。{}</translation>
    </message>
    <message>
        <source>What the fabric should be could not be recalled. {}</source>
        <translation>无法读回网络的应有状态。{}</translation>
    </message>
    <message>
        <source>The fabric cannot be remembered for later runs. {}</source>
        <translation>无法为以后的运行记住此网络。{}</translation>
    </message>
    <message>
        <source>Where the expected fabric is kept (default: ~/.local/state/ibscope)</source>
        <translation>保存网络应有状态的位置（默认：</translation>
    </message>
    <message>
        <source>--state is for an adapter or an agent, but the source is {}.</source>
        <translation>--state 用于适配器或代理，但数据源是 {}。</translation>
    </message>
    <message>
        <source>{} was written by a newer ibscope.</source>
        <translation>{} 由更新版本的 ibscope 写入。</translation>
    </message>
    <message>
        <source>{} is damaged. Restore it or delete it.</source>
        <translation>{} 已损坏。请恢复或删除它。</translation>
    </message>
    <message>
        <source>Another program keeps {} locked.</source>
        <translation>另一个程序一直锁定着 {}。</translation>
    </message>
    <message>
        <source>The fabric cannot be remembered, since HOME is not set. Name a folder with --state.</source>
        <translation>未设置 HOME，因此无法记住此网络。请用 --state 指定文件夹。</translation>
    </message>
    <message>
        <source>Names not in the fabric: {}, the first being {}.</source>
        <translation>网络中不存在的名称：{} 个，第一个是 {}。</translation>
    </message>
    <message>
        <source>The threshold on {} was not checked, since no port has a value.</source>
        <translation>没有端口有值，因此未检查 {} 的阈值。</translation>
    </message>
    <message>
        <source>Look whether the devices support it.</source>
        <translation>请查看设备是否支持它。</translation>
    </message>
    <message>
        <source>The threshold on {} was not checked on every port, since some have no value.</source>
        <translation>部分端口没有值，因此未在所有端口上检查 {} 的阈值。</translation>
    </message>
    <message>
        <source>Watch for longer, or look whether the devices answer.</source>
        <translation>请延长观察时间，或查看设备是否应答。</translation>
    </message>
    <message>
        <source>{} has been below {} at {}.</source>
        <translation>{2} 的 {0} 曾低于 {1}。</translation>
    </message>
    <message>
        <source>{} has been above {} at {}.</source>
        <translation>{2} 的 {0} 曾高于 {1}。</translation>
    </message>
    <message>
        <source>This threshold is from your thresholds file.</source>
        <translation>此阈值来自您的阈值文件。</translation>
    </message>
    <message>
        <source>{} reached {}.</source>
        <translation>{} 达到了 {}。</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not a metric. Spell it as the column of an export.</source>
        <translation>“{}”不是指标。请按导出文件的列名书写。</translation>
    </message>
    <message>
        <source>A congestion log cannot have a threshold, since reading it clears its count of events.</source>
        <translation>拥塞日志不能设置阈值，因为读取会清除其事件计数。</translation>
    </message>
    <message>
        <source>expected a number after {}, such as wait_share&gt;0.2.</source>
        <translation>{} 之后应为数字，例如 wait_share&gt;0.2。</translation>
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
        <translation>负载、等待和错误</translation>
    </message>
    <message>
        <source>Error counters</source>
        <translation>错误计数器</translation>
    </message>
    <message>
        <source>Traffic counters</source>
        <translation>流量计数器</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>Data sent, as a share of the link&apos;s payload rate.</source>
        <translation>发送的数据占链路有效速率的比例。</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>接收</translation>
    </message>
    <message>
        <source>Data received, as a share of the link&apos;s payload rate.</source>
        <translation>接收的数据占链路有效速率的比例。</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>The share of the link lost to waiting for credits, estimated from PortXmitWait. A lower bound where the length of the device&apos;s tick is not known.</source>
        <translation>因等待信用而损失的链路比例，由 PortXmitWait 估算。设备的 tick 长度未知时为下限。</translation>
    </message>
    <message>
        <source>Error rate</source>
        <translation>错误率</translation>
    </message>
    <message>
        <source>The growth of all error counters in a second.</source>
        <translation>所有错误计数器每秒的增长量。</translation>
    </message>
    <message>
        <source>New errors</source>
        <translation>新增错误</translation>
    </message>
    <message>
        <source>The growth of all error counters since the baseline.</source>
        <translation>所有错误计数器自基线起的增量。</translation>
    </message>
    <message>
        <source>The sum over all lanes or service levels.</source>
        <translation>所有通道或服务级别的总和。</translation>
    </message>
    <message>
        <source>&lt;{:.1f}%</source>
        <translation>&lt;{:.1f}%</translation>
    </message>
    <message>
        <source>{}%</source>
        <translation>{}%</translation>
    </message>
    <message>
        <source>{} is changing on many devices. The further changes of this round are not listed.</source>
        <translation>许多设备上的 {} 正在变化。本轮的其余变化不再列出。</translation>
    </message>
    <message>
        <source>{} and other devices of its model ignore queries that may need a {}. A wrong key raises traps, so the rest are not asked for a day, or until you give other keys.</source>
        <translation>{} 及同型号的其他设备不理会可能需要 {} 的查询。错误的密钥会触发 trap，因此一天之内不再查询其余设备，除非您提供其他密钥。</translation>
    </message>
    <message>
        <source>{} has no value over time.</source>
        <translation>{} 没有随时间变化的值。</translation>
    </message>
    <message>
        <source>That takes too much memory.</source>
        <translation>这需要的内存过多。</translation>
    </message>
    <message>
        <source>That part of the recording is damaged.</source>
        <translation>录制文件的这一部分已损坏。</translation>
    </message>
    <message>
        <source>A part of {} unpacks to more than the limit of {} MiB for a recording of its size on this computer, and is left out.</source>
        <translation>{} 的一部分解压后超过了本机对此大小录制文件的 {} MiB 限制，已略去。</translation>
    </message>
    <message>
        <source>The recording holds no fabric yet.</source>
        <translation>录制文件中还没有网络。</translation>
    </message>
    <message>
        <source>Do not read congestion settings, FEC and the like from every device in the background</source>
        <translation>不在后台从每台设备读取拥塞设置、FEC 等</translation>
    </message>
    <message>
        <source>not polled</source>
        <translation>未轮询</translation>
    </message>
    <message>
        <source>lower bound</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>{} holds no samples.</source>
        <translation>{} 不含样本。</translation>
    </message>
    <message>
        <source>not in this fabric</source>
        <translation>不在此网络中</translation>
    </message>
    <message>
        <source>waiting for the fabric</source>
        <translation>正在等待网络数据</translation>
    </message>
    <message>
        <source>{}, before</source>
        <translation>{}，之前</translation>
    </message>
    <message>
        <source>{}, {} earlier</source>
        <translation>{}，{} 前</translation>
    </message>
    <message>
        <source>{}, {} later</source>
        <translation>{}，{} 后</translation>
    </message>
    <message>
        <source>{}, after</source>
        <translation>{}，之后</translation>
    </message>
    <message>
        <source>{} in {}</source>
        <translation>{1} 中的 {0}</translation>
    </message>
    <message>
        <source>opening the recording</source>
        <translation>正在打开录制文件</translation>
    </message>
    <message>
        <source>not in this recording</source>
        <translation>不在此录制文件中</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>p95</source>
        <translation>p95</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>累计</translation>
    </message>
    <message>
        <source>First</source>
        <translation>最初</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>最后</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>变化次数</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Covers</source>
        <translation>覆盖时段</translation>
    </message>
    <message>
        <source>{} from {}</source>
        <translation>自 {1} 起 {0}</translation>
    </message>
    <message>
        <source>nothing in this range</source>
        <translation>此范围内无数据</translation>
    </message>
    <message>
        <source>Counter or property</source>
        <translation>计数器或属性</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Enabled up to</source>
        <translation>最高启用</translation>
    </message>
    <message>
        <source>Reed-Solomon FEC</source>
        <translation>Reed-Solomon FEC</translation>
    </message>
    <message>
        <source>Device ID</source>
        <translation>设备 ID</translation>
    </message>
    <message>
        <source>Congestion control</source>
        <translation>拥塞控制</translation>
    </message>
    <message>
        <source>not read by then</source>
        <translation>当时尚未读取</translation>
    </message>
    <message>
        <source>In the victim mask</source>
        <translation>在受害端口掩码中</translation>
    </message>
    <message>
        <source>In the credit mask</source>
        <translation>在信用掩码中</translation>
    </message>
    <message>
        <source>Delay table entry {}</source>
        <translation>延迟表项 {}</translation>
    </message>
    <message>
        <source>The commonest of those read</source>
        <translation>已读取设备中最常见的</translation>
    </message>
    <message>
        <source>The usual ones</source>
        <translation>常见设置</translation>
    </message>
    <message>
        <source>{}, and {} more</source>
        <translation>{}，另有 {} 项</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>交换机</translation>
    </message>
    <message>
        <source>Adapter ports</source>
        <translation>网卡端口</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>拥塞控制</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Such as</source>
        <translation>例如</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Usually</source>
        <translation>常见值</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>本组值</translation>
    </message>
    <message>
        <source>The first {} devices; Export has all</source>
        <translation>前 {} 台设备；导出可得到全部</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Packet size</source>
        <translation>包大小</translation>
    </message>
    <message>
        <source>Marking rate</source>
        <translation>标记率</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>uncertain</source>
        <translation>不确定</translation>
    </message>
    <message>
        <source>not marked valid</source>
        <translation>未标为有效</translation>
    </message>
    <message>
        <source>SL</source>
        <translation>SL</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>定时器</translation>
    </message>
    <message>
        <source>Increase</source>
        <translation>增量</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>触发阈值</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>移位</translation>
    </message>
    <message>
        <source>Multiplier</source>
        <translation>乘数</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>距今</translation>
    </message>
    <message>
        <source>From</source>
        <translation>源</translation>
    </message>
    <message>
        <source>To</source>
        <translation>目的</translation>
    </message>
    <message>
        <source>From LID</source>
        <translation>源 LID</translation>
    </message>
    <message>
        <source>To LID</source>
        <translation>目的 LID</translation>
    </message>
    <message>
        <source>Local QP</source>
        <translation>本地 QP</translation>
    </message>
    <message>
        <source>Remote QP</source>
        <translation>远端 QP</translation>
    </message>
    <message>
        <source>Service type</source>
        <translation>服务类型</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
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
        <translation>聚合节点</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>交换机</translation>
    </message>
    <message>
        <source>Router</source>
        <translation>路由器</translation>
    </message>
    <message>
        <source>Host adapter</source>
        <translation>主机网卡</translation>
    </message>
    <message>
        <source>port down</source>
        <translation>端口已断开</translation>
    </message>
    <message>
        <source>read {} earlier</source>
        <translation>{} 前读取</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>换算值</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Since baseline</source>
        <translation>自基线起</translation>
    </message>
    <message>
        <source>Port {}</source>
        <translation>端口 {}</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>This end</source>
        <translation>本端</translation>
    </message>
    <message>
        <source>Peer</source>
        <translation>对端</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Node GUID</source>
        <translation>节点 GUID</translation>
    </message>
    <message>
        <source>{}, claimed by another device too</source>
        <translation>{}，另一设备也在使用</translation>
    </message>
    <message>
        <source>System image GUID</source>
        <translation>系统映像 GUID</translation>
    </message>
    <message>
        <source>Vendor ID</source>
        <translation>厂商 ID</translation>
    </message>
    <message>
        <source>Port GUID</source>
        <translation>端口 GUID</translation>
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
        <translation>能力掩码</translation>
    </message>
    <message>
        <source>Counter capabilities</source>
        <translation>计数器能力</translation>
    </message>
    <message>
        <source>Further counter capabilities</source>
        <translation>其他计数器能力</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Physical state</source>
        <translation>物理状态</translation>
    </message>
    <message>
        <source>Active width and speed</source>
        <translation>当前宽度和速度</translation>
    </message>
    <message>
        <source>Best enabled</source>
        <translation>最高启用</translation>
    </message>
    <message>
        <source>Payload rate</source>
        <translation>有效速率</translation>
    </message>
    <message>
        <source>{} Gb/s</source>
        <translation>{} Gb/s</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变更</translation>
    </message>
    <message>
        <source>What</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>{} saturated</source>
        <translation>{} 个已饱和</translation>
    </message>
    <message>
        <source>{} without a reply</source>
        <translation>{} 个无响应</translation>
    </message>
    <message>
        <source>{} unsupported</source>
        <translation>{} 个不支持</translation>
    </message>
    <message>
        <source>{} unreliable or damaged</source>
        <translation>{} 个不可靠或已损坏</translation>
    </message>
    <message>
        <source>{} whose widths differ</source>
        <translation>{} 个两种位宽不一致</translation>
    </message>
    <message>
        <source>{} of {}</source>
        <translation>{} / {}</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>Device&apos;s sum at {}</source>
        <translation>设备合计（{}）</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Ticks</source>
        <translation>tick 数</translation>
    </message>
    <message>
        <source>Estimated loss</source>
        <translation>估算损失</translation>
    </message>
    <message>
        <source>Hop</source>
        <translation>跳</translation>
    </message>
    <message>
        <source>Leaves by</source>
        <translation>出端口</translation>
    </message>
    <message>
        <source>Arrives at</source>
        <translation>入端口</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>链路</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>负载</translation>
    </message>
    <message>
        <source>Wait ticks</source>
        <translation>等待 tick 数</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Busiest ports</source>
        <translation>最繁忙的端口</translation>
    </message>
    <message>
        <source>Most stalled ports</source>
        <translation>阻塞最严重的端口</translation>
    </message>
    <message>
        <source>In words</source>
        <translation>含义</translation>
    </message>
    <message>
        <source>Adapter</source>
        <translation>网卡</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>已激活</translation>
    </message>
    <message>
        <source>Up, but no subnet manager has set it up</source>
        <translation>已连通，但尚未由子网管理器配置</translation>
    </message>
    <message>
        <source>Down: check the cable</source>
        <translation>已断开：请检查线缆</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>--attach takes one folder, and no other option.</source>
        <translation>--attach 只接受一个文件夹，不能带其他选项。</translation>
    </message>
    <message>
        <source>You may not use the collector of {0}. Ask to be put in the group that &quot;ls -ld {0}&quot; shows, and log in again.</source>
        <translation>您无权使用 {0} 的采集器。请申请加入 &quot;ls -ld {0}&quot; 显示的用户组，然后重新登录。</translation>
    </message>
    <message>
        <source>No collector is running in {}. Start it, or read its archive there with --open.</source>
        <translation>{} 中没有正在运行的采集器。请启动它，或用 --open 读取那里的归档。</translation>
    </message>
    <message>
        <source>Cannot reach the collector of {}: {}.</source>
        <translation>无法连接 {} 的采集器：{}。</translation>
    </message>
    <message>
        <source>The socket in {} does not answer as a collector does.</source>
        <translation>{} 中的套接字的应答不像采集器。</translation>
    </message>
    <message>
        <source>squeue printed a job that cannot be read: {}</source>
        <translation>squeue 输出了无法解析的作业：{}</translation>
    </message>
    <message>
        <source>squeue gave no answer. {}</source>
        <translation>squeue 没有应答。{}</translation>
    </message>
    <message>
        <source>squeue failed: {}</source>
        <translation>squeue 失败：{}</translation>
    </message>
    <message>
        <source>squeue did not print the format that it was asked for.</source>
        <translation>squeue 未按要求的格式输出。</translation>
    </message>
    <message>
        <source>Cannot run {}: {}.</source>
        <translation>无法运行 {}：{}。</translation>
    </message>
    <message>
        <source>{} printed more than {} bytes, and was stopped.</source>
        <translation>{} 的输出超过 {} 字节，已被终止。</translation>
    </message>
    <message>
        <source>{} was stopped.</source>
        <translation>{} 已被终止。</translation>
    </message>
    <message>
        <source>{} took more than {} s, and was stopped.</source>
        <translation>{} 耗时超过 {} 秒，已被终止。</translation>
    </message>
    <message>
        <source>Jobs that may be filling the link: {}.</source>
        <translation>可能占满该链路的作业：{}。</translation>
    </message>
    <message>
        <source>Jobs at the root: {}.</source>
        <translation>位于根源的作业：{}。</translation>
    </message>
    <message>
        <source>Jobs among the victims: {}.</source>
        <translation>受影响的作业：{}。</translation>
    </message>
    <message>
        <source>The cables of {} and {} are crossed.</source>
        <translation>{} 和 {} 的线缆接反了。</translation>
    </message>
    <message>
        <source>Swap the two cables at one end.</source>
        <translation>请在一端对调这两根线缆。</translation>
    </message>
    <message>
        <source>Cabled to the wrong leaf: {}.</source>
        <translation>接到了错误的 Leaf 交换机：{}。</translation>
    </message>
    <message>
        <source>Move each cable to where it belongs.</source>
        <translation>请将每根线缆移到应在的位置。</translation>
    </message>
    <message>
        <source>{} is cabled to {}, and belongs on {}, which is on the rail {}.</source>
        <translation>{} 现接在 {}，应接在 {}，后者属于轨道 {}。</translation>
    </message>
    <message>
        <source>{} has {} of the {} adapters that hosts like it have.</source>
        <translation>{} 有 {} 块网卡，而同类主机有 {} 块。</translation>
    </message>
    <message>
        <source>{} is not in the fabric.</source>
        <translation>{} 不在网络中。</translation>
    </message>
    <message>
        <source>{} is not in the fabric. It belongs on {}, which is down.</source>
        <translation>{} 不在网络中。它应接在 {}，该端口已断开。</translation>
    </message>
    <message>
        <source>Check the cable, and that the host sees the adapter.</source>
        <translation>请检查线缆，并确认主机能识别该网卡。</translation>
    </message>
    <message>
        <source>Hosts with fewer adapters than most hosts of like name: {}.</source>
        <translation>网卡数少于多数名称相近主机的主机：{}。</translation>
    </message>
    <message>
        <source>They are {}.</source>
        <translation>它们是 {}。</translation>
    </message>
    <message>
        <source>If they should have more, check their cables and adapters.</source>
        <translation>如果它们应有更多网卡，请检查其线缆和网卡。</translation>
    </message>
    <message>
        <source>Adapters that have a factory name: {}.</source>
        <translation>使用出厂名称的网卡：{}。</translation>
    </message>
    <message>
        <source>Start rdma-ndd on their hosts, or name them in a node name map.</source>
        <translation>请在其主机上启动 rdma-ndd，或在节点名称映射文件中为其命名。</translation>
    </message>
    <message>
        <source>Host names that are a default, or that several hosts share: {}.</source>
        <translation>属于默认值或被多台主机共用的主机名：{}。</translation>
    </message>
    <message>
        <source>Give each host its own name, and restart rdma-ndd there.</source>
        <translation>请为每台主机取唯一的名称，并在其上重启 rdma-ndd。</translation>
    </message>
    <message>
        <source>They are cabled to {}.</source>
        <translation>它们接在 {}。</translation>
    </message>
    <message>
        <source>Give these adapters the algorithm, the parameters and the firmware of the others.</source>
        <translation>请让这些网卡使用与其他网卡相同的算法、参数和固件。</translation>
    </message>
    <message>
        <source>Links that are slower than both of their devices can run: {}.</source>
        <translation>速率低于两端设备能力的链路：{}。</translation>
    </message>
    <message>
        <source>At {} where {} is possible: {}.</source>
        <translation>以 {} 运行但可达 {}：{}。</translation>
    </message>
    <message>
        <source>Nothing, if their cables or adapters were bought for that speed.</source>
        <translation>如果其线缆或网卡本就是按该速率采购的，则无需处理。</translation>
    </message>
    <message>
        <source>The ports that are down where uplinks belong: {}.</source>
        <translation>应接上行链路但已断开的端口：{}。</translation>
    </message>
    <message>
        <source>A cable from port {} belongs on {}.</source>
        <translation>端口 {} 的线缆应接到 {}。</translation>
    </message>
    <message>
        <source>Check the power and the cables of the missing switch.</source>
        <translation>请检查缺失交换机的电源和线缆。</translation>
    </message>
    <message>
        <source>The leaf of rail {} beside {} seems to be missing.</source>
        <translation>轨道 {} 的 Leaf 交换机（在 {} 旁）似乎缺失。</translation>
    </message>
    <message>
        <source>{} named hosts lack that rail: {}.</source>
        <translation>{} 台已命名主机缺少该轨道：{}。</translation>
    </message>
    <message>
        <source>{} with factory names</source>
        <translation>{} 台使用出厂名称</translation>
    </message>
    <message>
        <source>These hosts of its pod lack it too: {}.</source>
        <translation>同一 Pod 的这些主机也缺少它：{}。</translation>
    </message>
    <message>
        <source>No jobs were recorded. That takes Slurm&apos;s squeue on the host that polls the fabric.</source>
        <translation>未记录任何作业。轮询网络的主机上需要有 Slurm 的 squeue。</translation>
    </message>
    <message>
        <source>There is no job {} in the history.</source>
        <translation>历史记录中没有作业 {}。</translation>
    </message>
    <message>
        <source>Last seen: {}</source>
        <translation>最后出现：{}</translation>
    </message>
    <message>
        <source>Ports with most errors</source>
        <translation>错误最多的端口</translation>
    </message>
    <message>
        <source>From {} to {}.</source>
        <translation>从 {} 到 {}。</translation>
    </message>
    <message>
        <source>What lies behind this port is not known, so disabling it may cut something off.</source>
        <translation>此端口后面的设备未知，禁用它可能会切断某些设备。</translation>
    </message>
    <message>
        <source>Disabling this port cuts off {}.</source>
        <translation>禁用此端口会切断 {}。</translation>
    </message>
    <message>
        <source>{} It cannot be enabled again from the host that the fabric is seen from.</source>
        <translation>{} 之后无法从观察网络的这台主机重新启用它。</translation>
    </message>
    <message>
        <source>There are no counters, so there is no stretch of time to judge.</source>
        <translation>没有计数器，因此没有可判断的时段。</translation>
    </message>
    <message>
        <source>serial {}</source>
        <translation>序列号 {}</translation>
    </message>
    <message>
        <source>Check that the far end is plugged in and powered, then reseat both ends.</source>
        <translation>请确认对端已插好并通电，然后重新插拔两端。</translation>
    </message>
    <message>
        <source>Nothing that was read is beyond a limit.</source>
        <translation>已读取的值均未超限。</translation>
    </message>
    <message>
        <source>Check the airflow at the module. If its neighbours are cooler, replace it.</source>
        <translation>请检查模块处的气流。如果相邻模块温度更低，请更换它。</translation>
    </message>
    <message>
        <source>Clean and reseat both ends. If that does not help, replace the cable.</source>
        <translation>请清洁并重新插拔两端。如仍无效，请更换线缆。</translation>
    </message>
    <message>
        <source>No sweep falls within that time.</source>
        <translation>该时段内没有扫描。</translation>
    </message>
    <message>
        <source>The fabric was not watched for part of that time.</source>
        <translation>该时段的部分时间内未监视网络。</translation>
    </message>
    <message>
        <source>Findings are known only from {} on.</source>
        <translation>只有 {} 之后的诊断结果。</translation>
    </message>
    <message>
        <source>The collector does not know that port or metric, or the query is beyond its limits.</source>
        <translation>采集器不认识该端口或指标，或者查询超出了其限制。</translation>
    </message>
    <message>
        <source>A collector polls the whole fabric, so --shard does not go with --attach.</source>
        <translation>采集器轮询整个网络，因此 --shard 不能与 --attach 同用。</translation>
    </message>
    <message>
        <source>The collector has not found a fabric yet.</source>
        <translation>采集器尚未发现网络。</translation>
    </message>
    <message>
        <source>The collector has no findings for {}.</source>
        <translation>采集器没有 {} 的诊断结果。</translation>
    </message>
    <message>
        <source>The collector&apos;s answer needs a later version of ibscope.</source>
        <translation>采集器的应答需要更新版本的 ibscope。</translation>
    </message>
    <message>
        <source>A reply of the collector is malformed.</source>
        <translation>采集器的应答格式有误。</translation>
    </message>
    <message>
        <source>The connection to the collector has been closed.</source>
        <translation>与采集器的连接已关闭。</translation>
    </message>
    <message>
        <source>Only the collector itself can do that.</source>
        <translation>只有采集器本身能执行该操作。</translation>
    </message>
    <message>
        <source>The fabric has just changed. Try again.</source>
        <translation>网络刚刚发生变化，请重试。</translation>
    </message>
    <message>
        <source>The client does not answer.</source>
        <translation>客户端没有应答。</translation>
    </message>
    <message>
        <source>The collector is version {}, which does not know this request. Upgrade it.</source>
        <translation>采集器版本为 {}，不支持此请求。请升级。</translation>
    </message>
    <message>
        <source>The collector is busy with your other requests.</source>
        <translation>采集器正忙于处理您的其他请求。</translation>
    </message>
    <message>
        <source>The collector now has another archive. Attach to it anew.</source>
        <translation>采集器已换用另一个归档，请重新连接。</translation>
    </message>
    <message>
        <source>The client uses the id of a request twice.</source>
        <translation>客户端重复使用了请求 ID。</translation>
    </message>
    <message>
        <source>The client follows the updates already.</source>
        <translation>客户端已在接收更新。</translation>
    </message>
    <message>
        <source>An agent cannot be given a folder with a quote, a backslash or &quot;!&quot; in its name: {}</source>
        <translation>不能向代理传递名称中含引号、反斜杠或 &quot;!&quot; 的文件夹：{}</translation>
    </message>
    <message>
        <source>The collector of {} does not answer.</source>
        <translation>{} 的采集器没有应答。</translation>
    </message>
    <message>
        <source>The collector of {} is version {}, and this is version {}. Upgrade the older one.</source>
        <translation>{} 的采集器版本为 {}，本程序版本为 {}。请升级较旧的一方。</translation>
    </message>
    <message>
        <source>The collector of {} has closed the connection.</source>
        <translation>{} 的采集器已关闭连接。</translation>
    </message>
    <message>
        <source>The collector of {} sent something it should not have. {}</source>
        <translation>{} 的采集器发送了不应发送的内容。{}</translation>
    </message>
    <message>
        <source>Raw BER</source>
        <translation>原始误码率</translation>
    </message>
    <message>
        <source>The share of received bits that were wrong before error correction. It is normal for it to be far above the effective BER.</source>
        <translation>纠错前接收比特中出错的比例。它远高于有效误码率属于正常现象。</translation>
    </message>
    <message>
        <source>Effective BER</source>
        <translation>有效误码率</translation>
    </message>
    <message>
        <source>Errors left after error correction, for each received bit.</source>
        <translation>纠错后每个接收比特残留的错误数。</translation>
    </message>
    <message>
        <source>Symbol BER</source>
        <translation>符号误码率</translation>
    </message>
    <message>
        <source>Errors left after correction and retransmission, for each received bit.</source>
        <translation>纠错和重传后每个接收比特残留的错误数。</translation>
    </message>
    <message>
        <source>What an NVIDIA device says of itself.</source>
        <translation>NVIDIA 设备报告的自身信息。</translation>
    </message>
    <message>
        <source>The time since the device last started.</source>
        <translation>设备自上次启动以来的时间。</translation>
    </message>
    <message>
        <source>Whether the device lets its registers be read in-band.</source>
        <translation>设备是否允许带内读取其寄存器。</translation>
    </message>
    <message>
        <source>The sensor in a switch&apos;s or adapter&apos;s chip.</source>
        <translation>交换机或网卡芯片中的传感器。</translation>
    </message>
    <message>
        <source>The chip&apos;s temperature.</source>
        <translation>芯片温度。</translation>
    </message>
    <message>
        <source>The highest temperature that the chip has noted.</source>
        <translation>芯片记录到的最高温度。</translation>
    </message>
    <message>
        <source>The temperature above which the chip warns.</source>
        <translation>芯片发出警告的温度上限。</translation>
    </message>
    <message>
        <source>A switch&apos;s fans.</source>
        <translation>交换机的风扇。</translation>
    </message>
    <message>
        <source>The fans that turn too slowly.</source>
        <translation>转速过低的风扇。</translation>
    </message>
    <message>
        <source>The fans that turn too fast.</source>
        <translation>转速过高的风扇。</translation>
    </message>
    <message>
        <source>The speed of the slowest fan.</source>
        <translation>最慢风扇的转速。</translation>
    </message>
    <message>
        <source>The speed of one fan.</source>
        <translation>单个风扇的转速。</translation>
    </message>
    <message>
        <source>The module&apos;s own upper limit.</source>
        <translation>模块自身的上限。</translation>
    </message>
    <message>
        <source>The module&apos;s own lower limit.</source>
        <translation>模块自身的下限。</translation>
    </message>
    <message>
        <source>The value above which the module warns.</source>
        <translation>高于此值时模块发出警告。</translation>
    </message>
    <message>
        <source>The value below which the module warns.</source>
        <translation>低于此值时模块发出警告。</translation>
    </message>
    <message>
        <source>The transceiver or cable end in a port, with the port&apos;s own lanes.</source>
        <translation>端口中的光模块或线缆端，以及该端口自己的通道。</translation>
    </message>
    <message>
        <source>What is plugged in, if anything.</source>
        <translation>插入了什么（如果有）。</translation>
    </message>
    <message>
        <source>The form of the plug.</source>
        <translation>插头的封装形式。</translation>
    </message>
    <message>
        <source>The state of a CMIS module.</source>
        <translation>CMIS 模块的状态。</translation>
    </message>
    <message>
        <source>The wavelength of the light.</source>
        <translation>光的波长。</translation>
    </message>
    <message>
        <source>The module&apos;s temperature.</source>
        <translation>模块温度。</translation>
    </message>
    <message>
        <source>The module&apos;s supply voltage.</source>
        <translation>模块的供电电压。</translation>
    </message>
    <message>
        <source>The light that a lane receives. None at all shows as -40 dBm.</source>
        <translation>通道接收的光功率。完全无光时显示为 -40 dBm。</translation>
    </message>
    <message>
        <source>The light that a lane sends.</source>
        <translation>通道发送的光功率。</translation>
    </message>
    <message>
        <source>The current through a lane&apos;s laser. It rises as the laser ages.</source>
        <translation>流过通道激光器的电流，随激光器老化而升高。</translation>
    </message>
    <message>
        <source>The bit error rate that the device gives for the time since the clear.</source>
        <translation>设备给出的自清零以来的误码率。</translation>
    </message>
    <message>
        <source>The errors in what a port receives, before and after correction.</source>
        <translation>端口接收数据在纠错前后的错误。</translation>
    </message>
    <message>
        <source>The time since these counters were cleared.</source>
        <translation>这些计数器清零以来的时间。</translation>
    </message>
    <message>
        <source>Bits received, with or without traffic.</source>
        <translation>接收的比特数，无论有无流量。</translation>
    </message>
    <message>
        <source>Errors left after correction and retransmission.</source>
        <translation>纠错和重传后残留的错误。</translation>
    </message>
    <message>
        <source>Bits that error correction put right.</source>
        <translation>纠错已纠正的比特数。</translation>
    </message>
    <message>
        <source>Errors left after correction.</source>
        <translation>纠错后残留的错误。</translation>
    </message>
    <message>
        <source>Bit errors of a lane before correction.</source>
        <translation>单个通道纠错前的误码数。</translation>
    </message>
    <message>
        <source>Received codewords, by how many of their symbols had to be corrected.</source>
        <translation>接收的码字，按需纠正的符号数分类。</translation>
    </message>
    <message>
        <source>The error-correcting code.</source>
        <translation>纠错码。</translation>
    </message>
    <message>
        <source>The codewords in one bin.</source>
        <translation>一个区间内的码字数。</translation>
    </message>
    <message>
        <source>The most wrong symbols that a codeword in this bin has.</source>
        <translation>此区间内的码字最多含有的错误符号数。</translation>
    </message>
    <message>
        <source>What the link sends again because it arrived damaged (PLR).</source>
        <translation>链路因数据损坏而重发的内容 (PLR)。</translation>
    </message>
    <message>
        <source>Codewords received.</source>
        <translation>接收的码字数。</translation>
    </message>
    <message>
        <source>Received codewords that were rejected.</source>
        <translation>被拒绝的接收码字数。</translation>
    </message>
    <message>
        <source>Received codewords beyond correction.</source>
        <translation>无法纠正的接收码字数。</translation>
    </message>
    <message>
        <source>Codewords sent.</source>
        <translation>发送的码字数。</translation>
    </message>
    <message>
        <source>Codewords that were sent again.</source>
        <translation>重发的码字数。</translation>
    </message>
    <message>
        <source>How often a retransmission began.</source>
        <translation>开始重传的次数。</translation>
    </message>
    <message>
        <source>How often the two ends had to synchronize.</source>
        <translation>两端不得不同步的次数。</translation>
    </message>
    <message>
        <source>Why the link last went down.</source>
        <translation>链路上次断开的原因。</translation>
    </message>
    <message>
        <source>The end whose receiver lost the link.</source>
        <translation>接收器丢失链路的那一端。</translation>
    </message>
    <message>
        <source>The reason that this end gives.</source>
        <translation>本端给出的原因。</translation>
    </message>
    <message>
        <source>The reason that the other end gives.</source>
        <translation>对端给出的原因。</translation>
    </message>
    <message>
        <source>The reason, from both ends.</source>
        <translation>综合两端得出的原因。</translation>
    </message>
    <message>
        <source>The device&apos;s own judgement of a link.</source>
        <translation>设备自身对链路的判断。</translation>
    </message>
    <message>
        <source>What is wrong, if anything.</source>
        <translation>存在什么问题（如果有）。</translation>
    </message>
    <message>
        <source>The programmable congestion control of an NVIDIA adapter.</source>
        <translation>NVIDIA 网卡的可编程拥塞控制。</translation>
    </message>
    <message>
        <source>Whether any algorithm is enabled.</source>
        <translation>是否启用了任何算法。</translation>
    </message>
    <message>
        <source>The first slot with an enabled algorithm.</source>
        <translation>第一个启用了算法的槽位。</translation>
    </message>
    <message>
        <source>The number of that algorithm.</source>
        <translation>该算法的编号。</translation>
    </message>
    <message>
        <source>How many parameters the algorithm has.</source>
        <translation>算法的参数个数。</translation>
    </message>
    <message>
        <source>One parameter of the algorithm.</source>
        <translation>算法的一个参数。</translation>
    </message>
    <message>
        <source>How the subnet manager has set up a link.</source>
        <translation>子网管理器对链路的配置。</translation>
    </message>
    <message>
        <source>The largest payload of a packet on this link.</source>
        <translation>此链路上数据包的最大载荷。</translation>
    </message>
    <message>
        <source>The largest payload that the port could take.</source>
        <translation>端口能支持的最大载荷。</translation>
    </message>
    <message>
        <source>The virtual lanes that carry data on this link.</source>
        <translation>此链路上承载数据的虚拟通道。</translation>
    </message>
    <message>
        <source>The virtual lanes that the port has for data.</source>
        <translation>端口可用于数据的虚拟通道。</translation>
    </message>
    <message>
        <source>From 0 to 15. The highest becomes the master.</source>
        <translation>0 到 15，最高者成为主管理器。</translation>
    </message>
    <message>
        <source>Whether the subnet manager is the master.</source>
        <translation>子网管理器是否为主管理器。</translation>
    </message>
    <message>
        <source>The subnet manager that runs on a port.</source>
        <translation>在端口上运行的子网管理器。</translation>
    </message>
    <message>
        <source>never down</source>
        <translation>从未断开</translation>
    </message>
    <message>
        <source>high bit error rate</source>
        <translation>误码率高</translation>
    </message>
    <message>
        <source>lost block lock</source>
        <translation>块锁定丢失</translation>
    </message>
    <message>
        <source>lost lane alignment</source>
        <translation>通道对齐丢失</translation>
    </message>
    <message>
        <source>lost FEC synchronization</source>
        <translation>FEC 同步丢失</translation>
    </message>
    <message>
        <source>lost PLL lock</source>
        <translation>PLL 失锁</translation>
    </message>
    <message>
        <source>retransmission timeout</source>
        <translation>重传超时</translation>
    </message>
    <message>
        <source>heartbeat errors</source>
        <translation>心跳错误</translation>
    </message>
    <message>
        <source>credit watchdog</source>
        <translation>信用看门狗</translation>
    </message>
    <message>
        <source>link integrity threshold</source>
        <translation>链路完整性阈值</translation>
    </message>
    <message>
        <source>buffer overrun</source>
        <translation>缓冲区溢出</translation>
    </message>
    <message>
        <source>out-of-band command</source>
        <translation>带外命令</translation>
    </message>
    <message>
        <source>out-of-band command, at a high bit error rate</source>
        <translation>带外命令（误码率高）</translation>
    </message>
    <message>
        <source>in-band command</source>
        <translation>带内命令</translation>
    </message>
    <message>
        <source>in-band command, at a high bit error rate</source>
        <translation>带内命令（误码率高）</translation>
    </message>
    <message>
        <source>remote fault</source>
        <translation>远端故障</translation>
    </message>
    <message>
        <source>peer retrained</source>
        <translation>对端重新训练</translation>
    </message>
    <message>
        <source>management command</source>
        <translation>管理命令</translation>
    </message>
    <message>
        <source>cable unplugged</source>
        <translation>线缆被拔出</translation>
    </message>
    <message>
        <source>module unreadable</source>
        <translation>模块无法读取</translation>
    </message>
    <message>
        <source>module overheated</source>
        <translation>模块过热</translation>
    </message>
    <message>
        <source>current fault</source>
        <translation>电流故障</translation>
    </message>
    <message>
        <source>over the power budget</source>
        <translation>超出功率预算</translation>
    </message>
    <message>
        <source>fast recovery for raw bit errors</source>
        <translation>因原始误码快速恢复</translation>
    </message>
    <message>
        <source>fast recovery for effective bit errors</source>
        <translation>因有效误码快速恢复</translation>
    </message>
    <message>
        <source>fast recovery for symbol errors</source>
        <translation>因符号错误快速恢复</translation>
    </message>
    <message>
        <source>fast recovery for the credit watchdog</source>
        <translation>因信用看门狗快速恢复</translation>
    </message>
    <message>
        <source>peer went to sleep</source>
        <translation>对端进入休眠</translation>
    </message>
    <message>
        <source>peer was disabled</source>
        <translation>对端被禁用</translation>
    </message>
    <message>
        <source>peer was locked</source>
        <translation>对端被锁定</translation>
    </message>
    <message>
        <source>peer overheated</source>
        <translation>对端过热</translation>
    </message>
    <message>
        <source>peer was forced down</source>
        <translation>对端被强制断开</translation>
    </message>
    <message>
        <source>peer was reset</source>
        <translation>对端被复位</translation>
    </message>
    <message>
        <source>active cable</source>
        <translation>有源线缆</translation>
    </message>
    <message>
        <source>transceiver</source>
        <translation>光模块</translation>
    </message>
    <message>
        <source>copper cable</source>
        <translation>铜缆</translation>
    </message>
    <message>
        <source>unplugged</source>
        <translation>未插入</translation>
    </message>
    <message>
        <source>low power</source>
        <translation>低功耗</translation>
    </message>
    <message>
        <source>powering up</source>
        <translation>正在上电</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>powering down</source>
        <translation>正在下电</translation>
    </message>
    <message>
        <source>fault</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>this end</source>
        <translation>本端</translation>
    </message>
    <message>
        <source>the other end</source>
        <translation>对端</translation>
    </message>
    <message>
        <source>not active</source>
        <translation>未激活</translation>
    </message>
    <message>
        <source>discovering</source>
        <translation>正在发现</translation>
    </message>
    <message>
        <source>standby</source>
        <translation>备用</translation>
    </message>
    <message>
        <source>master</source>
        <translation>主</translation>
    </message>
    <message>
        <source>code {}</source>
        <translation>代码 {}</translation>
    </message>
    <message>
        <source>{}, at the other end</source>
        <translation>{}（对端）</translation>
    </message>
    <message>
        <source>negotiation failed</source>
        <translation>协商失败</translation>
    </message>
    <message>
        <source>training failed</source>
        <translation>训练失败</translation>
    </message>
    <message>
        <source>healthy</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>closed by command</source>
        <translation>被命令关闭</translation>
    </message>
    <message>
        <source>poor signal</source>
        <translation>信号差</translation>
    </message>
    <message>
        <source>no signal</source>
        <translation>无信号</translation>
    </message>
    <message>
        <source>no information</source>
        <translation>无信息</translation>
    </message>
    <message>
        <source>unsupported cable</source>
        <translation>不支持的线缆</translation>
    </message>
    <message>
        <source>The route to {} leaves by {}, of which nothing is known.</source>
        <translation>到 {} 的路由经由 {}，但对其一无所知。</translation>
    </message>
    <message>
        <source>The route at that time is not known: the forwarding tables had not yet been read since the fabric last changed or the watch began.</source>
        <translation>当时的路由未知：自网络上次变化或开始监视以来，尚未读取转发表。</translation>
    </message>
    <message>
        <source>thinned minimum</source>
        <translation>抽稀后的最小值</translation>
    </message>
    <message>
        <source>thinned mean</source>
        <translation>抽稀后的平均值</translation>
    </message>
    <message>
        <source>thinned maximum</source>
        <translation>抽稀后的最大值</translation>
    </message>
    <message>
        <source>thinned</source>
        <translation>已抽稀</translation>
    </message>
    <message>
        <source>the file has no record of a cable</source>
        <translation>文件中没有线缆记录</translation>
    </message>
    <message>
        <source>the file is incomplete, so its last record is left out</source>
        <translation>文件不完整，因此略去最后一条记录</translation>
    </message>
    <message>
        <source>left out, as the dump has no such port</source>
        <translation>已略去，因为转储中没有该端口</translation>
    </message>
    <message>
        <source>the modules were read in another run, {} from the dump&apos;s, and may have changed in between</source>
        <translation>模块是在另一次运行中读取的，与转储相隔 {}，其间可能已有变化</translation>
    </message>
    <message>
        <source>{} lists modules but no fabric. Open the ibdiagnet2.db_csv beside it, and both are read.</source>
        <translation>{} 只列出模块，不含网络。请打开旁边的 ibdiagnet2.db_csv，两者都会被读取。</translation>
    </message>
    <message>
        <source>Another collector is writing to {}.</source>
        <translation>另一个采集器正在写入 {}。</translation>
    </message>
    <message>
        <source>{} Move the archive away to begin a new one; what is intact still opens.</source>
        <translation>{} 请移走该归档以新建一个；完好的部分仍可打开。</translation>
    </message>
    <message>
        <source>The archive holds {}.</source>
        <translation>归档保存有{}。</translation>
    </message>
    <message>
        <source>With {} busy ports, its budget of {} MiB will hold about this much: {}. Older time is kept in coarser steps.</source>
        <translation>有 {} 个繁忙端口时，{} MiB 的配额大约可保存：{}。更早的时间以更粗的步长保存。</translation>
    </message>
    <message>
        <source>{} is the archive of another fabric. Choose another folder, or move that one away.</source>
        <translation>{} 是另一个网络的归档。请选择其他文件夹，或将其移走。</translation>
    </message>
    <message>
        <source>An archive needs a budget of at least {} MiB.</source>
        <translation>归档至少需要 {} MiB 的配额。</translation>
    </message>
    <message>
        <source>The disk cannot keep up. Sweeps are left out of the archive until it has caught up.</source>
        <translation>磁盘写入跟不上。在赶上之前，部分扫描不会写入归档。</translation>
    </message>
    <message>
        <source>{} What the archive holds is safe, and it goes on when it can.</source>
        <translation>{} 归档中已有的内容是安全的，条件恢复后会继续写入。</translation>
    </message>
    <message>
        <source>The archive is over its budget, and holds nothing more that may be thinned. Give it a larger one.</source>
        <translation>归档已超出配额，且没有可再抽稀的内容。请增大配额。</translation>
    </message>
    <message>
        <source>The archive is over its budget, because another program keeps its file locked.</source>
        <translation>归档已超出配额，因为另一个程序锁定了其文件。</translation>
    </message>
    <message>
        <source>The clock was behind the archive, which has a gap for that time.</source>
        <translation>时钟曾落后于归档，这段时间在归档中为空缺。</translation>
    </message>
    <message>
        <source>The collector was not running.</source>
        <translation>采集器未运行。</translation>
    </message>
    <message>
        <source>The clock is behind the archive&apos;s last sweep, so no samples are stored until {}. If that time is wrong, move the archive away to begin a new one.</source>
        <translation>时钟落后于归档的最后一次扫描，因此在 {} 之前不会保存样本。如果该时间有误，请移走归档以新建一个。</translation>
    </message>
    <message>
        <source>The clock was set by {}. The archive has a gap there, and has lost nothing.</source>
        <translation>时钟被调整了 {}。归档在此处有空缺，但没有丢失任何内容。</translation>
    </message>
    <message>
        <source>every sample for {}</source>
        <translation>{} 的全部样本</translation>
    </message>
    <message>
        <source>peaks in steps of {} for {}</source>
        <translation>步长为 {} 的峰值，共 {}</translation>
    </message>
    <message>
        <source>temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>supply voltage</source>
        <translation>供电电压</translation>
    </message>
    <message>
        <source>receive power</source>
        <translation>接收光功率</translation>
    </message>
    <message>
        <source>transmit power</source>
        <translation>发送光功率</translation>
    </message>
    <message>
        <source>laser bias</source>
        <translation>激光器偏置电流</translation>
    </message>
    <message>
        <source>{} of lane {}</source>
        <translation>{}（通道 {}）</translation>
    </message>
    <message>
        <source>{} is {}, and its limit {}</source>
        <translation>{}为 {}，限值为 {}</translation>
    </message>
    <message>
        <source>{} is {}, above its limit of {}</source>
        <translation>{}为 {}，高于限值 {}</translation>
    </message>
    <message>
        <source>{} is {}, below its limit of {}</source>
        <translation>{}为 {}，低于限值 {}</translation>
    </message>
    <message>
        <source>not read</source>
        <translation>未读取</translation>
    </message>
    <message>
        <source>effective BER is {:.1e}, above its limit of {:.0e}</source>
        <translation>有效误码率为 {:.1e}，高于限值 {:.0e}</translation>
    </message>
    <message>
        <source>symbol BER is {:.1e}, above its limit of {:.0e}</source>
        <translation>符号误码率为 {:.1e}，高于限值 {:.0e}</translation>
    </message>
    <message>
        <source>down with a module in it</source>
        <translation>已插模块但链路断开</translation>
    </message>
    <message>
        <source>down with a module in it ({})</source>
        <translation>已插模块但链路断开（{}）</translation>
    </message>
    <message>
        <source>fan {} is too slow</source>
        <translation>风扇 {} 转速过低</translation>
    </message>
    <message>
        <source>fan {} is too fast</source>
        <translation>风扇 {} 转速过高</translation>
    </message>
    <message>
        <source>like devices have the newer firmware {}</source>
        <translation>同类设备使用较新的固件 {}</translation>
    </message>
    <message>
        <source>temperature: {}</source>
        <translation>温度：{}</translation>
    </message>
    <message>
        <source>since the counters were cleared, {}</source>
        <translation>自计数器清零以来，{}</translation>
    </message>
    <message>
        <source>the device says: {}</source>
        <translation>设备报告：{}</translation>
    </message>
    <message>
        <source>module: {}</source>
        <translation>模块：{}</translation>
    </message>
    <message>
        <source>bit errors: {}</source>
        <translation>误码：{}</translation>
    </message>
    <message>
        <source>{}; {}</source>
        <translation>{}；{}</translation>
    </message>
    <message>
        <source>One end of the route was not in the fabric at that time.</source>
        <translation>当时路由的一端不在网络中。</translation>
    </message>
    <message>
        <source>The route at that time is not known: the fabric was not being watched.</source>
        <translation>当时的路由未知：那时未监视网络。</translation>
    </message>
    <message>
        <source>No forwarding tables are stored for that time. Trace the route on the live fabric.</source>
        <translation>未保存当时的转发表。请在实时网络上跟踪路由。</translation>
    </message>
    <message>
        <source>Thinned time cannot be read from this source. Open the archive&apos;s folder instead.</source>
        <translation>无法从此来源读取已抽稀的时间。请改为打开归档文件夹。</translation>
    </message>
    <message>
        <source>{} is a recording, not an archive. Move it away.</source>
        <translation>{} 是录制文件而非归档。请将其移走。</translation>
    </message>
    <message>
        <source>{} is an archive, and is never replaced. Choose another name.</source>
        <translation>{} 是归档，不会被覆盖。请选择其他名称。</translation>
    </message>
    <message>
        <source>{} and {} are recordings of different fabrics. Open one of them, or move them apart.</source>
        <translation>{} 和 {} 是不同网络的录制文件。请只打开其中一个，或将它们分开存放。</translation>
    </message>
    <message>
        <source>{} is left out, since it ends before {} does.</source>
        <translation>已略去 {}，因为它比 {} 结束得早。</translation>
    </message>
    <message>
        <source>{} is a folder that holds no archive and no recordings.</source>
        <translation>文件夹 {} 中既没有归档也没有录制文件。</translation>
    </message>
    <message>
        <source>That time was thinned while it was being read. Ask again.</source>
        <translation>读取期间该时段被抽稀。请重试。</translation>
    </message>
    <message>
        <source>The collector records already. Save a stretch of its history instead.</source>
        <translation>采集器已在记录。请改为保存其历史中的一个时段。</translation>
    </message>
    <message>
        <source>Use the collector that writes this folder, here or on the --ssh host</source>
        <translation>使用写入此文件夹的采集器（本机或 --ssh 主机上）</translation>
    </message>
    <message>
        <source>Keep the window from using this host&apos;s collector by itself</source>
        <translation>不让窗口自动使用本机的采集器</translation>
    </message>
    <message>
        <source>VS_Keys for NVIDIA&apos;s registers, in the same form</source>
        <translation>用于 NVIDIA 寄存器的 VS_Key，格式相同</translation>
    </message>
    <message>
        <source>Do not read NVIDIA&apos;s registers: modules, bit errors, firmware, sensors</source>
        <translation>不读取 NVIDIA 寄存器：模块、误码、固件、传感器</translation>
    </message>
    <message>
        <source>--attach does not go with --demo, --simulate, --open or --no-attach.</source>
        <translation>--attach 不能与 --demo、--simulate、--open 或 --no-attach 同用。</translation>
    </message>
    <message>
        <source>The collector chooses the adapter, the keys, the discovery and the state folder. Leave those options out, or leave out --attach.</source>
        <translation>网卡、密钥、发现方式和状态文件夹由采集器决定。请去掉这些选项，或去掉 --attach。</translation>
    </message>
    <message>
        <source>Do not ask Slurm for its jobs</source>
        <translation>不向 Slurm 查询作业</translation>
    </message>
    <message>
        <source>Jobs are known to a recording, to a collector, and on a host with an adapter and Slurm.</source>
        <translation>录制文件、采集器以及装有网卡和 Slurm 的主机才有作业信息。</translation>
    </message>
    <message>
        <source>Slurm&apos;s squeue is not installed on this host.</source>
        <translation>本机未安装 Slurm 的 squeue。</translation>
    </message>
    <message>
        <source>down</source>
        <translation>断开</translation>
    </message>
    <message>
        <source>other end: {}</source>
        <translation>对端：{}</translation>
    </message>
    <message>
        <source>End</source>
        <translation>端</translation>
    </message>
    <message>
        <source>Other end</source>
        <translation>对端</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>余量</translation>
    </message>
    <message>
        <source>Weakest light</source>
        <translation>最弱光功率</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>Part number</source>
        <translation>部件号</translation>
    </message>
    <message>
        <source>Serial</source>
        <translation>序列号</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>厂商</translation>
    </message>
    <message>
        <source>never</source>
        <translation>从未</translation>
    </message>
    <message>
        <source>{}, since the last clear</source>
        <translation>{}（自上次清零起）</translation>
    </message>
    <message>
        <source>Codewords sent again: {} of {}</source>
        <translation>重发的码字：{} / {}</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>模块</translation>
    </message>
    <message>
        <source>Retransmissions</source>
        <translation>重传</translation>
    </message>
    <message>
        <source>Counted over</source>
        <translation>统计时长</translation>
    </message>
    <message>
        <source>Last link-down</source>
        <translation>上次链路断开</translation>
    </message>
    <message>
        <source>First lost by</source>
        <translation>先丢失链路的一端</translation>
    </message>
    <message>
        <source>Diagnosis</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>修订版</translation>
    </message>
    <message>
        <source>Firmware</source>
        <translation>固件</translation>
    </message>
    <message>
        <source>Data VLs</source>
        <translation>数据 VL</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>测量值</translation>
    </message>
    <message>
        <source>Lane {}</source>
        <translation>通道 {}</translation>
    </message>
    <message>
        <source>Warning limits</source>
        <translation>警告限值</translation>
    </message>
    <message>
        <source>Alarm limits</source>
        <translation>告警限值</translation>
    </message>
    <message>
        <source>Raw errors</source>
        <translation>原始误码</translation>
    </message>
    <message>
        <source>{} m</source>
        <translation>{} 米</translation>
    </message>
    <message>
        <source>Errors: {} in {}</source>
        <translation>错误：{}，历时 {}</translation>
    </message>
    <message>
        <source>Voltage</source>
        <translation>电压</translation>
    </message>
    <message>
        <source>Receive power</source>
        <translation>接收光功率</translation>
    </message>
    <message>
        <source>Transmit power</source>
        <translation>发送光功率</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>偏置电流</translation>
    </message>
    <message>
        <source>{} rpm</source>
        <translation>{} 转/分</translation>
    </message>
    <message>
        <source>fan {}: {}</source>
        <translation>风扇 {}：{}</translation>
    </message>
    <message>
        <source>{} of {} good</source>
        <translation>{} / {} 正常</translation>
    </message>
    <message>
        <source>{}, priority {}</source>
        <translation>{}，优先级 {}</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>型号</translation>
    </message>
    <message>
        <source>Fans</source>
        <translation>风扇</translation>
    </message>
    <message>
        <source>Uptime</source>
        <translation>运行时间</translation>
    </message>
    <message>
        <source>Subnet manager</source>
        <translation>子网管理器</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>算法</translation>
    </message>
    <message>
        <source>Algorithm {}</source>
        <translation>算法 {}</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Mean rate</source>
        <translation>平均速率</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>诊断结果</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>The collector judges by its own thresholds. Leave out --threshold-file.</source>
        <translation>采集器按自己的阈值判断。请去掉 --threshold-file。</translation>
    </message>
    <message>
        <source>Copying {} was cancelled.</source>
        <translation>已取消复制 {}。</translation>
    </message>
    <message>
        <source>{} could not be copied. {}</source>
        <translation>无法复制 {}。{}</translation>
    </message>
    <message>
        <source>The copy in ~/{} does not run under sudo or from a unit, since anything its owner runs could change it. Have root install it as /usr/bin/ibscope-cli.</source>
        <translation>~/{} 中的副本不能通过 sudo 或 systemd 单元运行，因为其所有者运行的任何程序都可能修改它。请让 root 将其安装为 /usr/bin/ibscope-cli。</translation>
    </message>
    <message>
        <source>{} Alerts of earlier runs may be sent again.</source>
        <translation>{} 以前运行时的告警可能会再次发送。</translation>
    </message>
    <message>
        <source>{} A restart may repeat alerts.</source>
        <translation>{} 重启后告警可能重复。</translation>
    </message>
    <message>
        <source>Old alerts that {} will not get: {}.</source>
        <translation>{} 将不会收到的旧告警：{} 条。</translation>
    </message>
    <message>
        <source>Alerts cannot be sent to {}, and are kept for it. {}</source>
        <translation>无法向 {} 发送告警，已为其保留。{}</translation>
    </message>
    <message>
        <source>Alerts are sent to {} again.</source>
        <translation>已恢复向 {} 发送告警。</translation>
    </message>
    <message>
        <source>{} This ended at {}, while Alertmanager was out of reach.</source>
        <translation>{} 此问题已于 {} 结束，当时无法连接 Alertmanager。</translation>
    </message>
    <message>
        <source>Give a URL such as http://localhost:9093.</source>
        <translation>请指定 URL，例如 http://localhost:9093。</translation>
    </message>
    <message>
        <source>Everyone can read a command line. Put the password into the .netrc of --command-user.</source>
        <translation>任何人都能看到命令行。请将密码写入 --command-user 的 .netrc。</translation>
    </message>
    <message>
        <source>It answered with HTTP status {}.</source>
        <translation>它返回了 HTTP 状态 {}。</translation>
    </message>
    <message>
        <source>{} is damaged.</source>
        <translation>{} 已损坏。</translation>
    </message>
    <message>
        <source>It ended with status {}. {}</source>
        <translation>它以状态 {} 退出。{}</translation>
    </message>
    <message>
        <source>Look for a common cause.</source>
        <translation>请查找共同原因。</translation>
    </message>
    <message>
        <source>Check the adapter that the fabric is watched through, and the subnet manager.</source>
        <translation>请检查用于监视网络的网卡以及子网管理器。</translation>
    </message>
    <message>
        <source>Too many rows of {} have a name that many nodes share. Give their GUIDs.</source>
        <translation>{} 中有太多行使用了多个节点共用的名称。请指定它们的 GUID。</translation>
    </message>
    <message>
        <source>No node of {} is in this fabric. The first that it names is &quot;{}&quot;.</source>
        <translation>{} 中的节点都不在此网络中。其中第一个是“{}”。</translation>
    </message>
    <message>
        <source>left out, as {} has no port &quot;{}&quot;; if a spreadsheet has made dates of labels, format their column as text</source>
        <translation>已忽略，因为 {} 没有端口“{}”；若电子表格把标签变成了日期，请将该列设为文本格式</translation>
    </message>
    <message>
        <source>left out, as several nodes are called &quot;{}&quot;; give GUIDs, or name them in a node name map</source>
        <translation>已忽略，因为有多个节点名为“{}”；请指定 GUID，或在节点名称映射文件中为其命名</translation>
    </message>
    <message>
        <source>left out, as line {} has another cable at {}</source>
        <translation>已忽略，因为第 {} 行在 {} 处已有另一条线缆</translation>
    </message>
    <message>
        <source>{} It is cable {}, in line {} of the plan.</source>
        <translation>{} 它是线缆 {}，见布线规划第 {} 行。</translation>
    </message>
    <message>
        <source>{} It is in line {} of the plan.</source>
        <translation>{} 见布线规划第 {} 行。</translation>
    </message>
    <message>
        <source>The cables in {} and {} are swapped.</source>
        <translation>{} 和 {} 的线缆接反了。</translation>
    </message>
    <message>
        <source>Swap the two cables at those ports.</source>
        <translation>请对调这两个端口上的线缆。</translation>
    </message>
    <message>
        <source>The cable in {} belongs in {}.</source>
        <translation>{} 上的线缆应接在 {}。</translation>
    </message>
    <message>
        <source>Move that end of the cable.</source>
        <translation>请改接线缆的这一端。</translation>
    </message>
    <message>
        <source>{} cables have taken each other&apos;s ports, starting at {}.</source>
        <translation>{} 条线缆互相占用了端口，从 {} 开始。</translation>
    </message>
    <message>
        <source>Move the cable of {} from {} to {}.</source>
        <translation>请将来自 {} 的线缆从 {} 改接到 {}。</translation>
    </message>
    <message>
        <source>{} leads to {} instead.</source>
        <translation>{} 实际通往 {}。</translation>
    </message>
    <message>
        <source>Planned cables of {} that are missing: {}.</source>
        <translation>{} 缺失的规划线缆：{} 条。</translation>
    </message>
    <message>
        <source>Check that it has power, is cabled, and has the name that the plan uses.</source>
        <translation>请检查它是否已通电、已接线，且名称与布线规划一致。</translation>
    </message>
    <message>
        <source>{} is not in the fabric, and belongs on {}.</source>
        <translation>{} 不在网络中，应接在 {}。</translation>
    </message>
    <message>
        <source>The planned cable between {} and {} is missing.</source>
        <translation>{} 与 {} 之间的规划线缆缺失。</translation>
    </message>
    <message>
        <source>Connect the two ports. If a cable is there, reseat it.</source>
        <translation>请连接这两个端口。若已有线缆，请重新插拔。</translation>
    </message>
    <message>
        <source>The cable between {} and {} is not in the plan.</source>
        <translation>{} 与 {} 之间的线缆不在布线规划中。</translation>
    </message>
    <message>
        <source>Cables of {} that are not in the plan: {}.</source>
        <translation>{} 上不在布线规划中的线缆：{} 条。</translation>
    </message>
    <message>
        <source>Remove what does not belong, or add it to the plan.</source>
        <translation>请移除多余的部分，或将其加入布线规划。</translation>
    </message>
    <message>
        <source>{} links run at {} instead of the planned {}.</source>
        <translation>{} 条链路以 {} 运行，而非规划的 {}。</translation>
    </message>
    <message>
        <source>Check the rating of their cables, the settings of their ports, and the plan.</source>
        <translation>请检查其线缆规格、端口设置以及布线规划。</translation>
    </message>
    <message>
        <source>Their ends are {}.</source>
        <translation>它们的端点是 {}。</translation>
    </message>
    <message>
        <source>The link between {} and {} runs at {} instead of the planned {}.</source>
        <translation>{} 与 {} 之间的链路以 {} 运行，而非规划的 {}。</translation>
    </message>
    <message>
        <source>Nodes that have the planned name and another GUID: {}.</source>
        <translation>名称与规划相同但 GUID 不同的节点：{}。</translation>
    </message>
    <message>
        <source>Nothing, if they were replaced.</source>
        <translation>若它们已被更换，则无需处理。</translation>
    </message>
    <message>
        <source>{} is {}, and the plan has {}.</source>
        <translation>{} 为 {}，而布线规划中为 {}。</translation>
    </message>
    <message>
        <source>Planned cables whose far end has no name of its own or is out of sight: {}.</source>
        <translation>远端没有专属名称或不可见的规划线缆：{}。</translation>
    </message>
    <message>
        <source>Give those nodes their names, or their GUIDs in the plan.</source>
        <translation>请为这些节点命名，或在布线规划中写明其 GUID。</translation>
    </message>
    <message>
        <source>The plan overrules this. Check that the plan is right.</source>
        <translation>此处以布线规划为准。请检查规划是否正确。</translation>
    </message>
    <message>
        <source>{} is too hot.</source>
        <translation>{} 过热。</translation>
    </message>
    <message>
        <source>Its chip is at {}, and its own limit is {}.</source>
        <translation>其芯片温度为 {}，自身限值为 {}。</translation>
    </message>
    <message>
        <source>Check its fans, its airflow and the temperature of the rack.</source>
        <translation>请检查其风扇、风道和机架温度。</translation>
    </message>
    <message>
        <source>A fan of {} has failed.</source>
        <translation>{} 有风扇发生故障。</translation>
    </message>
    <message>
        <source>Fan {} is too slow, at {} rpm.</source>
        <translation>风扇 {} 转速过低，为 {} 转/分。</translation>
    </message>
    <message>
        <source>Fan {} is too fast, at {} rpm.</source>
        <translation>风扇 {} 转速过高，为 {} 转/分。</translation>
    </message>
    <message>
        <source>Replace the fan unit whose light shows a fault. One unit may hold two of these fans.</source>
        <translation>请更换指示灯显示故障的风扇单元。一个单元可能包含其中两个风扇。</translation>
    </message>
    <message>
        <source>The raw BER of lane {} has risen from {:.0e} or less to {:.0e}.</source>
        <translation>通道 {} 的原始误码率已从不高于 {:.0e} 升至 {:.0e}。</translation>
    </message>
    <message>
        <source>The raw BER of lane {} is {:.0e}, while nine in ten like cables stay below {:.0e}.</source>
        <translation>通道 {} 的原始误码率为 {:.0e}，而九成同类线缆低于 {:.0e}。</translation>
    </message>
    <message>
        <source>The effective BER is {:.1e}, above its limit of {:.0e}.</source>
        <translation>有效误码率为 {:.1e}，超过限值 {:.0e}。</translation>
    </message>
    <message>
        <source>The symbol BER is {:.1e}, above its limit of {:.0e}.</source>
        <translation>符号误码率为 {:.1e}，超过限值 {:.0e}。</translation>
    </message>
    <message>
        <source>Codewords that needed {} or more corrections, of the {} that are possible: {} in {}.</source>
        <translation>需要纠正 {} 处或更多（最多可纠正 {} 处）的码字：{} 个，历时 {}。</translation>
    </message>
    <message>
        <source>{} gives this diagnosis: {}.</source>
        <translation>{} 给出的诊断：{}。</translation>
    </message>
    <message>
        <source>The cable {} is degrading, though error correction still hides it.</source>
        <translation>{}的线缆正在劣化，但目前仍被纠错掩盖。</translation>
    </message>
    <message>
        <source>The cable {} has more errors than can be corrected.</source>
        <translation>{}的线缆错误过多，超出纠错能力。</translation>
    </message>
    <message>
        <source>The errors are counted at {}.</source>
        <translation>这些错误计于 {}。</translation>
    </message>
    <message>
        <source>Ports are down with a module in them: {}.</source>
        <translation>插有模块但已断开的端口：{}。</translation>
    </message>
    <message>
        <source>Nothing that was read of them shows a fault.</source>
        <translation>从它们读取的信息均未显示故障。</translation>
    </message>
    <message>
        <source>Nothing, if their far ends are switched off or not yet connected.</source>
        <translation>若其对端已关机或尚未连接，则无需处理。</translation>
    </message>
    <message>
        <source>{} is down with a module in it, and its device reports a fault.</source>
        <translation>{} 插有模块但已断开，且其设备报告故障。</translation>
    </message>
    <message>
        <source>The cable {} was pulled and is back.</source>
        <translation>{}的线缆曾被拔出，现已恢复。</translation>
    </message>
    <message>
        <source>The link {} was taken down by a command and is back.</source>
        <translation>{}的链路曾被命令关闭，现已恢复。</translation>
    </message>
    <message>
        <source>A device gives that as the reason, so the link-down is not counted as a flap.</source>
        <translation>设备报告了这一原因，因此这次链路断开不计为闪断。</translation>
    </message>
    <message>
        <source>Nothing, if someone was working on it.</source>
        <translation>若当时有人在维护，则无需处理。</translation>
    </message>
    <message>
        <source>Their counters, their uptime or their peers show the restart, so the link-downs are not counted as flaps.</source>
        <translation>其计数器、运行时间或对端表明发生过重启，因此这些链路断开不计为闪断。</translation>
    </message>
    <message>
        <source>Devices with {}: {} ({}).</source>
        <translation>使用 {} 的设备：{} 台（{}）。</translation>
    </message>
    <message>
        <source>The firmware of {} differs from that of like devices.</source>
        <translation>{} 的固件与同类设备不同。</translation>
    </message>
    <message>
        <source>All of them have the PSID {}.</source>
        <translation>它们的 PSID 均为 {}。</translation>
    </message>
    <message>
        <source>Bring them to one version. The newest here is {}.</source>
        <translation>请将它们统一到同一版本。此处最新的是 {}。</translation>
    </message>
    <message>
        <source>By the module&apos;s own measure, {}.</source>
        <translation>根据模块自身的测量，{}。</translation>
    </message>
    <message>
        <source>Lane {} receives {}, and the other lanes about {}.</source>
        <translation>通道 {} 的接收光功率为 {}，其他通道约为 {}。</translation>
    </message>
    <message>
        <source>The temperature of the module in {} is out of range.</source>
        <translation>{} 中模块的温度超出范围。</translation>
    </message>
    <message>
        <source>The supply of the module in {} is out of range.</source>
        <translation>{} 中模块的供电电压超出范围。</translation>
    </message>
    <message>
        <source>Reseat the module. If its neighbours have the same voltage, the fault is the device&apos;s.</source>
        <translation>请重新插拔模块。若相邻模块的电压相同，则是设备故障。</translation>
    </message>
    <message>
        <source>The light that {} receives on lane {} is out of range.</source>
        <translation>{} 在通道 {} 上的接收光功率超出范围。</translation>
    </message>
    <message>
        <source>The laser of lane {} in {} is out of range.</source>
        <translation>{1} 中通道 {0} 的激光器超出范围。</translation>
    </message>
    <message>
        <source>Replace the module at that end.</source>
        <translation>请更换该端的模块。</translation>
    </message>
    <message>
        <source>{}, not listed: {}.</source>
        <translation>{}，未列出：{}。</translation>
    </message>
    <message>
        <source>{} gives this reason for its last link-down: {}.</source>
        <translation>{} 报告的上次链路断开原因：{}。</translation>
    </message>
    <message>
        <source>There is no module in {}.</source>
        <translation>{} 中没有模块。</translation>
    </message>
    <message>
        <source>{} switches lack the same uplinks, {} on each.</source>
        <translation>{} 台交换机缺少相同的上行链路，每台 {} 条。</translation>
    </message>
    <message>
        <source>The others are those that its like switches lack too.</source>
        <translation>其余的是同类交换机也缺少的。</translation>
    </message>
    <message>
        <source>No problems found</source>
        <translation>未发现问题</translation>
    </message>
    <message>
        <source>No problems in what was seen</source>
        <translation>已见范围内没有问题</translation>
    </message>
    <message>
        <source>The fabric needs attention</source>
        <translation>网络需要处理</translation>
    </message>
    <message>
        <source>The check is incomplete</source>
        <translation>检查不完整</translation>
    </message>
    <message>
        <source>Adapters</source>
        <translation>网卡</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>链路</translation>
    </message>
    <message>
        <source>Ports that answered</source>
        <translation>已应答的端口</translation>
    </message>
    <message>
        <source>Counters from</source>
        <translation>计数起始</translation>
    </message>
    <message>
        <source>Counters until</source>
        <translation>计数截止</translation>
    </message>
    <message>
        <source>Narrowed to</source>
        <translation>限定于</translation>
    </message>
    <message>
        <source>No counters were read</source>
        <translation>未读取任何计数器</translation>
    </message>
    <message>
        <source>Acknowledged.</source>
        <translation>已确认。</translation>
    </message>
    <message>
        <source>Acknowledged by {} at {}.</source>
        <translation>{} 已于 {} 确认。</translation>
    </message>
    <message>
        <source>last seen {}</source>
        <translation>最后出现于 {}</translation>
    </message>
    <message>
        <source>All {} ports</source>
        <translation>全部 {} 个端口</translation>
    </message>
    <message>
        <source>All {} victims</source>
        <translation>全部 {} 个受害端口</translation>
    </message>
    <message>
        <source>There are none.</source>
        <translation>无。</translation>
    </message>
    <message>
        <source>Fabric report: {} (simulated)</source>
        <translation>网络报告：{}（模拟）</translation>
    </message>
    <message>
        <source>Fabric report: {}</source>
        <translation>网络报告：{}</translation>
    </message>
    <message>
        <source>Written at {} by ibscope {}.</source>
        <translation>于 {} 由 ibscope {} 生成。</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>覆盖范围</translation>
    </message>
    <message>
        <source>Errors and warnings</source>
        <translation>错误和警告</translation>
    </message>
    <message>
        <source>Cables to see to</source>
        <translation>待处理的线缆</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>All cables</source>
        <translation>所有线缆</translation>
    </message>
    <message>
        <source>Inventory</source>
        <translation>设备清单</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>诊断结果</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>处理方法</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>模块</translation>
    </message>
    <message>
        <source>Peer port</source>
        <translation>对端端口</translation>
    </message>
    <message>
        <source>Peer module</source>
        <translation>对端模块</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>This host&apos;s link</source>
        <translation>本机链路</translation>
    </message>
    <message>
        <source>Duplicate GUIDs</source>
        <translation>重复的 GUID</translation>
    </message>
    <message>
        <source>Duplicate LIDs</source>
        <translation>重复的 LID</translation>
    </message>
    <message>
        <source>Missing switches</source>
        <translation>缺失的交换机</translation>
    </message>
    <message>
        <source>Bad cables</source>
        <translation>故障线缆</translation>
    </message>
    <message>
        <source>Flapping links</source>
        <translation>闪断的链路</translation>
    </message>
    <message>
        <source>Discarded packets</source>
        <translation>丢弃的包</translation>
    </message>
    <message>
        <source>Failed fans</source>
        <translation>故障风扇</translation>
    </message>
    <message>
        <source>Hot devices</source>
        <translation>过热的设备</translation>
    </message>
    <message>
        <source>Hot modules</source>
        <translation>过热的模块</translation>
    </message>
    <message>
        <source>Weak lanes</source>
        <translation>信号弱的通道</translation>
    </message>
    <message>
        <source>Degrading cables</source>
        <translation>劣化的线缆</translation>
    </message>
    <message>
        <source>Module voltages</source>
        <translation>模块电压</translation>
    </message>
    <message>
        <source>Other errors</source>
        <translation>其他错误</translation>
    </message>
    <message>
        <source>Links that are down</source>
        <translation>断开的链路</translation>
    </message>
    <message>
        <source>Ports that are down</source>
        <translation>断开的端口</translation>
    </message>
    <message>
        <source>No subnet manager</source>
        <translation>没有子网管理器</translation>
    </message>
    <message>
        <source>Ports without a LID</source>
        <translation>没有 LID 的端口</translation>
    </message>
    <message>
        <source>Inactive links</source>
        <translation>未激活的链路</translation>
    </message>
    <message>
        <source>Slow links</source>
        <translation>降速的链路</translation>
    </message>
    <message>
        <source>Limited membership</source>
        <translation>受限成员身份</translation>
    </message>
    <message>
        <source>Silent nodes</source>
        <translation>无响应的节点</translation>
    </message>
    <message>
        <source>Slow receivers</source>
        <translation>慢速接收方</translation>
    </message>
    <message>
        <source>Incast</source>
        <translation>Incast</translation>
    </message>
    <message>
        <source>Oversubscribed links</source>
        <translation>过载的链路</translation>
    </message>
    <message>
        <source>Saturated counters</source>
        <translation>已饱和的计数器</translation>
    </message>
    <message>
        <source>Missing uplinks</source>
        <translation>缺失的上行链路</translation>
    </message>
    <message>
        <source>Adapters on the wrong rail</source>
        <translation>接错轨道的网卡</translation>
    </message>
    <message>
        <source>Missing adapters</source>
        <translation>缺失的网卡</translation>
    </message>
    <message>
        <source>Odd congestion settings</source>
        <translation>异常的拥塞设置</translation>
    </message>
    <message>
        <source>Values beyond a threshold</source>
        <translation>超出阈值的数值</translation>
    </message>
    <message>
        <source>Mixed firmware</source>
        <translation>固件不一致</translation>
    </message>
    <message>
        <source>Errors passed on</source>
        <translation>传递而来的错误</translation>
    </message>
    <message>
        <source>Unexplained stalls</source>
        <translation>原因不明的阻塞</translation>
    </message>
    <message>
        <source>Old errors</source>
        <translation>旧错误</translation>
    </message>
    <message>
        <source>Unreliable counters</source>
        <translation>不可靠的计数器</translation>
    </message>
    <message>
        <source>Uneven load</source>
        <translation>负载不均</translation>
    </message>
    <message>
        <source>Hosts that are down</source>
        <translation>离线的主机</translation>
    </message>
    <message>
        <source>Unused ports</source>
        <translation>未使用的端口</translation>
    </message>
    <message>
        <source>Idle modules</source>
        <translation>闲置的模块</translation>
    </message>
    <message>
        <source>Links taken down on purpose</source>
        <translation>人为断开的链路</translation>
    </message>
    <message>
        <source>Links below their devices&apos; speed</source>
        <translation>低于设备速度的链路</translation>
    </message>
    <message>
        <source>Factory names</source>
        <translation>出厂名称</translation>
    </message>
    <message>
        <source>Duplicate names</source>
        <translation>重复的名称</translation>
    </message>
    <message>
        <source>Reboots</source>
        <translation>重启</translation>
    </message>
    <message>
        <source>Cables in the wrong port</source>
        <translation>接错端口的线缆</translation>
    </message>
    <message>
        <source>Missing cables</source>
        <translation>缺失的线缆</translation>
    </message>
    <message>
        <source>Missing nodes</source>
        <translation>缺失的节点</translation>
    </message>
    <message>
        <source>Unplanned cables</source>
        <translation>规划外的线缆</translation>
    </message>
    <message>
        <source>Replaced nodes</source>
        <translation>已更换的节点</translation>
    </message>
    <message>
        <source>Unconfirmed cables</source>
        <translation>未核实的线缆</translation>
    </message>
    <message>
        <source>Other findings</source>
        <translation>其他诊断结果</translation>
    </message>
    <message>
        <source>Port: {}/{} ({}{})</source>
        <translation>端口：{}/{}（{}{}）</translation>
    </message>
    <message>
        <source>{} of the {} cables of {} are as planned.</source>
        <translation>{2} 的 {1} 条线缆中有 {0} 条符合规划。</translation>
    </message>
    <message>
        <source>expected a counter and a whole number in UTF-8 text, such as SymbolErrorCounter=10.</source>
        <translation>应为 UTF-8 文本形式的计数器和整数，例如 SymbolErrorCounter=10。</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not an error counter. Spell it as perfquery does, or write &gt; or &lt; for another metric.</source>
        <translation>“{}”不是错误计数器。请按 perfquery 的写法拼写；其他指标请使用 &gt; 或 &lt;。</translation>
    </message>
    <message>
        <source>Lines of the plan that could not be judged: {}.</source>
        <translation>布线规划中无法判断的行：{}。</translation>
    </message>
    <message>
        <source>Planned cables that could not be confirmed: {}.</source>
        <translation>无法核实的规划线缆：{}。</translation>
    </message>
    <message>
        <source>Cables that the plan does not cover: {}.</source>
        <translation>布线规划未涵盖的线缆：{}。</translation>
    </message>
    <message>
        <source>Ports whose module or bit errors were not read: {}.</source>
        <translation>未读取模块或误码的端口：{}。</translation>
    </message>
    <message>
        <source>Ports whose module and bit errors were judged: {}.</source>
        <translation>已判断模块和误码的端口：{}。</translation>
    </message>
    <message>
        <source>No bit error rates were read from the devices.</source>
        <translation>未从设备读取误码率。</translation>
    </message>
    <message>
        <source>A client of {} was dropped. {}</source>
        <translation>{} 的一个客户端已被断开。{}</translation>
    </message>
    <message>
        <source>Collecting into {}.</source>
        <translation>正在采集到 {}。</translation>
    </message>
    <message>
        <source>The collector is stopping.</source>
        <translation>采集器正在停止。</translation>
    </message>
    <message>
        <source>accepts the whole fabric. {}</source>
        <translation>接受了整个网络。{}</translation>
    </message>
    <message>
        <source>accepts {}: {} {}</source>
        <translation>接受了 {}：{} {}</translation>
    </message>
    <message>
        <source>acknowledges {}. {}</source>
        <translation>确认了 {}。{}</translation>
    </message>
    <message>
        <source>withdraws the acknowledgement of {}.</source>
        <translation>撤回了对 {} 的确认。</translation>
    </message>
    <message>
        <source>sets a baseline for {}.</source>
        <translation>为 {} 设置了基线。</translation>
    </message>
    <message>
        <source>Only the collector&apos;s operators may do that, and {} is not one.</source>
        <translation>只有采集器的操作员才能这样做，而 {} 不是操作员。</translation>
    </message>
    <message>
        <source>A note or a label can have at most {} bytes.</source>
        <translation>备注或标签最多 {} 字节。</translation>
    </message>
    <message>
        <source>You have added too many markers and notes. Try again in a minute.</source>
        <translation>您添加的标记和备注过多。请一分钟后重试。</translation>
    </message>
    <message>
        <source>A collector does not reveal keys.</source>
        <translation>采集器不会透露密钥。</translation>
    </message>
    <message>
        <source>The collector is read-only. Start it with --allow-writes.</source>
        <translation>采集器为只读。请使用 --allow-writes 启动它。</translation>
    </message>
    <message>
        <source>asks for a hardware sample of {}.</source>
        <translation>请求对 {} 进行硬件采样。</translation>
    </message>
    <message>
        <source>asks to clear counters of {}.</source>
        <translation>请求清零 {} 的计数器。</translation>
    </message>
    <message>
        <source>Cannot listen on {}: {}.</source>
        <translation>无法监听 {}：{}。</translation>
    </message>
    <message>
        <source>Only the members of the group {} may attach to this collector.</source>
        <translation>只有 {} 组的成员才能连接此采集器。</translation>
    </message>
    <message>
        <source>The collector has {} clients already.</source>
        <translation>采集器已有 {} 个客户端。</translation>
    </message>
    <message>
        <source>You have {} connections to the collector already. Close one.</source>
        <translation>您与采集器已有 {} 个连接。请关闭一个。</translation>
    </message>
    <message>
        <source>Make room on the archive&apos;s disk, or check that it works.</source>
        <translation>请为归档所在磁盘腾出空间，或检查其是否正常。</translation>
    </message>
    <message>
        <source>Check this host&apos;s clock and its time service.</source>
        <translation>请检查本机的时钟及其时间服务。</translation>
    </message>
    <message>
        <source>Give the collector a larger --budget.</source>
        <translation>请为采集器指定更大的 --budget。</translation>
    </message>
    <message>
        <source>Check this host&apos;s cable, or give the collector another folder.</source>
        <translation>请检查本机的线缆，或为采集器指定其他文件夹。</translation>
    </message>
    <message>
        <source>The collector has not swept the fabric yet.</source>
        <translation>采集器尚未扫描网络。</translation>
    </message>
    <message>
        <source>The collector&apos;s history does not reach {}.</source>
        <translation>采集器的历史记录未覆盖 {}。</translation>
    </message>
    <message>
        <source>There is no finding {} now.</source>
        <translation>当前没有诊断结果 {}。</translation>
    </message>
    <message>
        <source>The collector is busy with other requests of this client.</source>
        <translation>采集器正忙于处理此客户端的其他请求。</translation>
    </message>
    <message>
        <source>The cable or module in {} was replaced: {}.</source>
        <translation>{} 中的线缆或模块已更换：{}。</translation>
    </message>
    <message>
        <source>A board can compare with at most {} recordings.</source>
        <translation>一个看板最多可与 {} 个录制文件比较。</translation>
    </message>
    <message>
        <source>A chart can lay at most {} times over each other.</source>
        <translation>一个图表最多可叠加 {} 个时段。</translation>
    </message>
    <message>
        <source>Entry {} of &quot;ports&quot;: {}</source>
        <translation>&quot;ports&quot; 的第 {} 项：{}</translation>
    </message>
    <message>
        <source>It is nested too deeply to be a board.</source>
        <translation>其嵌套过深，不是看板。</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is given twice.</source>
        <translation>“{}”出现了两次。</translation>
    </message>
    <message>
        <source>It is larger than a board, which has at most {} charts of {} ports.</source>
        <translation>它超出了看板的大小：看板最多有 {} 个图表，每个 {} 个端口。</translation>
    </message>
    <message>
        <source>It is in UTF-16. Save it as UTF-8.</source>
        <translation>它是 UTF-16 编码。请另存为 UTF-8。</translation>
    </message>
    <message>
        <source>It is not JSON in UTF-8: the mistake is in line {}.</source>
        <translation>它不是 UTF-8 编码的 JSON：错误在第 {} 行。</translation>
    </message>
    <message>
        <source>It has a number that is too large.</source>
        <translation>其中有数字过大。</translation>
    </message>
    <message>
        <source>It is not a board, which starts with &quot;ibscope_board&quot;: {}.</source>
        <translation>它不是看板，看板以 &quot;ibscope_board&quot;: {} 开头。</translation>
    </message>
    <message>
        <source>It is a board of version {}, which takes a newer ibscope.</source>
        <translation>它是版本 {} 的看板，需要更新的 ibscope。</translation>
    </message>
    <message>
        <source>Chart {}: {}</source>
        <translation>图表 {}：{}</translation>
    </message>
    <message>
        <source>Cannot open {}. {}</source>
        <translation>无法打开 {}。{}</translation>
    </message>
    <message>
        <source>{} is one of {}.</source>
        <translation>{} 的取值为以下之一：{}。</translation>
    </message>
    <message>
        <source>{} holds a code from 0 to {}. To compare the words that are shown for it, write them in quotes after == or ~.</source>
        <translation>{} 是 0 至 {} 的代码。要比较其显示的文字，请加引号写在 == 或 ~ 之后。</translation>
    </message>
    <message>
        <source>{} is not a text. Compare it with ==, !=, &lt; or &gt;.</source>
        <translation>{} 不是文本。请用 ==、!=、&lt; 或 &gt; 比较。</translation>
    </message>
    <message>
        <source>{} has no order. Compare it with ==, != or ~.</source>
        <translation>{} 没有大小顺序。请用 ==、!= 或 ~ 比较。</translation>
    </message>
    <message>
        <source>{} takes a version, such as 31.2012.1024.</source>
        <translation>{} 需要版本号，例如 31.2012.1024。</translation>
    </message>
    <message>
        <source>A filter cannot ask about a congestion log, since reading it clears its count of events.</source>
        <translation>筛选条件不能查询拥塞日志，因为读取会清零其事件计数。</translation>
    </message>
    <message>
        <source>There is no &quot;{}&quot;. Did you mean {}?</source>
        <translation>没有“{}”。您是指 {} 吗？</translation>
    </message>
    <message>
        <source>There is no metric or fact &quot;{}&quot;. To find it in a name, put all in quotes.</source>
        <translation>没有名为“{}”的指标或属性。要在名称中查找，请给全部内容加引号。</translation>
    </message>
    <message>
        <source>Compare with ==, !=, &lt;, &lt;=, &gt;, &gt;=, ~ or !~.</source>
        <translation>请用 ==、!=、&lt;、&lt;=、&gt;、&gt;=、~ 或 !~ 比较。</translation>
    </message>
    <message>
        <source>A value is missing after {}.</source>
        <translation>{} 之后缺少值。</translation>
    </message>
    <message>
        <source>This parenthesis closes nothing.</source>
        <translation>此右括号没有对应的左括号。</translation>
    </message>
    <message>
        <source>&quot;{}&quot; belongs at the end, outside parentheses.</source>
        <translation>“{}”应放在末尾、括号之外。</translation>
    </message>
    <message>
        <source>Put &quot;and&quot; or &quot;or&quot; before &quot;{}&quot;.</source>
        <translation>请在“{}”之前加上“and”或“or”。</translation>
    </message>
    <message>
        <source>The filter is nested deeper than the limit of {}.</source>
        <translation>筛选条件的嵌套层数超过上限 {}。</translation>
    </message>
    <message>
        <source>This parenthesis is not closed.</source>
        <translation>此括号未闭合。</translation>
    </message>
    <message>
        <source>A condition is missing after &quot;{}&quot;.</source>
        <translation>“{}”之后缺少条件。</translation>
    </message>
    <message>
        <source>A name is missing before &quot;{}&quot;.</source>
        <translation>“{}”之前缺少名称。</translation>
    </message>
    <message>
        <source>The filter has more than the limit of {} conditions.</source>
        <translation>筛选条件的数量超过上限 {}。</translation>
    </message>
    <message>
        <source>Compare {} with a value. To find it in a name, put it in quotes.</source>
        <translation>请将 {} 与一个值比较。要在名称中查找，请加引号。</translation>
    </message>
    <message>
        <source>Write it as &quot;{} 10 by wait&quot;.</source>
        <translation>请写成“{} 10 by wait”。</translation>
    </message>
    <message>
        <source>{} is not a number, so ports cannot be ranked by it.</source>
        <translation>{} 不是数字，无法据此对端口排名。</translation>
    </message>
    <message>
        <source>The filter is longer than the limit of {} bytes.</source>
        <translation>筛选条件的长度超过 {} 字节的上限。</translation>
    </message>
    <message>
        <source>This quote is not closed.</source>
        <translation>此引号未闭合。</translation>
    </message>
    <message>
        <source>{} takes a number, such as {}.</source>
        <translation>{} 需要数字，例如 {}。</translation>
    </message>
    <message>
        <source>Write numbers with a decimal point and no commas, such as 1234.5.</source>
        <translation>数字请使用小数点且不带逗号，例如 1234.5。</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not a unit of {}. Write a value such as {}.</source>
        <translation>“{}”不是 {} 的单位。请写成 {} 这样的值。</translation>
    </message>
    <message>
        <source>{} runs from 0 to 1. Add % for a percentage.</source>
        <translation>{} 的范围是 0 至 1。百分比请加 %。</translation>
    </message>
    <message>
        <source>The busier direction, as a share of the link&apos;s payload rate.</source>
        <translation>较繁忙的方向占链路有效速率的比例。</translation>
    </message>
    <message>
        <source>The light that the darkest lane receives.</source>
        <translation>最弱通道的接收光功率。</translation>
    </message>
    <message>
        <source>The light that the darkest lane sends.</source>
        <translation>最弱通道的发送光功率。</translation>
    </message>
    <message>
        <source>The node: a name, a GUID or a host list.</source>
        <translation>节点：名称、GUID 或主机列表。</translation>
    </message>
    <message>
        <source>The node at the other end. peer.tier and the like say more of that end.</source>
        <translation>对端的节点。peer.tier 等可给出该端的更多信息。</translation>
    </message>
    <message>
        <source>The node&apos;s level in the fabric.</source>
        <translation>节点在网络中的层级。</translation>
    </message>
    <message>
        <source>The kind of node.</source>
        <translation>节点的类别。</translation>
    </message>
    <message>
        <source>The host that an adapter sits in.</source>
        <translation>网卡所在的主机。</translation>
    </message>
    <message>
        <source>The node&apos;s pod.</source>
        <translation>节点所属的 Pod。</translation>
    </message>
    <message>
        <source>The node&apos;s rail.</source>
        <translation>节点所属的轨道。</translation>
    </message>
    <message>
        <source>The chassis that a switch chip sits in.</source>
        <translation>交换芯片所在的机箱。</translation>
    </message>
    <message>
        <source>What the node calls itself.</source>
        <translation>节点自报的名称。</translation>
    </message>
    <message>
        <source>The node&apos;s GUID.</source>
        <translation>节点的 GUID。</translation>
    </message>
    <message>
        <source>The port&apos;s number on its node.</source>
        <translation>端口在其节点上的编号。</translation>
    </message>
    <message>
        <source>The address given by the subnet manager.</source>
        <translation>子网管理器分配的地址。</translation>
    </message>
    <message>
        <source>The link&apos;s active speed.</source>
        <translation>链路的当前速度。</translation>
    </message>
    <message>
        <source>The link&apos;s active lanes.</source>
        <translation>链路的当前通道数。</translation>
    </message>
    <message>
        <source>A switch&apos;s port that leads to a higher tier.</source>
        <translation>通往更高层的交换机端口。</translation>
    </message>
    <message>
        <source>A switch&apos;s port that leads to a lower tier or a host.</source>
        <translation>通往更低层或主机的交换机端口。</translation>
    </message>
    <message>
        <source>A port whose cable is up.</source>
        <translation>线缆已连通的端口。</translation>
    </message>
    <message>
        <source>The active width and speed, such as 4xNDR.</source>
        <translation>当前宽度和速度，例如 4xNDR。</translation>
    </message>
    <message>
        <source>What is printed beside the port&apos;s cage.</source>
        <translation>端口插槽旁印的标签。</translation>
    </message>
    <message>
        <source>The state of the link.</source>
        <translation>链路的状态。</translation>
    </message>
    <message>
        <source>The node&apos;s product name, or else its chip.</source>
        <translation>节点的产品名称，若无则为其芯片。</translation>
    </message>
    <message>
        <source>The node&apos;s firmware.</source>
        <translation>节点的固件。</translation>
    </message>
    <message>
        <source>The node&apos;s PSID.</source>
        <translation>节点的 PSID。</translation>
    </message>
    <message>
        <source>The node&apos;s serial.</source>
        <translation>节点的序列号。</translation>
    </message>
    <message>
        <source>The node&apos;s part number.</source>
        <translation>节点的部件号。</translation>
    </message>
    <message>
        <source>The module&apos;s serial.</source>
        <translation>模块的序列号。</translation>
    </message>
    <message>
        <source>The module&apos;s part number.</source>
        <translation>模块的部件号。</translation>
    </message>
    <message>
        <source>The module&apos;s vendor.</source>
        <translation>模块的厂商。</translation>
    </message>
    <message>
        <source>The module&apos;s revision.</source>
        <translation>模块的修订版。</translation>
    </message>
    <message>
        <source>The kind of module.</source>
        <translation>模块的类别。</translation>
    </message>
    <message>
        <source>The module&apos;s firmware.</source>
        <translation>模块的固件。</translation>
    </message>
    <message>
        <source>What the device finds wrong with the link.</source>
        <translation>设备发现的链路问题。</translation>
    </message>
    <message>
        <source>The adapter&apos;s congestion control algorithm.</source>
        <translation>网卡的拥塞控制算法。</translation>
    </message>
    <message>
        <source>The names of that algorithm&apos;s parameters.</source>
        <translation>该算法各参数的名称。</translation>
    </message>
    <message>
        <source>The cable&apos;s length.</source>
        <translation>线缆的长度。</translation>
    </message>
    <message>
        <source>left out, as one end has neither a name nor a GUID</source>
        <translation>已忽略，因为有一端既没有名称也没有 GUID</translation>
    </message>
    <message>
        <source>{} has more than the limit of {} cables.</source>
        <translation>{} 的线缆数超过上限 {}。</translation>
    </message>
    <message>
        <source>a quote is never closed, so the rest is left out</source>
        <translation>有引号未闭合，其余内容已忽略</translation>
    </message>
    <message>
        <source>{} is neither a topology file nor a table of cables. A table needs one column for the node at each end, with headings such as Source, Source port, Destination and Destination port.</source>
        <translation>{} 既不是拓扑文件，也不是线缆表。表中两端的节点需各占一列，标题如 Source、Source port、Destination 和 Destination port。</translation>
    </message>
    <message>
        <source>{} lists no cable.</source>
        <translation>{} 未列出任何线缆。</translation>
    </message>
    <message>
        <source>{} is not a fabric that ibscope can read. It takes its own recordings, the output of ibnetdiscover and iblinkinfo, ibdiagnet2.db_csv, .lst files and ibsim&apos;s net files, as UTF-8 text or gzipped.</source>
        <translation>{} 不是 ibscope 能读取的网络。支持其自身的录制文件、ibnetdiscover 和 iblinkinfo 的输出、ibdiagnet2.db_csv、.lst 文件以及 ibsim 的网络文件，可为 UTF-8 文本或经 gzip 压缩。</translation>
    </message>
    <message>
        <source>{} is a gzip file that is damaged or cut short.</source>
        <translation>{} 是已损坏或不完整的 gzip 文件。</translation>
    </message>
    <message>
        <source>{} unzips to more than {} times its size. If it is a fabric, unzip it first.</source>
        <translation>{} 解压后超过原大小的 {} 倍。若它确是网络文件，请先解压。</translation>
    </message>
    <message>
        <source>{} is a tar archive. Unpack it, and open its folder.</source>
        <translation>{} 是 tar 包。请解包后打开其文件夹。</translation>
    </message>
    <message>
        <source>{} is a zip archive or a workbook. Unpack it, or save the sheet as CSV.</source>
        <translation>{} 是 zip 压缩包或工作簿。请解压，或将工作表另存为 CSV。</translation>
    </message>
    <message>
        <source>{} is a recording, which only --open takes, and only as an uncompressed file.</source>
        <translation>{} 是录制文件，只能用 --open 打开，且必须是未压缩的文件。</translation>
    </message>
    <message>
        <source>{} is UTF-16 text. Save it as UTF-8.</source>
        <translation>{} 是 UTF-16 文本。请另存为 UTF-8。</translation>
    </message>
    <message>
        <source>{} is a folder without a fabric from ibdiagnet or opensm.</source>
        <translation>文件夹 {} 中没有来自 ibdiagnet 或 opensm 的网络。</translation>
    </message>
    <message>
        <source>{} holds several fabrics, such as {} and {}. Name one.</source>
        <translation>{} 包含多个网络，例如 {} 和 {}。请指定一个。</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>left out, as several nodes have the peer&apos;s name and LID; use iblinkinfo --line</source>
        <translation>已忽略，因为有多个节点的名称和 LID 与对端相同；请使用 iblinkinfo --line</translation>
    </message>
    <message>
        <source>the peer {} has no line of its own, so the file is incomplete</source>
        <translation>对端 {} 没有自己的行，因此文件不完整</translation>
    </message>
    <message>
        <source>the file gives no GUID for this adapter, so its LID stands in</source>
        <translation>文件未给出此网卡的 GUID，因此以其 LID 代替</translation>
    </message>
    <message>
        <source>{} has samples of ports that its topology lacks.</source>
        <translation>{} 含有其拓扑中不存在的端口的样本。</translation>
    </message>
    <message>
        <source>raw BER of lane {} has risen from {:.0e} to {:.0e}</source>
        <translation>通道 {} 的原始误码率已从 {:.0e} 升至 {:.0e}</translation>
    </message>
    <message>
        <source>raw BER of lane {} is {:.0e}, while like cables stay below {:.0e}</source>
        <translation>通道 {} 的原始误码率为 {:.0e}，而同类线缆低于 {:.0e}</translation>
    </message>
    <message>
        <source>A marker can be added once the whole fabric has been swept.</source>
        <translation>扫描完整个网络后才能添加标记。</translation>
    </message>
    <message>
        <source>The fabric is still being discovered, so only a part of it is shown.</source>
        <translation>网络仍在发现中，因此只显示了一部分。</translation>
    </message>
    <message>
        <source>The fabric is still being discovered. What has not been reached yet is shown as it was {} earlier, without counters.</source>
        <translation>网络仍在发现中。尚未到达的部分按 {} 前的状态显示，不含计数器。</translation>
    </message>
    <message>
        <source>A recording, an archive, a topology file, an ibdiagnet dump or folder, or - for standard input</source>
        <translation>录制文件、归档、拓扑文件、ibdiagnet 转储或文件夹，或用 - 表示标准输入</translation>
    </message>
    <message>
        <source>{} → {}</source>
        <translation>{} → {}</translation>
    </message>
    <message>
        <source>Sum of {}</source>
        <translation>{} 的合计</translation>
    </message>
    <message>
        <source>Mean of {}</source>
        <translation>{} 的平均值</translation>
    </message>
    <message>
        <source>Maximum of {}</source>
        <translation>{} 的最大值</translation>
    </message>
    <message>
        <source>{} ports</source>
        <translation>{} 个端口</translation>
    </message>
    <message>
        <source>{} left</source>
        <translation>剩余 {}</translation>
    </message>
    <message>
        <source>counts errors</source>
        <translation>有错误计数</translation>
    </message>
    <message>
        <source>flaps</source>
        <translation>闪断</translation>
    </message>
    <message>
        <source>degrading</source>
        <translation>正在劣化</translation>
    </message>
    <message>
        <source>has failed</source>
        <translation>已故障</translation>
    </message>
    <message>
        <source>has errors of unknown age</source>
        <translation>有发生时间不明的错误</translation>
    </message>
    <message>
        <source>slower than it should be</source>
        <translation>低于应有速度</translation>
    </message>
    <message>
        <source>Change of a setting</source>
        <translation>设置变更</translation>
    </message>
    <message>
        <source>Rail</source>
        <translation>轨道</translation>
    </message>
    <message>
        <source>The Ports page lists the rest.</source>
        <translation>其余的见“端口”页面。</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>Chassis</source>
        <translation>机箱</translation>
    </message>
    <message>
        <source>Pod</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>Which errors</source>
        <translation>错误种类</translation>
    </message>
    <message>
        <source>Routers</source>
        <translation>路由器</translation>
    </message>
    <message>
        <source>To aggregation nodes</source>
        <translation>至聚合节点</translation>
    </message>
    <message>
        <source>Between switches</source>
        <translation>交换机之间</translation>
    </message>
    <message>
        <source>To hosts</source>
        <translation>至主机</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>A threshold in Preferences: {}</source>
        <translation>首选项中的阈值：{}</translation>
    </message>
    <message>
        <source>A finding began: {}</source>
        <translation>出现诊断结果：{}</translation>
    </message>
    <message>
        <source>The link on {} was down for {}.</source>
        <translation>{} 的链路曾断开 {}。</translation>
    </message>
    <message>
        <source>The link on {} was down for {}, and came back at {}.</source>
        <translation>{} 的链路曾断开 {}，于 {} 恢复。</translation>
    </message>
    <message>
        <source>Usage: ibscope [OPTION...] [FILE] [BOARD.ibboard]

A desktop inspector for InfiniBand fabrics. With no option it uses this host&apos;s adapter,
or shows a simulated cluster if there is none.

Source:
{}
Window:
{}</source>
        <translation>用法：ibscope [选项...] [文件] [看板.ibboard]

InfiniBand 网络的桌面检查工具。不带选项时使用本机的网卡，
若没有网卡则显示模拟集群。

数据源：
{}
窗口：
{}</translation>
    </message>
    <message>
        <source>The topology of this time could not be fetched.</source>
        <translation>无法获取该时间的拓扑。</translation>
    </message>
</context>
<context>
    <name>ibscope::AcceptActions</name>
    <message>
        <source>Acce&amp;pt…</source>
        <translation>接受(&amp;P)…</translation>
    </message>
    <message>
        <source>Is this how the fabric should be? It is then no longer a finding, unless it gets worse.</source>
        <translation>网络本应如此吗？接受后它将不再是诊断结果，除非情况恶化。</translation>
    </message>
    <message>
        <source>Accept the &amp;Whole Fabric…</source>
        <translation>接受整个网络(&amp;W)…</translation>
    </message>
    <message>
        <source>Is the whole fabric as it should be?</source>
        <translation>整个网络是否处于应有状态？</translation>
    </message>
    <message>
        <source>Whatever is missing, down, slow or set differently is then no longer a finding, even outside the host list. Errors, flaps, congestion and nodes that do not answer stay.</source>
        <translation>接受后，缺失、断开、降速或设置不同之处都不再是诊断结果，主机列表之外的也一样。错误、抖动、拥塞和不应答的节点仍会保留。</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>接受</translation>
    </message>
    <message>
        <source>Take this as how the fabric should be</source>
        <translation>将此视为网络的应有状态</translation>
    </message>
    <message>
        <source>Only the collector&apos;s operators may accept a change. You can acknowledge it instead.</source>
        <translation>只有采集器的操作员才能接受变更。您可以改为确认它。</translation>
    </message>
</context>
<context>
    <name>ibscope::AdapterDialog</name>
    <message>
        <source>Adapters</source>
        <translation>网卡</translation>
    </message>
    <message>
        <source>Choose an Adapter</source>
        <translation>选择网卡</translation>
    </message>
    <message>
        <source>Looking for adapters…</source>
        <translation>正在查找网卡…</translation>
    </message>
    <message>
        <source>&amp;Use This Port</source>
        <translation>使用此端口(&amp;U)</translation>
    </message>
    <message>
        <source>This host has no RDMA adapter, or its driver is not loaded.
To use another host&apos;s, choose Connect to Host.</source>
        <translation>本机没有 RDMA 网卡，或其驱动未加载。
如需使用其他主机的网卡，请选择“连接到主机”。</translation>
    </message>
</context>
<context>
    <name>ibscope::BarChart</name>
    <message>
        <source>No values yet.</source>
        <translation>尚无数值。</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>ibscope::BoardActions</name>
    <message>
        <source>ibscope board</source>
        <translation>ibscope 看板</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Previous Chart</source>
        <translation>上一个图表</translation>
    </message>
    <message>
        <source>Next Chart</source>
        <translation>下一个图表</translation>
    </message>
    <message>
        <source>Move Chart Up</source>
        <translation>上移图表</translation>
    </message>
    <message>
        <source>Move Chart Down</source>
        <translation>下移图表</translation>
    </message>
    <message>
        <source>Remove Chart</source>
        <translation>移除图表</translation>
    </message>
    <message>
        <source>New Board…</source>
        <translation>新建看板…</translation>
    </message>
    <message>
        <source>New Board</source>
        <translation>新建看板</translation>
    </message>
    <message>
        <source>Save Board As…</source>
        <translation>看板另存为…</translation>
    </message>
    <message>
        <source>Save Board As</source>
        <translation>看板另存为</translation>
    </message>
    <message>
        <source>Rename Board…</source>
        <translation>重命名看板…</translation>
    </message>
    <message>
        <source>Rename Board</source>
        <translation>重命名看板</translation>
    </message>
    <message>
        <source>Delete Board</source>
        <translation>删除看板</translation>
    </message>
    <message>
        <source>Open a Board File…</source>
        <translation>打开看板文件…</translation>
    </message>
    <message>
        <source>Open a Board File</source>
        <translation>打开看板文件</translation>
    </message>
    <message>
        <source>Save to a Board File…</source>
        <translation>保存到看板文件…</translation>
    </message>
    <message>
        <source>A board belongs to this fabric, and every change to it is kept.</source>
        <translation>看板属于此网络，对它的每次更改都会保留。</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名称(&amp;N)：</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>请输入名称。</translation>
    </message>
    <message>
        <source>There is a board of that name already.</source>
        <translation>已有同名看板。</translation>
    </message>
    <message>
        <source>Save to a Board File</source>
        <translation>保存到看板文件</translation>
    </message>
    <message>
        <source>The board will open once there is a fabric to show.</source>
        <translation>有可显示的网络后，看板即会打开。</translation>
    </message>
    <message>
        <source>This board is of another fabric: none of its ports is in this one. Open that fabric first.</source>
        <translation>此看板属于另一个网络：其端口都不在当前网络中。请先打开那个网络。</translation>
    </message>
    <message numerus="yes">
        <source>This fabric lacks %n of the board&apos;s ports.</source>
        <translation>
            <numerusform>此网络缺少看板中的 %n 个端口。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ibscope::BoardBar</name>
    <message>
        <source>Add &amp;Chart…</source>
        <translation>添加图表(&amp;C)…</translation>
    </message>
    <message>
        <source>Ports or a filter</source>
        <translation>端口或筛选条件</translation>
    </message>
    <message>
        <source>Compared metric</source>
        <translation>比较的指标</translation>
    </message>
    <message>
        <source>Sa&amp;me scale</source>
        <translation>统一刻度(&amp;M)</translation>
    </message>
    <message>
        <source>Board on show</source>
        <translation>当前看板</translation>
    </message>
    <message>
        <source>Add Chart</source>
        <translation>添加图表</translation>
    </message>
    <message>
        <source>Chart another metric of the same ports. Ports that are dropped here get a chart of their own.</source>
        <translation>为相同端口绘制另一个指标。拖放到此处的端口将单独成图。</translation>
    </message>
    <message>
        <source>Ports or a filter: leaf[01-04]:1-2, uplink top 10 by wait</source>
        <translation>端口或筛选条件：leaf[01-04]:1-2, uplink top 10 by wait</translation>
    </message>
    <message>
        <source>Add Selected</source>
        <translation>添加所选</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>看板(&amp;B)</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>原始值</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Share of link</source>
        <translation>链路占比</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>增长量</translation>
    </message>
    <message>
        <source>Compared measure</source>
        <translation>比较的指标</translation>
    </message>
    <message>
        <source>Small charts</source>
        <translation>小图</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>叠加</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>By lane</source>
        <translation>按通道</translation>
    </message>
    <message>
        <source>Arrangement</source>
        <translation>排列方式</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Not smoothed</source>
        <translation>不平滑</translation>
    </message>
    <message>
        <source>Smoothed: %1</source>
        <translation>平滑：%1</translation>
    </message>
    <message>
        <source>Same scale</source>
        <translation>统一刻度</translation>
    </message>
    <message>
        <source>A&amp;gainst</source>
        <translation>对照(&amp;G)</translation>
    </message>
    <message>
        <source>Compare these ports with another time or with a recording</source>
        <translation>将这些端口与其他时间或录制文件比较</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Before and After the &amp;Cursor</source>
        <translation>游标前后(&amp;C)</translation>
    </message>
    <message>
        <source>Another &amp;Time…</source>
        <translation>其他时间(&amp;T)…</translation>
    </message>
    <message>
        <source>A &amp;Recording…</source>
        <translation>录制文件(&amp;R)…</translation>
    </message>
    <message>
        <source>Compare with a Recording</source>
        <translation>与录制文件比较</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>录制文件</translation>
    </message>
    <message>
        <source>Before and After “%1” at %2</source>
        <translation>“%1”（%2）前后</translation>
    </message>
    <message>
        <source>Compare with Another Time</source>
        <translation>与其他时间比较</translation>
    </message>
    <message>
        <source>This time is laid over %1, where the charts start.</source>
        <translation>此时间将与图表的起点 %1 对齐。</translation>
    </message>
</context>
<context>
    <name>ibscope::BoardModel</name>
    <message>
        <source>This board is of %1, which this source does not hold. Open a recording of that time.</source>
        <translation>此看板对应 %1，而当前数据源不含该时段。请打开该时段的录制文件。</translation>
    </message>
    <message>
        <source>The board “%1” in the settings cannot be read. %2</source>
        <translation>无法读取设置中的看板“%1”。%2</translation>
    </message>
    <message>
        <source>A chart lists at most %1 ports, so this one has the first of %2. A filter may match any number.</source>
        <translation>一个图表最多列出 %1 个端口，因此只包含 %2 个中靠前的部分。筛选条件可匹配任意数量。</translation>
    </message>
    <message>
        <source>A board has at most %1 charts. Remove one, or start another board.</source>
        <translation>一个看板最多有 %1 个图表。请移除一个，或新建看板。</translation>
    </message>
    <message>
        <source>The history holds nothing from before that time.</source>
        <translation>历史中没有该时间之前的数据。</translation>
    </message>
</context>
<context>
    <name>ibscope::BoardView</name>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 及另外 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>Charts of the board</source>
        <translation>看板的图表</translation>
    </message>
</context>
<context>
    <name>ibscope::BoardsPage</name>
    <message>
        <source>Drag ports here from the tree or a table, type ports or a filter above, or choose a board.

The menu of any port, switch or host compares both ends of a cable, all uplinks, or all adapters in one click.</source>
        <translation>请从树或表格中将端口拖到此处，在上方输入端口或筛选条件，或选择一个看板。

通过任一端口、交换机或主机的菜单，可一键比较线缆两端、所有上行链路或所有网卡。</translation>
    </message>
    <message>
        <source>Compare Both &amp;Ends of the Cable</source>
        <translation>比较线缆两端(&amp;E)</translation>
    </message>
    <message>
        <source>Compare the Switch&apos;s &amp;Uplinks</source>
        <translation>比较交换机的上行链路(&amp;U)</translation>
    </message>
    <message>
        <source>Compare the &amp;Host&apos;s Adapters</source>
        <translation>比较主机的网卡(&amp;H)</translation>
    </message>
    <message>
        <source>Compare Before and After the Last Mar&amp;ker</source>
        <translation>比较最近标记前后(&amp;K)</translation>
    </message>
    <message>
        <source>Chart on the Board…</source>
        <translation>在看板上绘制…</translation>
    </message>
    <message>
        <source>There is no marker yet. Press Ctrl+M when you make a change.</source>
        <translation>尚无标记。进行变更时请按 Ctrl+M。</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>看板</translation>
    </message>
</context>
<context>
    <name>ibscope::CableActions</name>
    <message>
        <source>Copy &amp;Ticket Line</source>
        <translation>复制工单摘要(&amp;T)</translation>
    </message>
    <message>
        <source>Copy &amp;mlxlink Command</source>
        <translation>复制 mlxlink 命令(&amp;M)</translation>
    </message>
    <message>
        <source>Copy ibportstate Command to &amp;Disable</source>
        <translation>复制用于禁用的 ibportstate 命令(&amp;D)</translation>
    </message>
    <message>
        <source>Copy ibportstate Command to &amp;Enable</source>
        <translation>复制用于启用的 ibportstate 命令(&amp;E)</translation>
    </message>
    <message>
        <source>This was not in the fabric at the time of the cursor.</source>
        <translation>在游标所在时刻，此对象不在网络中。</translation>
    </message>
    <message>
        <source>Nothing was copied: no such command is certain to reach this port and no other.</source>
        <translation>未复制任何内容：没有哪条此类命令能确保只作用于此端口。</translation>
    </message>
    <message>
        <source>Disable a Port</source>
        <translation>禁用端口</translation>
    </message>
    <message>
        <source>Copy &amp;Anyway</source>
        <translation>仍然复制(&amp;A)</translation>
    </message>
</context>
<context>
    <name>ibscope::ChartModel</name>
    <message>
        <source>mean of %1 ports</source>
        <translation>%1 个端口的平均值</translation>
    </message>
    <message>
        <source>sum of %1 ports</source>
        <translation>%1 个端口的合计</translation>
    </message>
    <message>
        <source>smoothed over %1</source>
        <translation>按 %1 平滑</translation>
    </message>
    <message>
        <source>first %1 of %2 ports</source>
        <translation>%2 个端口中的前 %1 个</translation>
    </message>
    <message>
        <source>%1 unknown</source>
        <translation>%1 个未知</translation>
    </message>
    <message>
        <source>Drag ports here, or type ports or a filter above.</source>
        <translation>请将端口拖到此处，或在上方输入端口或筛选条件。</translation>
    </message>
    <message>
        <source>None of these ports is in this source.</source>
        <translation>这些端口均不在此数据源中。</translation>
    </message>
    <message>
        <source>Looking for the ports…</source>
        <translation>正在查找端口…</translation>
    </message>
    <message>
        <source>No port matches in this time range.</source>
        <translation>此时间范围内没有匹配的端口。</translation>
    </message>
    <message numerus="yes">
        <source>No port is known to match: %n lack(s) a value that the filter needs.</source>
        <translation>
            <numerusform>没有确知匹配的端口：%n 个端口缺少筛选所需的值。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ibscope::ChartNavigator</name>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>Pan &amp;Earlier</source>
        <translation>向较早平移(&amp;E)</translation>
    </message>
    <message>
        <source>Pan &amp;Later</source>
        <translation>向较晚平移(&amp;L)</translation>
    </message>
    <message>
        <source>Show &amp;All History</source>
        <translation>显示全部历史(&amp;A)</translation>
    </message>
    <message>
        <source>Move Cursor Earlier</source>
        <translation>游标左移</translation>
    </message>
    <message>
        <source>Move Cursor Later</source>
        <translation>游标右移</translation>
    </message>
    <message>
        <source>Start or Stop &amp;Measuring</source>
        <translation>开始或停止测量(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Zoom to Cursors</source>
        <translation>缩放到游标区间(&amp;Z)</translation>
    </message>
    <message>
        <source>Show &amp;Next Series Alone</source>
        <translation>单独显示下一序列(&amp;N)</translation>
    </message>
</context>
<context>
    <name>ibscope::ChartsPanel</name>
    <message>
        <source>What to chart</source>
        <translation>图表内容</translation>
    </message>
    <message>
        <source>Traffic, wait and errors</source>
        <translation>流量、等待和错误</translation>
    </message>
    <message>
        <source>Several counters</source>
        <translation>多个计数器</translation>
    </message>
    <message>
        <source>How to show it</source>
        <translation>显示方式</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Share of link</source>
        <translation>链路占比</translation>
    </message>
    <message>
        <source>Raw value</source>
        <translation>原始值</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>叠加</translation>
    </message>
    <message>
        <source>The &amp;Peer</source>
        <translation>对端(&amp;P)</translation>
    </message>
    <message>
        <source>Another Port by &amp;Name…</source>
        <translation>按名称指定其他端口(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Remove All</source>
        <translation>全部移除(&amp;R)</translation>
    </message>
    <message>
        <source>Overlay a Port</source>
        <translation>叠加端口</translation>
    </message>
    <message>
        <source>No linked port matches &quot;%1&quot;.</source>
        <translation>没有与“%1”匹配的已连接端口。</translation>
    </message>
    <message>
        <source>Remove %1 from the charts</source>
        <translation>从图表中移除 %1</translation>
    </message>
    <message>
        <source>No port of this node is up.</source>
        <translation>此节点没有已连通的端口。</translation>
    </message>
    <message>
        <source>No values in this time range.</source>
        <translation>此时间范围内没有数值。</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>流量</translation>
    </message>
    <message>
        <source>Wait, as estimated loss</source>
        <translation>等待（估算损失）</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Symbol errors</source>
        <translation>符号错误</translation>
    </message>
    <message>
        <source>Type a host, or a node and port such as leaf07:33.</source>
        <translation>请输入主机，或节点加端口，例如 leaf07:33。</translation>
    </message>
    <message>
        <source>&amp;Port:</source>
        <translation>端口(&amp;P)：</translation>
    </message>
    <message>
        <source>Save the samples of these charts as CSV or JSON. Each chart has more in its context menu.</source>
        <translation>将这些图表的样本保存为 CSV 或 JSON。每个图表的右键菜单中还有更多选项。</translation>
    </message>
    <message>
        <source>&amp;All Selected Ports</source>
        <translation>所有选中的端口(&amp;A)</translation>
    </message>
    <message>
        <source>The %1 busiest of %2 ports in this time range, and any with errors</source>
        <translation>此时间范围内 %2 个端口中最繁忙的 %1 个，以及所有有错误的端口</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>No rates in this time range. Choose Raw value for the counters as they were read.</source>
        <translation>此时间范围内没有速率。选择“原始值”可查看读取到的计数器。</translation>
    </message>
    <message>
        <source>Errors, the first %1</source>
        <translation>错误，前 %1 个</translation>
    </message>
    <message>
        <source>At most %1 ports can be overlaid. The Boards page takes more.</source>
        <translation>最多可叠加 %1 个端口。“看板”页面可容纳更多。</translation>
    </message>
</context>
<context>
    <name>ibscope::CompareTables</name>
    <message>
        <source>Gaps, resets or saturation hide part of this range.</source>
        <translation>此范围的部分数据因中断、重置或饱和而缺失。</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Show e&amp;qual rows</source>
        <translation>显示相同的行(&amp;Q)</translation>
    </message>
    <message>
        <source>A counter is picked out where its mean rate is more than a quarter from the middle port&apos;s, and a property or setting where it is not the commonest. Errors are totals; traffic and wait are means.</source>
        <translation>计数器的平均速率与居中端口相差超过四分之一，或属性、设置与最常见的值不同时，会突出显示。错误为累计值；流量和等待为平均值。</translation>
    </message>
    <message>
        <source>Move in &amp;Time…</source>
        <translation>平移时间(&amp;T)…</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>%1 over %2</source>
        <translation>%2 内的 %1</translation>
    </message>
    <message>
        <source>The part of the range that its source holds.</source>
        <translation>该范围内其数据源有数据的部分。</translation>
    </message>
    <message>
        <source>Differences: %1</source>
        <translation>差异：%1</translation>
    </message>
    <message>
        <source>Add another port, or choose another time or a recording under Against.</source>
        <translation>请再添加一个端口，或在“对照”中选择其他时间或录制文件。</translation>
    </message>
    <message>
        <source>No known counter, link property or congestion setting differs.</source>
        <translation>已知的计数器、链路属性和拥塞设置均无差异。</translation>
    </message>
    <message>
        <source>How often a reading differed from the one before.</source>
        <translation>读数与上一次不同的次数。</translation>
    </message>
    <message>
        <source>From the first reading to the last.</source>
        <translation>从第一次读数到最后一次。</translation>
    </message>
    <message>
        <source>Unlike the others</source>
        <translation>与其他不同</translation>
    </message>
    <message>
        <source>&amp;Remove from the Chart</source>
        <translation>从图表中移除(&amp;R)</translation>
    </message>
    <message>
        <source>%1, first %2 of %3 ports</source>
        <translation>%1，%3 个端口中的前 %2 个</translation>
    </message>
    <message>
        <source>This chart has no ports.</source>
        <translation>此图表没有端口。</translation>
    </message>
</context>
<context>
    <name>ibscope::CongestionAuditView</name>
    <message>
        <source>&amp;Read the Fabric</source>
        <translation>读取网络(&amp;R)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>导出(&amp;X)…</translation>
    </message>
    <message>
        <source>Groups of equal settings</source>
        <translation>设置相同的组</translation>
    </message>
    <message>
        <source>Differences from the usual settings</source>
        <translation>与常见设置的差异</translation>
    </message>
    <message>
        <source>Devices of the group</source>
        <translation>组内设备</translation>
    </message>
    <message>
        <source>Reading the fabric&apos;s congestion settings</source>
        <translation>正在读取网络的拥塞设置</translation>
    </message>
    <message>
        <source>Congestion audit</source>
        <translation>拥塞核查</translation>
    </message>
    <message>
        <source>Press Read the Fabric to compare the congestion settings of every device. It only reads.</source>
        <translation>单击“读取网络”可比较所有设备的拥塞设置。此操作只读。</translation>
    </message>
    <message>
        <source>No congestion settings had been read by this time.</source>
        <translation>截至此时尚未读取任何拥塞设置。</translation>
    </message>
    <message>
        <source>The other groups are compared with this one.</source>
        <translation>其他组均与此组比较。</translation>
    </message>
    <message>
        <source>These devices gave no settings to compare.</source>
        <translation>这些设备未返回可比较的设置。</translation>
    </message>
    <message>
        <source>Devices read: %1 of %2, between %3 and %4.</source>
        <translation>已读取的设备：%2 个中的 %1 个，时间在 %3 至 %4 之间。</translation>
    </message>
    <message>
        <source>Without settings to compare: %1.</source>
        <translation>没有可比较设置的：%1。</translation>
    </message>
    <message>
        <source>Differing from the usual settings: %1.</source>
        <translation>与通常设置不同的：%1。</translation>
    </message>
    <message>
        <source>Press Read the Fabric to audit the rest.</source>
        <translation>请读取网络以审核其余设备。</translation>
    </message>
    <message>
        <source>Nothing is known of the rest.</source>
        <translation>其余设备的情况未知。</translation>
    </message>
    <message>
        <source>With another algorithm or other parameters: %1.</source>
        <translation>算法或参数不同的：%1。</translation>
    </message>
</context>
<context>
    <name>ibscope::CongestionCharts</name>
    <message>
        <source>No FECN or BECN counts in this time range. Not every device has PortRcvConCtrl.</source>
        <translation>此时间范围内没有 FECN 或 BECN 计数。并非所有设备都有 PortRcvConCtrl。</translation>
    </message>
    <message>
        <source>No PortXmitWait in this time range.</source>
        <translation>此时间范围内没有 PortXmitWait。</translation>
    </message>
    <message>
        <source>Port %1</source>
        <translation>端口 %1</translation>
    </message>
    <message>
        <source>PortXmitWait, estimated loss</source>
        <translation>PortXmitWait，估算损失</translation>
    </message>
    <message>
        <source>PortXmitWait</source>
        <translation>PortXmitWait</translation>
    </message>
    <message>
        <source>Marks received (FECN)</source>
        <translation>收到的标记 (FECN)</translation>
    </message>
    <message>
        <source>Echoes received (BECN)</source>
        <translation>收到的回送 (BECN)</translation>
    </message>
    <message>
        <source>%1: the top %2 of %3 ports</source>
        <translation>%1：%3 个端口中最高的 %2 个</translation>
    </message>
</context>
<context>
    <name>ibscope::CongestionDeviceView</name>
    <message>
        <source>Congestion settings</source>
        <translation>拥塞设置</translation>
    </message>
    <message>
        <source>Congestion settings by port or service level</source>
        <translation>各端口或服务级别的拥塞设置</translation>
    </message>
    <message>
        <source>Congestion control table</source>
        <translation>拥塞控制表</translation>
    </message>
    <message>
        <source>Congestion log</source>
        <translation>拥塞日志</translation>
    </message>
    <message>
        <source>Select a switch or a host in the tree to see its congestion control, or open Fabric Audit to compare them all.</source>
        <translation>在树中选择交换机或主机以查看其拥塞控制，或打开“全网核查”比较所有设备。</translation>
    </message>
    <message>
        <source>Current NVIDIA devices have settings of their own, and none was read from this one.</source>
        <translation>较新的 NVIDIA 设备有自己的设置，但未从此设备读到任何一项。</translation>
    </message>
    <message>
        <source>On: this switch marks packets when a port is congested.</source>
        <translation>开启：端口拥塞时，此交换机会标记数据包。</translation>
    </message>
    <message>
        <source>On: this port slows down when it is told of congestion.</source>
        <translation>开启：收到拥塞通知时，此端口会降速。</translation>
    </message>
    <message>
        <source>Off, by the standard settings. %1</source>
        <translation>按标准设置为关闭。%1</translation>
    </message>
    <message>
        <source>Unsupported: this device does not have the standard congestion control. %1</source>
        <translation>不支持：此设备没有标准拥塞控制。%1</translation>
    </message>
    <message>
        <source>The log is empty.</source>
        <translation>日志为空。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Events since the read before: %1. Ports that marked: %2.</source>
        <translation>自上次读取以来的事件：%1。标记过数据包的端口：%2。</translation>
    </message>
    <message>
        <source>Events since the read before: %1. Service levels: %2.</source>
        <translation>自上次读取以来的事件：%1。服务级别：%2。</translation>
    </message>
    <message>
        <source>Congestion algorithm</source>
        <translation>拥塞算法</translation>
    </message>
    <message>
        <source>The adapter has an algorithm of its own enabled, which the Settings tab shows.</source>
        <translation>网卡启用了自己的算法，见“设置”选项卡。</translation>
    </message>
    <message>
        <source>The adapter has no algorithm of its own enabled either.</source>
        <translation>网卡也未启用自己的算法。</translation>
    </message>
</context>
<context>
    <name>ibscope::CongestionRootsView</name>
    <message>
        <source>Show Its Settin&amp;gs</source>
        <translation>显示其设置(&amp;G)</translation>
    </message>
    <message>
        <source>The root and its victims</source>
        <translation>根源及其受害端口</translation>
    </message>
    <message>
        <source>Roots of congestion and their victims</source>
        <translation>拥塞根源及其受害端口</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Sends to</source>
        <translation>发往</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>负载</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Ports whose waiting is known: %1 of %2.</source>
        <translation>等待情况已知的端口：%1 / %2。</translation>
    </message>
    <message>
        <source>Under each port are those that wait to send into its switch.</source>
        <translation>每个端口下列出的是等待向其交换机发送的端口。</translation>
    </message>
    <message>
        <source>Nothing has been checked yet.</source>
        <translation>尚未进行检查。</translation>
    </message>
    <message>
        <source>No fabric is in sight, so congestion cannot be seen.</source>
        <translation>看不到网络，因此无法观察拥塞。</translation>
    </message>
    <message>
        <source>No port gives a rate of PortXmitWait here, so congestion cannot be seen.</source>
        <translation>此处没有端口给出 PortXmitWait 的速率，因此无法观察拥塞。</translation>
    </message>
    <message>
        <source>The watch is too short to tell whether there is congestion.</source>
        <translation>观察时间太短，无法判断是否存在拥塞。</translation>
    </message>
    <message>
        <source>No congestion was found.</source>
        <translation>未发现拥塞。</translation>
    </message>
    <message>
        <source>Load of %1</source>
        <translation>%1 的负载</translation>
    </message>
    <message>
        <source>Wait of %1</source>
        <translation>%1 的等待</translation>
    </message>
</context>
<context>
    <name>ibscope::ConnectDialog</name>
    <message>
        <source>user@host, or a name from your ssh configuration</source>
        <translation>user@host，或 ssh 配置中的名称</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Connect to Host</source>
        <translation>连接到主机</translation>
    </message>
    <message>
        <source>The first with an active InfiniBand port</source>
        <translation>第一块有已激活 InfiniBand 端口的网卡</translation>
    </message>
    <message>
        <source>The agent needs the adapter&apos;s umad device, which usually takes sudo. With no host, the command runs on this computer.</source>
        <translation>代理需要访问网卡的 umad 设备，通常需要 sudo。若不填主机，命令将在本机运行。</translation>
    </message>
    <message>
        <source>&amp;Connect</source>
        <translation>连接(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Host:</source>
        <translation>主机(&amp;H)：</translation>
    </message>
    <message>
        <source>Agent co&amp;mmand:</source>
        <translation>代理命令(&amp;M)：</translation>
    </message>
    <message>
        <source>&amp;Adapter:</source>
        <translation>网卡(&amp;A)：</translation>
    </message>
    <message>
        <source>&amp;Port:</source>
        <translation>端口(&amp;P)：</translation>
    </message>
</context>
<context>
    <name>ibscope::Connector</name>
    <message>
        <source>&amp;Connect to Host…</source>
        <translation>连接到主机(&amp;C)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>%1 has no ibscope-agent of this version. Copy one there?

It goes to ~/%2 and runs as you, never under sudo, so your account needs access to the adapter.</source>
        <translation>%1 上没有此版本的 ibscope-agent。是否复制一份过去？

它将放在 ~/%2，以您的身份运行，绝不使用 sudo，因此您的账户需要有网卡的访问权限。</translation>
    </message>
    <message>
        <source>No Agent</source>
        <translation>没有代理</translation>
    </message>
    <message>
        <source>C&amp;opy and Connect</source>
        <translation>复制并连接(&amp;O)</translation>
    </message>
    <message>
        <source>Connecting ends the recording to %1.</source>
        <translation>连接将结束向 %1 的录制。</translation>
    </message>
    <message>
        <source>Copy ibscope-cli to the Host</source>
        <translation>将 ibscope-cli 复制到主机</translation>
    </message>
    <message>
        <source>The command line is now at ~/%1 on %2. It runs as you, never under sudo or from a unit.</source>
        <translation>命令行工具现位于 %2 的 ~/%1。它以您的身份运行，不能通过 sudo 或 systemd 单元运行。</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Copying to %1…</source>
        <translation>正在复制到 %1…</translation>
    </message>
</context>
<context>
    <name>ibscope::DelayCurve</name>
    <message>
        <source>Delay curve</source>
        <translation>延迟曲线</translation>
    </message>
    <message>
        <source>Table index</source>
        <translation>表索引</translation>
    </message>
    <message>
        <source>Delay, packet times</source>
        <translation>延迟（包时间的倍数）</translation>
    </message>
    <message>
        <source>Congestion control table</source>
        <translation>拥塞控制表</translation>
    </message>
</context>
<context>
    <name>ibscope::DesktopAlerts</name>
    <message>
        <source>Cleared: %1</source>
        <translation>已解除：%1</translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>另有 %n 条。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ibscope::DetailsHeader</name>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Peer</source>
        <translation>对端</translation>
    </message>
    <message>
        <source>Show the node that this port belongs to</source>
        <translation>显示此端口所属的节点</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>Peer: %1</source>
        <translation>对端：%1</translation>
    </message>
    <message>
        <source>Not in the fabric at this time</source>
        <translation>此时不在网络中</translation>
    </message>
    <message>
        <source>LID %1</source>
        <translation>LID %1</translation>
    </message>
    <message>
        <source>sends %1, receives %2</source>
        <translation>发送 %1，接收 %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n port(s) up</source>
        <translation>
            <numerusform>%1/%n 个端口已连通</numerusform>
        </translation>
    </message>
    <message>
        <source>Host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>Chassis</source>
        <translation>机箱</translation>
    </message>
    <message>
        <source>Show all of %1</source>
        <translation>显示整个 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n external port(s) up</source>
        <translation>
            <numerusform>%n 个外部端口连通</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n port(s) up</source>
        <translation>
            <numerusform>%n 个端口连通</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The Overview has %n more problem(s) here.</source>
        <translation>
            <numerusform>“概览”中还有此处的 %n 个问题。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ibscope::DiffSidePicker</name>
    <message>
        <source>As it was at</source>
        <translation>指定时刻</translation>
    </message>
    <message>
        <source>The open fabric</source>
        <translation>当前网络</translation>
    </message>
    <message>
        <source>A file</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>%1: source</source>
        <translation>%1：数据源</translation>
    </message>
    <message>
        <source>%1: file</source>
        <translation>%1：文件</translation>
    </message>
    <message>
        <source>Choose a topology file or a recording</source>
        <translation>选择拓扑文件或录制文件</translation>
    </message>
    <message>
        <source>%1: choose a file</source>
        <translation>%1：选择文件</translation>
    </message>
    <message>
        <source>%1: at a time</source>
        <translation>%1：指定时刻</translation>
    </message>
    <message>
        <source>%1: time</source>
        <translation>%1：时间</translation>
    </message>
    <message>
        <source>Compare with a Topology File or a Recording</source>
        <translation>与拓扑文件或录制文件比较</translation>
    </message>
    <message>
        <source>Topology file or recording</source>
        <translation>拓扑文件或录制文件</translation>
    </message>
</context>
<context>
    <name>ibscope::EventList</name>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Local time. Of more than %1 events, those around the time cursor are listed.</source>
        <translation>本地时间。事件超过 %1 个时，只列出时间游标附近的事件。</translation>
    </message>
    <message>
        <source>No events on these hosts or the links between them. Ctrl+Shift+H shows the whole fabric&apos;s.</source>
        <translation>这些主机及其间的链路上没有事件。按 Ctrl+Shift+H 可显示整个网络的事件。</translation>
    </message>
    <message>
        <source>No event matches the filter.</source>
        <translation>没有符合筛选条件的事件。</translation>
    </message>
    <message>
        <source>No events yet. Links that go up or down, new findings, changed settings and your markers appear here.</source>
        <translation>尚无事件。链路连通或断开、新的诊断结果、设置变更以及您的标记将显示在此处。</translation>
    </message>
    <message>
        <source>Filter the events by words</source>
        <translation>按文字筛选事件</translation>
    </message>
    <message>
        <source>Events to show, here and on the time strip</source>
        <translation>要在此处和时间轴上显示的事件</translation>
    </message>
    <message>
        <source>All events</source>
        <translation>所有事件</translation>
    </message>
    <message>
        <source>Warnings and errors</source>
        <translation>警告和错误</translation>
    </message>
    <message>
        <source>Starts of findings</source>
        <translation>诊断结果的出现</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>链路</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>标记</translation>
    </message>
</context>
<context>
    <name>ibscope::FabricTree</name>
    <message>
        <source>Fabric</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Co&amp;llapse All Nodes</source>
        <translation>折叠所有节点(&amp;L)</translation>
    </message>
    <message>
        <source>Nothing on the host list matches.</source>
        <translation>主机列表中没有匹配项。</translation>
    </message>
    <message>
        <source>Nothing matches. Try part of a name, a GUID, a LID or a host list.</source>
        <translation>没有匹配项。请尝试部分名称、GUID、LID 或主机列表。</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>正在打开…</translation>
    </message>
    <message>
        <source>No fabric to show.
Choose another source in the Source menu.</source>
        <translation>没有可显示的网络。
请在“数据源”菜单中选择其他数据源。</translation>
    </message>
    <message numerus="yes">
        <source>Discovering the fabric…
%1 node(s) so far</source>
        <translation>
            <numerusform>正在发现网络…
已发现 %1 个节点</numerusform>
        </translation>
    </message>
    <message>
        <source>What the tree groups by</source>
        <translation>树的分组依据</translation>
    </message>
    <message>
        <source>Host and chassis</source>
        <translation>主机和机箱</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>层级</translation>
    </message>
    <message>
        <source>Pod</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>Rail</source>
        <translation>轨道</translation>
    </message>
    <message>
        <source>Group by:</source>
        <translation>分组：</translation>
    </message>
</context>
<context>
    <name>ibscope::FabricTreeModel</name>
    <message>
        <source>gone</source>
        <translation>已消失</translation>
    </message>
    <message>
        <source>%1/%2 up</source>
        <translation>%1/%2 连通</translation>
    </message>
    <message>
        <source>Port %1</source>
        <translation>端口 %1</translation>
    </message>
    <message>
        <source>Peer: %1</source>
        <translation>对端：%1</translation>
    </message>
    <message>
        <source>Sends %1, receives %2</source>
        <translation>发送 %1，接收 %2</translation>
    </message>
    <message>
        <source>%1: see the findings on the Overview</source>
        <translation>%1：请查看“概览”中的诊断结果</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>链路</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>负载</translation>
    </message>
    <message>
        <source>Peer</source>
        <translation>对端</translation>
    </message>
    <message>
        <source>Width and speed of an active link, otherwise its state. For a node, how many ports are up.</source>
        <translation>已激活链路的宽度和速度，否则为其状态。对于节点，为已连通的端口数。</translation>
    </message>
    <message>
        <source>The busier direction, as a share of the link&apos;s payload rate. For a node, its busiest port.</source>
        <translation>较繁忙方向的流量占链路有效速率的比例。对于节点，取其最繁忙的端口。</translation>
    </message>
    <message>
        <source>Node and port at the other end of the cable. Click to go there.</source>
        <translation>线缆另一端的节点和端口。单击可跳转。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message numerus="yes">
        <source>%n chip(s)</source>
        <translation>
            <numerusform>%n 个芯片</numerusform>
        </translation>
    </message>
    <message>
        <source>The short name. A row&apos;s tooltip has the whole one, from the name map or the node itself.</source>
        <translation>简称。行的工具提示中有全名，来自节点名称映射文件或节点自身。</translation>
    </message>
</context>
<context>
    <name>ibscope::FileActions</name>
    <message>
        <source>Never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>&amp;Save as Recording…</source>
        <translation>另存为录制文件(&amp;S)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>&amp;Export Counters…</source>
        <translation>导出计数器(&amp;E)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation>Ctrl+Shift+E</translation>
    </message>
    <message>
        <source>Save &amp;Name Map…</source>
        <translation>保存名称映射(&amp;N)…</translation>
    </message>
    <message>
        <source>Re&amp;name Node…</source>
        <translation>重命名节点(&amp;N)…</translation>
    </message>
    <message>
        <source>Stop Re&amp;cording</source>
        <translation>停止录制(&amp;C)</translation>
    </message>
    <message>
        <source>Re&amp;cord…</source>
        <translation>录制(&amp;C)…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>录制</translation>
    </message>
    <message>
        <source>Stop recording (Ctrl+R)</source>
        <translation>停止录制 (Ctrl+R)</translation>
    </message>
    <message>
        <source>Record to a file, starting with the history held (Ctrl+R)</source>
        <translation>录制到文件，包含已保留的历史 (Ctrl+R)</translation>
    </message>
    <message>
        <source>Stopped recording to %1.</source>
        <translation>已停止向 %1 录制。</translation>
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
        <translation>达到此大小时新建文件(&amp;Z)：</translation>
    </message>
    <message>
        <source>Start a new file at an a&amp;ge of:</source>
        <translation>达到此时长时新建文件(&amp;G)：</translation>
    </message>
    <message>
        <source>All ports</source>
        <translation>所有端口</translation>
    </message>
    <message>
        <source>The selected ports (%1)</source>
        <translation>所选端口 (%1)</translation>
    </message>
    <message>
        <source>The ports of the host list (%1)</source>
        <translation>主机列表中的端口 (%1)</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>The visible range, %1 to %2</source>
        <translation>可见范围：%1 至 %2</translation>
    </message>
    <message>
        <source>Everything held at full resolution</source>
        <translation>以完整精度保留的全部数据</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>&amp;Range:</source>
        <translation>范围(&amp;R)：</translation>
    </message>
    <message>
        <source>&amp;Ports:</source>
        <translation>端口(&amp;P)：</translation>
    </message>
    <message>
        <source>Save as Recording</source>
        <translation>另存为录制文件</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>正在写入 %1…</translation>
    </message>
    <message>
        <source>Rename Node</source>
        <translation>重命名节点</translation>
    </message>
    <message>
        <source>The name is for %1 in this window; nothing is written to the fabric. Leave it empty for the node&apos;s own description.</source>
        <translation>此名称仅在本窗口中用于 %1，不会写入网络。留空则使用节点自身的描述。</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名称(&amp;N)：</translation>
    </message>
    <message>
        <source>To keep the names, choose File, Save Name Map.</source>
        <translation>如需保留这些名称，请选择“文件 &gt; 保存名称映射”。</translation>
    </message>
    <message>
        <source>Save Name Map</source>
        <translation>保存名称映射</translation>
    </message>
    <message>
        <source>Node name map</source>
        <translation>节点名称映射</translation>
    </message>
    <message>
        <source>Save &amp;Topology…</source>
        <translation>保存拓扑(&amp;T)…</translation>
    </message>
    <message>
        <source>Save Topology</source>
        <translation>保存拓扑</translation>
    </message>
    <message>
        <source>ibnetdiscover topology</source>
        <translation>ibnetdiscover 拓扑</translation>
    </message>
    <message>
        <source>Recording to %1. %2</source>
        <translation>正在录制到 %1。%2</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>重命名(&amp;N)…</translation>
    </message>
    <message>
        <source>Stop Recording?</source>
        <translation>停止录制？</translation>
    </message>
    <message>
        <source>The history is still being written. Write the rest of it? Otherwise the file ends where it is now.</source>
        <translation>历史数据仍在写入。要写完剩余部分吗？否则文件将在当前位置结束。</translation>
    </message>
    <message>
        <source>Save Re&amp;port…</source>
        <translation>保存报告(&amp;P)…</translation>
    </message>
    <message>
        <source>Saved %1. The window reads it for this fabric from now on.</source>
        <translation>已保存 %1。此后窗口将为此网络读取该文件。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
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
        <translation>名称、主机列表或条件，例如：
wait &gt; 10% and tier == leaf
speed &lt; NDR
raw_ber &gt; 1e-6
peer ~ gpu[001-064]
uplink top 10 by wait
按向下键可列出后续可输入的内容。</translation>
    </message>
    <message>
        <source>Completions</source>
        <translation>补全建议</translation>
    </message>
    <message>
        <source>Nothing is known to match. For %1 of the rows, the filter asks about a value that is unknown.</source>
        <translation>没有确知的匹配项。有 %1 行的筛选所需值未知。</translation>
    </message>
    <message>
        <source>Nothing matches. Change the filter above.</source>
        <translation>没有匹配项。请修改上方的筛选条件。</translation>
    </message>
    <message>
        <source>Not applied</source>
        <translation>未应用</translation>
    </message>
    <message>
        <source>%1, %2 unknown</source>
        <translation>%1，%2 个未知</translation>
    </message>
    <message>
        <source>&amp;Filter by This</source>
        <translation>按此筛选(&amp;F)</translation>
    </message>
</context>
<context>
    <name>ibscope::FindingsModel</name>
    <message>
        <source>acknowledged</source>
        <translation>已确认</translation>
    </message>
    <message>
        <source>since %1</source>
        <translation>自 %1 起</translation>
    </message>
    <message>
        <source>quiet for %1</source>
        <translation>已有 %1 未再出现</translation>
    </message>
    <message numerus="yes">
        <source>%1 victim(s)</source>
        <translation>
            <numerusform>%1 个受害端口</numerusform>
        </translation>
    </message>
    <message>
        <source>acknowledged by %1</source>
        <translation>已由 %1 确认</translation>
    </message>
    <message>
        <source>last seen %1</source>
        <translation>最后出现于 %1</translation>
    </message>
</context>
<context>
    <name>ibscope::FindingsPanel</name>
    <message>
        <source>Findings</source>
        <translation>诊断结果</translation>
    </message>
    <message>
        <source>Show &amp;Chart</source>
        <translation>显示图表(&amp;C)</translation>
    </message>
    <message>
        <source>Copy &amp;Ticket Line</source>
        <translation>复制工单摘要(&amp;T)</translation>
    </message>
    <message>
        <source>The finding is on the clipboard, as one line with its GUIDs.</source>
        <translation>诊断结果已连同 GUID 以单行文本复制到剪贴板。</translation>
    </message>
    <message>
        <source>&amp;Acknowledge</source>
        <translation>确认(&amp;A)</translation>
    </message>
    <message>
        <source>Set it aside until it gets worse or begins anew (Del)</source>
        <translation>暂时搁置，直到其恶化或再次发生 (Del)</translation>
    </message>
    <message>
        <source>Compare with &amp;Victims</source>
        <translation>与受害端口比较(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Export Findings…</source>
        <translation>导出诊断结果(&amp;E)…</translation>
    </message>
    <message>
        <source>Finding details</source>
        <translation>诊断详情</translation>
    </message>
    <message>
        <source>Findings appear here once the fabric has been read.</source>
        <translation>读取网络后，诊断结果将显示在此处。</translation>
    </message>
    <message>
        <source>Cables, link rates, discards, congestion and the subnet manager were checked.

To compare congestion control settings too, run the audit on the Congestion page.</source>
        <translation>已检查线缆、链路速率、丢包、拥塞和子网管理器。

如需同时比较拥塞控制设置，请在“拥塞”页运行核查。</translation>
    </message>
    <message>
        <source>Link rates, uplinks and addresses were checked.

Errors and congestion need counters: open a live fabric, a recording or an ibdiagnet dump.</source>
        <translation>已检查链路速率、上行链路和地址。

检查错误和拥塞需要计数器：请打开实时网络、录制文件或 ibdiagnet 转储。</translation>
    </message>
    <message>
        <source>Set Cable &amp;Baseline</source>
        <translation>为线缆设置基线(&amp;B)</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Count this cable&apos;s errors and flaps from now, as after a repair (B)</source>
        <translation>从现在起重新统计此线缆的错误和抖动，例如在维修之后 (B)</translation>
    </message>
    <message>
        <source>Acknowledge</source>
        <translation>确认</translation>
    </message>
    <message>
        <source>Filter the findings</source>
        <translation>筛选诊断结果</translation>
    </message>
    <message>
        <source>&amp;Open or Close the Group</source>
        <translation>展开或折叠分组(&amp;O)</translation>
    </message>
    <message>
        <source>Counting from now. Selection &gt; Compare Before and After the Last Marker shows the effect.</source>
        <translation>从现在起计数。“所选项 &gt; 比较最近标记前后”可显示效果。</translation>
    </message>
    <message>
        <source>No finding matches the filter.</source>
        <translation>没有符合筛选条件的诊断结果。</translation>
    </message>
</context>
<context>
    <name>ibscope::FormDialog</name>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>首选项</translation>
    </message>
    <message>
        <source> MiB</source>
        <translation> MiB</translation>
    </message>
    <message>
        <source>Memory for &amp;history:</source>
        <translation>历史数据内存(&amp;H)：</translation>
    </message>
    <message>
        <source>The file that the diagnostics read</source>
        <translation>诊断工具读取的文件</translation>
    </message>
    <message>
        <source>Node &amp;name map:</source>
        <translation>节点名称映射(&amp;N)：</translation>
    </message>
    <message>
        <source>Thresholds hold at once, but a collector judges by its own. The memory budget holds from the next source that you open. Once it is used up, older history is kept as minimum, mean and maximum.</source>
        <translation>阈值立即生效，但采集器按自己的阈值判断。内存配额从下次打开数据源起生效。配额用完后，较早的历史只保留最小值、平均值和最大值。</translation>
    </message>
    <message>
        <source>&amp;Thresholds file:</source>
        <translation>阈值文件(&amp;T)：</translation>
    </message>
    <message>
        <source>Also warn when:</source>
        <translation>以下情况也警告：</translation>
    </message>
</context>
<context>
    <name>ibscope::FrontPanel</name>
    <message>
        <source>Each port shows the higher of its cable&apos;s two ends.</source>
        <translation>每个端口显示其线缆两端中较高的值。</translation>
    </message>
    <message>
        <source>Front Panel</source>
        <translation>前面板</translation>
    </message>
    <message>
        <source>Front panel ports</source>
        <translation>前面板端口</translation>
    </message>
    <message>
        <source>Port to the Left</source>
        <translation>左侧端口</translation>
    </message>
    <message>
        <source>Port to the Right</source>
        <translation>右侧端口</translation>
    </message>
    <message>
        <source>Previous Port</source>
        <translation>上一个端口</translation>
    </message>
    <message>
        <source>Next Port</source>
        <translation>下一个端口</translation>
    </message>
    <message>
        <source>Chart the Port</source>
        <translation>绘制端口图表</translation>
    </message>
    <message>
        <source>This switch was not in the fabric at this time.</source>
        <translation>此交换机此时不在网络中。</translation>
    </message>
    <message>
        <source>internal</source>
        <translation>内部</translation>
    </message>
    <message>
        <source>Each port shows its own value, or its peer&apos;s if only adapters have it.</source>
        <translation>每个端口显示自己的值；若只有适配器才有该值，则显示对端的值。</translation>
    </message>
</context>
<context>
    <name>ibscope::HardwareFeed</name>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
</context>
<context>
    <name>ibscope::HeatMapPanel</name>
    <message>
        <source>Heat map shows</source>
        <translation>热力图内容</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>负载</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Heat map rows</source>
        <translation>热力图的行</translation>
    </message>
    <message>
        <source>Hottest ports</source>
        <translation>热点端口</translation>
    </message>
    <message>
        <source>All ports</source>
        <translation>所有端口</translation>
    </message>
    <message>
        <source>Ports over time</source>
        <translation>端口随时间变化</translation>
    </message>
    <message>
        <source>Show &amp;Port</source>
        <translation>显示端口(&amp;P)</translation>
    </message>
    <message>
        <source>Go to This &amp;Time</source>
        <translation>转到此时间(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Fewer Ports</source>
        <translation>减少端口(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;More Ports</source>
        <translation>增加端口(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Export Counters of These Ports…</source>
        <translation>导出这些端口的计数器(&amp;E)…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>loading, %1%</source>
        <translation>正在加载，%1%</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 means</source>
        <translation>每 %1 的平均值</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>Nothing has been measured in this time range yet.</source>
        <translation>此时间范围内尚无测量数据。</translation>
    </message>
    <message>
        <source>This needs at least two sweeps in the time range.</source>
        <translation>时间范围内至少需要两次扫描。</translation>
    </message>
    <message>
        <source>No port is known to have waited in this time range.</source>
        <translation>此时间范围内未发现端口等待。</translation>
    </message>
    <message>
        <source>%1; hatched: no value</source>
        <translation>%1；斜线：没有值</translation>
    </message>
    <message>
        <source>every %1</source>
        <translation>每 %1</translation>
    </message>
    <message>
        <source>This was not read in this time range.</source>
        <translation>此时间范围内未读取该项。</translation>
    </message>
    <message>
        <source>All that were read had %1.</source>
        <translation>已读取的均为 %1。</translation>
    </message>
    <message>
        <source>All ports were idle, or nearly so, in this time range.</source>
        <translation>此时间范围内所有端口均空闲或接近空闲。</translation>
    </message>
    <message>
        <source>No error counter grew in this time range.</source>
        <translation>此时间范围内没有错误计数器增长。</translation>
    </message>
    <message>
        <source>This is not known to have grown in this time range.</source>
        <translation>未见该项在此时间范围内增长。</translation>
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
        <translation>热力图</translation>
    </message>
    <message>
        <source>Waiting about %1 of the time</source>
        <translation>约 %1 的时间在等待</translation>
    </message>
    <message>
        <source>No value</source>
        <translation>无值</translation>
    </message>
    <message>
        <source>Mean over %1 from %2</source>
        <translation>自 %2 起 %1 内的平均值</translation>
    </message>
    <message>
        <source>The hottest of %1 ports in this row. Scroll to zoom in.</source>
        <translation>此行 %1 个端口中数值最高的一个。滚动可放大。</translation>
    </message>
    <message>
        <source>Waiting at least %1 of the time</source>
        <translation>至少有 %1 的时间在等待</translation>
    </message>
    <message>
        <source>usual</source>
        <translation>通常</translation>
    </message>
    <message>
        <source>differs</source>
        <translation>不同</translation>
    </message>
    <message>
        <source>%1: %2, as usual</source>
        <translation>%1：%2，与通常相同</translation>
    </message>
    <message>
        <source>%1: %2, where most have %3</source>
        <translation>%1：%2，而多数为 %3</translation>
    </message>
    <message>
        <source>%1 differs from the usual %2</source>
        <translation>%1 与通常的 %2 不同</translation>
    </message>
    <message>
        <source>%1: %2 or more</source>
        <translation>%1：%2 或更多</translation>
    </message>
    <message>
        <source>%1: %2 or less</source>
        <translation>%1：%2 或更少</translation>
    </message>
    <message>
        <source>%1: about %2</source>
        <translation>%1：约 %2</translation>
    </message>
    <message>
        <source>As last read by %1</source>
        <translation>截至 %1 的最后读数</translation>
    </message>
</context>
<context>
    <name>ibscope::ListView</name>
    <message>
        <source>&amp;Copy Rows</source>
        <translation>复制行(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Export Table…</source>
        <translation>导出表格(&amp;E)…</translation>
    </message>
</context>
<context>
    <name>ibscope::MainWindow</name>
    <message>
        <source>Like the &amp;Desktop</source>
        <translation>跟随系统(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>Dar&amp;k</source>
        <translation>深色(&amp;K)</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Fabric Tree</source>
        <translation>网络树</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Source</source>
        <translation>数据源(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Time</source>
        <translation>时间(&amp;T)</translation>
    </message>
    <message>
        <source>F&amp;abric</source>
        <translation>网络(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>键盘快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About ibscope</source>
        <translation>关于 ibscope(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>配色(&amp;C)</translation>
    </message>
    <message>
        <source>Time Strip</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>全部显示</translation>
    </message>
    <message>
        <source>%1 parts of the input could not be read.</source>
        <translation>输入中有 %1 处无法读取。</translation>
    </message>
    <message>
        <source>%1 (and %2 more)</source>
        <translation>%1（另有 %2 条）</translation>
    </message>
    <message>
        <source>Se&amp;lection</source>
        <translation>所选项(&amp;L)</translation>
    </message>
    <message>
        <source>Select a Node or a Port First</source>
        <translation>请先选择节点或端口</translation>
    </message>
    <message>
        <source>&amp;Page</source>
        <translation>页面(&amp;P)</translation>
    </message>
    <message>
        <source>Nothing to Do Here Yet</source>
        <translation>此处暂无可用操作</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>语言(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Event List</source>
        <translation>事件列表(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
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
        <translation>路由(&amp;R)</translation>
    </message>
    <message>
        <source>Find on the Map</source>
        <translation>在拓扑图中查找</translation>
    </message>
    <message>
        <source>Find on the map</source>
        <translation>在拓扑图中查找</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>路由</translation>
    </message>
    <message>
        <source>Trace the static route between two nodes</source>
        <translation>追踪两个节点之间的静态路由</translation>
    </message>
    <message>
        <source>Matches: %1</source>
        <translation>匹配项：%1</translation>
    </message>
    <message>
        <source>Match %1 of %2</source>
        <translation>匹配项 %1/%2</translation>
    </message>
    <message>
        <source>Show on the M&amp;ap</source>
        <translation>在拓扑图中显示(&amp;A)</translation>
    </message>
    <message>
        <source>Route between These</source>
        <translation>两者之间的路由</translation>
    </message>
    <message>
        <source>Route &amp;from Here</source>
        <translation>设为路由起点(&amp;F)</translation>
    </message>
    <message>
        <source>Route &amp;to Here</source>
        <translation>设为路由终点(&amp;T)</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>拓扑图</translation>
    </message>
    <message>
        <source>Show the map, or a matrix of two tiers</source>
        <translation>显示拓扑图，或两层之间的矩阵</translation>
    </message>
    <message>
        <source>Find (Ctrl+F)</source>
        <translation>查找 (Ctrl+F)</translation>
    </message>
    <message>
        <source>Outcome of the search</source>
        <translation>搜索结果</translation>
    </message>
    <message>
        <source>Next Fault</source>
        <translation>下一个故障</translation>
    </message>
    <message>
        <source>Go to the next warning or error on the map (N)</source>
        <translation>转到拓扑图上的下一个警告或错误 (N)</translation>
    </message>
</context>
<context>
    <name>ibscope::MapView</name>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Fabric map</source>
        <translation>网络拓扑图</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom O&amp;ut</source>
        <translation>缩小(&amp;U)</translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <translation>全部显示(&amp;A)</translation>
    </message>
    <message>
        <source>Zoom in (+)</source>
        <translation>放大 (+)</translation>
    </message>
    <message>
        <source>Zoom out (−)</source>
        <translation>缩小 (−)</translation>
    </message>
    <message>
        <source>&amp;Zoom to Selection</source>
        <translation>缩放到所选项(&amp;Z)</translation>
    </message>
    <message>
        <source>Switch to the Left</source>
        <translation>左侧交换机</translation>
    </message>
    <message>
        <source>Pan Left</source>
        <translation>向左平移</translation>
    </message>
    <message>
        <source>Switch to the Right</source>
        <translation>右侧交换机</translation>
    </message>
    <message>
        <source>Pan Right</source>
        <translation>向右平移</translation>
    </message>
    <message>
        <source>Switch Above</source>
        <translation>上方交换机</translation>
    </message>
    <message>
        <source>Pan Up</source>
        <translation>向上平移</translation>
    </message>
    <message>
        <source>Switch Below</source>
        <translation>下方交换机</translation>
    </message>
    <message>
        <source>Pan Down</source>
        <translation>向下平移</translation>
    </message>
    <message>
        <source>Next Cable of the Switch</source>
        <translation>交换机的下一条线缆</translation>
    </message>
    <message>
        <source>Previous Cable of the Switch</source>
        <translation>交换机的上一条线缆</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Select Nothing</source>
        <translation>取消选择</translation>
    </message>
    <message>
        <source>There are no nodes to show.</source>
        <translation>没有可显示的节点。</translation>
    </message>
    <message>
        <source>Laying out the map…</source>
        <translation>正在布局拓扑图…</translation>
    </message>
    <message>
        <source>The map appears once the fabric has been discovered.</source>
        <translation>网络发现完成后将显示拓扑图。</translation>
    </message>
    <message>
        <source>Fabric map of %1</source>
        <translation>%1 的网络拓扑图</translation>
    </message>
    <message>
        <source>&amp;Next Fault</source>
        <translation>下一个故障(&amp;N)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Fault</source>
        <translation>上一个故障(&amp;V)</translation>
    </message>
    <message>
        <source>Fo&amp;ld or Open All</source>
        <translation>全部折叠或展开(&amp;L)</translation>
    </message>
    <message>
        <source>Fold or Open the Pod or Chassis</source>
        <translation>折叠或展开 Pod 或机箱</translation>
    </message>
</context>
<context>
    <name>ibscope::MessageBar</name>
    <message>
        <source>Close this message</source>
        <translation>关闭此消息</translation>
    </message>
</context>
<context>
    <name>ibscope::MetricBox</name>
    <message>
        <source>Colour links by</source>
        <translation>链路着色依据</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>负载</translation>
    </message>
    <message>
        <source>Wait (estimated loss)</source>
        <translation>等待（估算损失）</translation>
    </message>
    <message>
        <source>Wait (ticks)</source>
        <translation>等待（tick）</translation>
    </message>
    <message>
        <source>Error rate</source>
        <translation>错误率</translation>
    </message>
    <message>
        <source>Errors since the baseline</source>
        <translation>自基线起的错误</translation>
    </message>
</context>
<context>
    <name>ibscope::MetricDialog</name>
    <message>
        <source>Rate</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Total since the baseline</source>
        <translation>自基线以来的总量</translation>
    </message>
    <message>
        <source>Share of the link</source>
        <translation>链路占比</translation>
    </message>
    <message>
        <source>Raw value</source>
        <translation>原始值</translation>
    </message>
    <message>
        <source>Search names and meanings</source>
        <translation>搜索名称和含义</translation>
    </message>
    <message>
        <source>What to show of the metric</source>
        <translation>指标的显示方式</translation>
    </message>
    <message>
        <source>Choose a Metric</source>
        <translation>选择指标</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>No metric has these words in its name or meaning.</source>
        <translation>没有指标的名称或含义包含这些词。</translation>
    </message>
</context>
<context>
    <name>ibscope::MetricPicker</name>
    <message>
        <source>More…</source>
        <translation>更多…</translation>
    </message>
    <message>
        <source>Search all counters, gauges and settings. Typing a name does so too.</source>
        <translation>搜索所有计数器、测量值和设置。直接键入名称也可以。</translation>
    </message>
</context>
<context>
    <name>ibscope::Navigation</name>
    <message>
        <source>&amp;Search</source>
        <translation>搜索(&amp;S)</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>Narrow to &amp;Hosts…</source>
        <translation>限定主机(&amp;H)…</translation>
    </message>
    <message>
        <source>Ctrl+H</source>
        <translation>Ctrl+H</translation>
    </message>
    <message>
        <source>Show the &amp;Whole Fabric</source>
        <translation>显示整个网络(&amp;W)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+H</source>
        <translation>Ctrl+Shift+H</translation>
    </message>
    <message>
        <source>Pre&amp;vious Selection</source>
        <translation>上一个所选项(&amp;V)</translation>
    </message>
    <message>
        <source>Alt+Up</source>
        <translation>Alt+Up</translation>
    </message>
    <message>
        <source>Ne&amp;xt Selection</source>
        <translation>下一个所选项(&amp;X)</translation>
    </message>
    <message>
        <source>Alt+Down</source>
        <translation>Alt+Down</translation>
    </message>
    <message>
        <source>Nothing in this fabric matches &quot;%1&quot;.</source>
        <translation>此网络中没有与“%1”匹配的项。</translation>
    </message>
    <message>
        <source>Narrow to Hosts</source>
        <translation>限定主机</translation>
    </message>
    <message>
        <source>Every page then shows only these hosts and the links between them. Paste a Slurm host list, or names, GUIDs or LIDs with commas.</source>
        <translation>所有页面将只显示这些主机及其间的链路。请粘贴 Slurm 主机列表，或以英文逗号分隔的名称、GUID 或 LID。</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>&amp;Hosts:</source>
        <translation>主机(&amp;H)：</translation>
    </message>
    <message>
        <source>Narrowed to %1 and the links between them.</source>
        <translation>已限定为 %1 及其间的链路。</translation>
    </message>
    <message>
        <source>Name, GUID, LID, serial or host list (Ctrl+K)</source>
        <translation>名称、GUID、LID、序列号或主机列表 (Ctrl+K)</translation>
    </message>
    <message>
        <source>Enter goes to the best match, or to all adapters of a host; &quot;leaf07:33&quot; and &quot;leaf07 1/17/1&quot; name a port. A host list such as gpu[001-064] narrows every page to those hosts, and &quot;job 4711&quot; to a Slurm job&apos;s hosts and time.</source>
        <translation>按 Enter 转到最佳匹配项或某主机的所有网卡；“leaf07:33”和“leaf07 1/17/1”表示端口。gpu[001-064] 这样的主机列表会将所有页面限定到这些主机，“job 4711”则限定到某个 Slurm 作业的主机和时间。</translation>
    </message>
    <message>
        <source>Job %1: narrowed to %2 and the links between them.</source>
        <translation>作业 %1：已限定到 %2 及其间的链路。</translation>
    </message>
</context>
<context>
    <name>ibscope::PortChoice</name>
    <message>
        <source>Port to show</source>
        <translation>要显示的端口</translation>
    </message>
    <message>
        <source>&amp;Port:</source>
        <translation>端口(&amp;P)：</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
</context>
<context>
    <name>ibscope::PortsView</name>
    <message>
        <source>Ports</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>&amp;Default Columns</source>
        <translation>默认列(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Copy Rows</source>
        <translation>复制行(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Export Table…</source>
        <translation>导出表格(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Add Any Metric…</source>
        <translation>添加任意指标(&amp;A)…</translation>
    </message>
</context>
<context>
    <name>ibscope::PromptDialog</name>
    <message>
        <source>Connecting to %1</source>
        <translation>正在连接 %1</translation>
    </message>
</context>
<context>
    <name>ibscope::ReadingFeed</name>
    <message>
        <source>This device does not support %1.</source>
        <translation>此设备不支持 %1。</translation>
    </message>
    <message>
        <source>No reply to %1. The device may have no congestion control agent, or want a CC_Key from a key file.</source>
        <translation>%1 查询无响应。设备可能没有拥塞控制代理，或需要密钥文件中的 CC_Key。</translation>
    </message>
    <message>
        <source>No reply to %1. It is asked again and again.</source>
        <translation>%1 查询无响应，将持续重试。</translation>
    </message>
    <message>
        <source>Polling is stopped. Start it again to read %1.</source>
        <translation>轮询已停止。重新开始轮询后才能读取 %1。</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>正在读取 %1…</translation>
    </message>
    <message>
        <source>%1 had not been read here by this time.</source>
        <translation>到此时为止，此处尚未读取 %1。</translation>
    </message>
    <message>
        <source>No reply to %1. The device may want a VS_Key from a key file.</source>
        <translation>%1 没有应答。设备可能需要密钥文件中的 VS_Key。</translation>
    </message>
</context>
<context>
    <name>ibscope::ResetDialog</name>
    <message>
        <source>Read them &amp;first, so that the history misses nothing</source>
        <translation>先读取一次，以免历史数据遗漏(&amp;F)</translation>
    </message>
    <message>
        <source>Allow &amp;writes to this fabric</source>
        <translation>允许写入此网络(&amp;W)</translation>
    </message>
    <message>
        <source>Reset Counters</source>
        <translation>重置计数器</translation>
    </message>
    <message>
        <source>A reset cannot be undone, and every other tool that reads these counters loses them too. A baseline makes this window count from now and writes nothing.</source>
        <translation>重置无法撤销，读取这些计数器的其他工具也会丢失数据。设置基线可让此窗口从现在起计数，且不写入任何内容。</translation>
    </message>
    <message>
        <source>Ports to reset</source>
        <translation>要重置的端口</translation>
    </message>
    <message>
        <source>Counters of the sweeps, at both widths</source>
        <translation>扫描的计数器（两种位宽）</translation>
    </message>
    <message>
        <source>Group to reset</source>
        <translation>要重置的组</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Errors only</source>
        <translation>仅错误</translation>
    </message>
    <message>
        <source>Traffic only</source>
        <translation>仅流量</translation>
    </message>
    <message>
        <source>Those ticked</source>
        <translation>勾选项</translation>
    </message>
    <message>
        <source>Which counters to reset</source>
        <translation>重置哪些计数器</translation>
    </message>
    <message>
        <source>Counters to reset</source>
        <translation>要重置的计数器</translation>
    </message>
    <message>
        <source>&amp;Group:</source>
        <translation>组(&amp;G)：</translation>
    </message>
    <message>
        <source>C&amp;ounters:</source>
        <translation>计数器(&amp;O)：</translation>
    </message>
    <message>
        <source>Set &amp;Baseline Instead</source>
        <translation>改为设置基线(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Reset Counters</source>
        <translation>重置计数器(&amp;R)</translation>
    </message>
    <message>
        <source>This clears %1 on %2.</source>
        <translation>将清零：%1；目标：%2。</translation>
    </message>
    <message>
        <source>This group can only be cleared as a whole, in whichever layout a port has.</source>
        <translation>无论端口采用哪种布局，此组都只能整体清零。</translation>
    </message>
    <message>
        <source>Writes are switched off.</source>
        <translation>写入已关闭。</translation>
    </message>
    <message>
        <source>Tick the counters to clear.</source>
        <translation>请勾选要清零的计数器。</translation>
    </message>
    <message>
        <source>This clears the %1 counters ticked on %2.</source>
        <translation>将清零 %2 上勾选的 %1 个计数器。</translation>
    </message>
    <message>
        <source>This clears %1 on the %2 ports listed.</source>
        <translation>将清零所列 %2 个端口上的 %1。</translation>
    </message>
    <message>
        <source>This clears the %1 counters ticked on the %2 ports listed.</source>
        <translation>将清零所列 %2 个端口上勾选的 %1 个计数器。</translation>
    </message>
</context>
<context>
    <name>ibscope::RoutePanel</name>
    <message>
        <source>Static route</source>
        <translation>静态路由</translation>
    </message>
    <message>
        <source>Route from</source>
        <translation>路由起点</translation>
    </message>
    <message>
        <source>Route to</source>
        <translation>路由终点</translation>
    </message>
    <message>
        <source>Name, GUID or LID</source>
        <translation>名称、GUID 或 LID</translation>
    </message>
    <message>
        <source>Tra&amp;ce</source>
        <translation>追踪(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Way Back</source>
        <translation>回程(&amp;W)</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>追踪</translation>
    </message>
    <message>
        <source>Way Back</source>
        <translation>回程</translation>
    </message>
    <message>
        <source>Route note</source>
        <translation>路由说明</translation>
    </message>
    <message>
        <source>All error counters, over both ends of the cable.</source>
        <translation>线缆两端的所有错误计数器。</translation>
    </message>
    <message>
        <source>All traffic in this direction, as a share of the link.</source>
        <translation>此方向的全部流量占链路的比例。</translation>
    </message>
    <message>
        <source>XmitWait as an estimated share of the link.</source>
        <translation>XmitWait 占链路的估算比例。</translation>
    </message>
    <message>
        <source>Reading the forwarding tables…</source>
        <translation>正在读取转发表…</translation>
    </message>
    <message>
        <source>The two ends are the same, so no cable is crossed.</source>
        <translation>两端相同，不经过任何线缆。</translation>
    </message>
    <message>
        <source>Type two nodes, or choose Route from Here and Route to Here in their menus.</source>
        <translation>请输入两个节点，或在节点菜单中选择“设为路由起点”和“设为路由终点”。</translation>
    </message>
    <message>
        <source>The static route, from the forwarding tables. Adaptive routing may send packets other ways.</source>
        <translation>静态路由，取自转发表。自适应路由可能让数据包走其他路径。</translation>
    </message>
    <message>
        <source>Fro&amp;m:</source>
        <translation>起点(&amp;M)：</translation>
    </message>
    <message>
        <source>T&amp;o:</source>
        <translation>终点(&amp;O)：</translation>
    </message>
    <message>
        <source>The static route at %1, from the forwarding tables of that time.</source>
        <translation>%1 时的静态路由，来自当时的转发表。</translation>
    </message>
</context>
<context>
    <name>ibscope::SettingChangeList</name>
    <message>
        <source>Changes of congestion settings</source>
        <translation>拥塞设置的变更</translation>
    </message>
    <message>
        <source>No setting was seen to change in this time range.</source>
        <translation>此时间范围内未发现设置变更。</translation>
    </message>
</context>
<context>
    <name>ibscope::SmallTable</name>
    <message>
        <source>&amp;Copy Rows</source>
        <translation>复制行(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Export Table…</source>
        <translation>导出表格(&amp;E)…</translation>
    </message>
</context>
<context>
    <name>ibscope::SourceBadge</name>
    <message>
        <source>SIMULATED</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>代理</translation>
    </message>
    <message>
        <source>Adapter</source>
        <translation>网卡</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>No real fabric is behind these numbers.</source>
        <translation>这些数据并非来自真实网络。</translation>
    </message>
    <message>
        <source>Click to choose another source.</source>
        <translation>单击可选择其他数据源。</translation>
    </message>
    <message>
        <source>%1 – ibscope</source>
        <translation>%1 – ibscope</translation>
    </message>
    <message>
        <source>SIMULATED collector</source>
        <translation>模拟的采集器</translation>
    </message>
    <message>
        <source>Collector</source>
        <translation>采集器</translation>
    </message>
</context>
<context>
    <name>ibscope::SourceController</name>
    <message>
        <source>&amp;Open File…</source>
        <translation>打开文件(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a Recording, a Topology or an ibdiagnet Dump</source>
        <translation>打开录制文件、拓扑或 ibdiagnet 转储</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Choose &amp;Adapter…</source>
        <translation>选择网卡(&amp;A)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+A</source>
        <translation>Ctrl+Shift+A</translation>
    </message>
    <message>
        <source>Simulated &amp;Demo</source>
        <translation>模拟演示(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Simulate a Topology File…</source>
        <translation>模拟拓扑文件(&amp;S)…</translation>
    </message>
    <message>
        <source>Simulate a Topology</source>
        <translation>模拟拓扑</translation>
    </message>
    <message>
        <source>Try A&amp;gain</source>
        <translation>重试(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Key Files…</source>
        <translation>密钥文件(&amp;K)…</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>首选项(&amp;F)…</translation>
    </message>
    <message>
        <source>Stop Recording?</source>
        <translation>停止录制？</translation>
    </message>
    <message>
        <source>Opening another source ends the recording. Go on?</source>
        <translation>打开其他数据源将结束录制。是否继续？</translation>
    </message>
    <message>
        <source>Key Files</source>
        <translation>密钥文件</translation>
    </message>
    <message>
        <source>Each file holds one key for all ports, or lines of port GUID and key as in opensm&apos;s guid2mkey. The source is opened anew with them, which empties the history. Keys are not remembered.</source>
        <translation>每个文件包含一个适用于所有端口的密钥，或像 opensm 的 guid2mkey 那样每行一个端口 GUID 和密钥。数据源将使用这些密钥重新打开，历史数据会被清空。密钥不会被保存。</translation>
    </message>
    <message>
        <source>&amp;M_Key file:</source>
        <translation>M_Key 文件(&amp;M)：</translation>
    </message>
    <message>
        <source>As it is</source>
        <translation>保持不变</translation>
    </message>
    <message>
        <source>&amp;CC_Key file:</source>
        <translation>CC_Key 文件(&amp;C)：</translation>
    </message>
    <message>
        <source>Reading the keys…</source>
        <translation>正在读取密钥…</translation>
    </message>
    <message>
        <source>Reading the files…</source>
        <translation>正在读取文件…</translation>
    </message>
    <message>
        <source>This host has no InfiniBand adapter, so this is a simulated cluster. None of it is real.</source>
        <translation>本机没有 InfiniBand 网卡，因此显示的是模拟集群，所有数据均非真实数据。</translation>
    </message>
    <message>
        <source>&amp;VS_Key file:</source>
        <translation>VS_Key 文件(&amp;V)：</translation>
    </message>
    <message>
        <source>Attached to this host&apos;s collector, with its history. Start with --no-attach to poll the fabric yourself.</source>
        <translation>已连接到本机的采集器及其历史记录。如需自行轮询网络，请用 --no-attach 启动。</translation>
    </message>
    <message>
        <source>Attached to the collector on %1, with its history. Start with --no-attach to poll the fabric yourself.</source>
        <translation>已连接到 %1 上的采集器及其历史记录。如需自行轮询网络，请用 --no-attach 启动。</translation>
    </message>
    <message>
        <source>New &amp;Window…</source>
        <translation>新建窗口(&amp;W)…</translation>
    </message>
    <message>
        <source>Ctrl+N</source>
        <translation>Ctrl+N</translation>
    </message>
    <message>
        <source>New Window</source>
        <translation>新建窗口</translation>
    </message>
    <message>
        <source>What you choose opens in a window of its own, and this one stays as it is.</source>
        <translation>所选内容将在单独的窗口中打开，此窗口保持不变。</translation>
    </message>
    <message>
        <source>St&amp;art Page…</source>
        <translation>起始页(&amp;A)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+N</source>
        <translation>Ctrl+Shift+N</translation>
    </message>
    <message>
        <source>Start Page</source>
        <translation>起始页</translation>
    </message>
    <message>
        <source>What you choose replaces this window&apos;s source. For a second fabric beside it, choose File, New Window.</source>
        <translation>所选内容将替换此窗口的数据源。要同时查看另一个网络，请选择“文件 &gt; 新建窗口”。</translation>
    </message>
    <message>
        <source>Cannot start %1: %2</source>
        <translation>无法启动 %1：%2</translation>
    </message>
    <message>
        <source>The collector judges by its own thresholds. Yours hold for other sources.</source>
        <translation>采集器按自己的阈值判断。您的阈值适用于其他数据源。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>No Sources Yet</source>
        <translation>尚无数据源</translation>
    </message>
</context>
<context>
    <name>ibscope::SourceOpening</name>
    <message>
        <source>Opening %1…</source>
        <translation>正在打开 %1…</translation>
    </message>
    <message>
        <source>Discovering the fabric. Nodes so far: %1</source>
        <translation>正在发现网络。已发现节点：%1</translation>
    </message>
</context>
<context>
    <name>ibscope::StartPage</name>
    <message>
        <source>Recent sources</source>
        <translation>最近的数据源</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>打开(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Remove from the List</source>
        <translation>从列表中移除(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;This Host&apos;s Fabric</source>
        <translation>本机的网络(&amp;T)</translation>
    </message>
    <message>
        <source>Choose &amp;Adapter…</source>
        <translation>选择网卡(&amp;A)…</translation>
    </message>
    <message>
        <source>Connect to &amp;Host…</source>
        <translation>连接到主机(&amp;H)…</translation>
    </message>
    <message>
        <source>Open &amp;File…</source>
        <translation>打开文件(&amp;F)…</translation>
    </message>
    <message>
        <source>Open a Recording, a Topology or an ibdiagnet Dump</source>
        <translation>打开录制文件、拓扑或 ibdiagnet 转储</translation>
    </message>
    <message>
        <source>Simulated &amp;Demo</source>
        <translation>模拟演示(&amp;D)</translation>
    </message>
</context>
<context>
    <name>ibscope::StatusLine</name>
    <message>
        <source>● Recording to %1</source>
        <translation>● 正在录制到 %1</translation>
    </message>
    <message>
        <source>No fabric to show</source>
        <translation>没有可显示的网络</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>正在打开…</translation>
    </message>
    <message>
        <source>At %1, not live: %2</source>
        <translation>%1 时（非实时）：%2</translation>
    </message>
    <message>
        <source>Interrupted. The values are those of %1.</source>
        <translation>已中断。显示的是 %1 的数值。</translation>
    </message>
    <message>
        <source>%1, every %2</source>
        <translation>%1，每 %2 一次</translation>
    </message>
    <message>
        <source>Waiting for the first sweep…</source>
        <translation>正在等待首次扫描…</translation>
    </message>
    <message>
        <source>This file holds a topology and no counters</source>
        <translation>此文件只含拓扑，不含计数器</translation>
    </message>
    <message>
        <source>%1 of %2 ports have counters</source>
        <translation>%1/%2 个端口有计数器</translation>
    </message>
    <message>
        <source>%1 of %2 ports answered in %3</source>
        <translation>%1/%2 个端口已响应，用时 %3</translation>
    </message>
    <message>
        <source>History: %1</source>
        <translation>历史：%1</translation>
    </message>
    <message>
        <source>%1 · Baseline: %2</source>
        <translation>%1 · 基线：%2</translation>
    </message>
    <message numerus="yes">
        <source>Discovering the fabric: %1 node(s) so far…</source>
        <translation>
            <numerusform>正在发现网络：已发现 %1 个节点…</numerusform>
        </translation>
    </message>
    <message>
        <source>History: %1, the last %2 in full</source>
        <translation>历史：%1，最近 %2 为完整精度</translation>
    </message>
    <message>
        <source>● Writing the history to %1: %2</source>
        <translation>● 正在将历史写入 %1：%2</translation>
    </message>
    <message>
        <source>%1 in full</source>
        <translation>%1 为完整数据</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1（按 %2）</translation>
    </message>
    <message>
        <source>History: %1 · Baseline: %2</source>
        <translation>历史：%1 · 基线：%2</translation>
    </message>
    <message>
        <source>Paused at %1, not live, but still polling: %2</source>
        <translation>暂停于 %1，非实时，但仍在轮询：%2</translation>
    </message>
    <message>
        <source>Polling is stopped. The values are those of %1.</source>
        <translation>轮询已停止。显示的是 %1 的数值。</translation>
    </message>
</context>
<context>
    <name>ibscope::ThresholdList</name>
    <message>
        <source>words</source>
        <translation>字</translation>
    </message>
    <message>
        <source>&amp;Add a Threshold…</source>
        <translation>添加阈值(&amp;A)…</translation>
    </message>
    <message>
        <source>When %1 is a warning</source>
        <translation>%1 何时触发警告</translation>
    </message>
    <message>
        <source>grows by more than</source>
        <translation>增长超过</translation>
    </message>
    <message>
        <source>is above</source>
        <translation>高于</translation>
    </message>
    <message>
        <source>is below</source>
        <translation>低于</translation>
    </message>
    <message>
        <source>Threshold of %1</source>
        <translation>%1 的阈值</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>The threshold of %1 takes a whole number, such as 10.</source>
        <translation>%1 的阈值须为整数，例如 10。</translation>
    </message>
    <message>
        <source>The threshold of %1 takes a number, such as 20, 0.5 or 1e-6.</source>
        <translation>%1 的阈值须为数字，例如 20、0.5 或 1e-6。</translation>
    </message>
</context>
<context>
    <name>ibscope::TimeChart</name>
    <message>
        <source>This chart has no data to export yet.</source>
        <translation>此图表尚无可导出的数据。</translation>
    </message>
    <message>
        <source>E&amp;xport Data…</source>
        <translation>导出数据(&amp;X)…</translation>
    </message>
    <message>
        <source>&amp;Copy Data</source>
        <translation>复制数据(&amp;C)</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>The device does not support this.</source>
        <translation>设备不支持此项。</translation>
    </message>
    <message>
        <source>The counter is saturated, so it has no rate. Reset it to count again.</source>
        <translation>计数器已饱和，没有速率。重置后可重新计数。</translation>
    </message>
    <message>
        <source>Nothing to chart yet.</source>
        <translation>尚无可绘制的数据。</translation>
    </message>
    <message>
        <source>No replies in this time range.</source>
        <translation>此时间范围内没有响应。</translation>
    </message>
    <message>
        <source>Waiting for samples…</source>
        <translation>正在等待样本…</translation>
    </message>
    <message>
        <source>No samples in this time range. Press Home to see all history.</source>
        <translation>此时间范围内没有样本。按 Home 查看全部历史。</translation>
    </message>
    <message>
        <source>No rates in this time range: they take two samples. Press Home to see all history.</source>
        <translation>此时间范围内没有速率：计算速率需要两个样本。按 Home 查看全部历史。</translation>
    </message>
    <message>
        <source>Plus and minus zoom, the arrows pan, and the menu key lists the rest.</source>
        <translation>加号和减号键缩放，方向键平移，菜单键列出其他操作。</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>This file holds no counters.</source>
        <translation>此文件不含计数器。</translation>
    </message>
    <message>
        <source>Add to the Board</source>
        <translation>添加到看板</translation>
    </message>
</context>
<context>
    <name>ibscope::TimeControls</name>
    <message>
        <source>How often all ports are read. Automatic is 1 s, or longer to stay under 10,000 queries a second.</source>
        <translation>读取所有端口的频率。“自动”为 1 s，必要时延长，使每秒查询少于 10,000 次。</translation>
    </message>
    <message>
        <source>Automatic period</source>
        <translation>自动周期</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>Every %1</source>
        <translation>每 %1</translation>
    </message>
    <message>
        <source>Ctrl+P</source>
        <translation>Ctrl+P</translation>
    </message>
    <message>
        <source>P&amp;eriod</source>
        <translation>周期(&amp;E)</translation>
    </message>
    <message>
        <source>The time range of the charts</source>
        <translation>图表的时间范围</translation>
    </message>
    <message>
        <source>Last %1</source>
        <translation>最近 %1</translation>
    </message>
    <message>
        <source>All history</source>
        <translation>全部历史</translation>
    </message>
    <message>
        <source>&amp;Range</source>
        <translation>范围(&amp;R)</translation>
    </message>
    <message>
        <source>One Sweep &amp;Back</source>
        <translation>上一次扫描(&amp;B)</translation>
    </message>
    <message>
        <source>Alt+Left</source>
        <translation>Alt+Left</translation>
    </message>
    <message>
        <source>One Sweep &amp;Forward</source>
        <translation>下一次扫描(&amp;F)</translation>
    </message>
    <message>
        <source>Alt+Right</source>
        <translation>Alt+Right</translation>
    </message>
    <message>
        <source>&amp;Go to Time…</source>
        <translation>转到时间(&amp;G)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+T</source>
        <translation>Ctrl+Shift+T</translation>
    </message>
    <message>
        <source>Back to &amp;Live</source>
        <translation>返回实时(&amp;L)</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>实时</translation>
    </message>
    <message>
        <source>Follow the present again (F5)</source>
        <translation>重新跟随当前时间 (F5)</translation>
    </message>
    <message>
        <source>&amp;Set Baseline</source>
        <translation>设置基线(&amp;S)</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Count totals and findings from the cursor, or from now. Nothing is cleared in the fabric. (Ctrl+B)</source>
        <translation>从游标处或现在起统计累计值和诊断结果。不会清零网络中的任何计数器。(Ctrl+B)</translation>
    </message>
    <message>
        <source>&amp;Clear Baseline</source>
        <translation>清除基线(&amp;C)</translation>
    </message>
    <message>
        <source>Add &amp;Marker…</source>
        <translation>添加标记(&amp;M)…</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Mark the cursor&apos;s time, or now, on all charts (Ctrl+M)</source>
        <translation>在所有图表上标记游标时间或当前时间 (Ctrl+M)</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Back to back</source>
        <translation>连续扫描</translation>
    </message>
    <message>
        <source>Held: %1</source>
        <translation>固定：%1</translation>
    </message>
    <message>
        <source>Go to Time</source>
        <translation>转到时间</translation>
    </message>
    <message>
        <source>The history runs from %1 to %2, local time.</source>
        <translation>历史数据从 %1 至 %2（本地时间）。</translation>
    </message>
    <message>
        <source>Add Marker</source>
        <translation>添加标记</translation>
    </message>
    <message>
        <source>The marker stands at %1 on all charts, and is saved with recordings.</source>
        <translation>标记位于所有图表的 %1 处，并随录制文件保存。</translation>
    </message>
    <message>
        <source>For example: cable replaced</source>
        <translation>例如：已更换线缆</translation>
    </message>
    <message>
        <source>&amp;Label:</source>
        <translation>标签(&amp;L)：</translation>
    </message>
    <message>
        <source>From and &amp;To…</source>
        <translation>起止时间(&amp;T)…</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Type a stretch of time for the charts, the findings and the top lists (Ctrl+T)</source>
        <translation>输入用于图表、诊断结果和排行榜的时段 (Ctrl+T)</translation>
    </message>
    <message>
        <source>Freeze the view. The fabric is still polled, so nothing is missed. (Ctrl+P)</source>
        <translation>冻结视图。网络仍在轮询，不会遗漏任何数据。(Ctrl+P)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+P</source>
        <translation>Ctrl+Shift+P</translation>
    </message>
    <message>
        <source>St&amp;op Polling the Fabric</source>
        <translation>停止轮询网络(&amp;O)</translation>
    </message>
    <message>
        <source>Start P&amp;olling the Fabric</source>
        <translation>开始轮询网络(&amp;O)</translation>
    </message>
    <message>
        <source>Polling is stopped. Nothing is collected, recorded or judged.</source>
        <translation>轮询已停止。不再采集、录制或判断。</translation>
    </message>
    <message>
        <source>Resume the &amp;View</source>
        <translation>恢复视图(&amp;V)</translation>
    </message>
    <message>
        <source>Pause the &amp;View</source>
        <translation>暂停视图(&amp;V)</translation>
    </message>
</context>
<context>
    <name>ibscope::TimeField</name>
    <message>
        <source>Type a time such as 03:00:00 or 2027-01-31 03:00.</source>
        <translation>请输入时间，如 03:00:00 或 2027-01-31 03:00。</translation>
    </message>
    <message>
        <source>&amp;Time:</source>
        <translation>时间(&amp;T)：</translation>
    </message>
    <message>
        <source>%1 is not in the history.</source>
        <translation>%1 不在历史记录中。</translation>
    </message>
</context>
<context>
    <name>ibscope::TimePlot</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1: mean %2, from %3 to %4</source>
        <translation>%1：平均 %2，范围 %3 至 %4</translation>
    </message>
    <message>
        <source>Click to hide or show, double-click to show alone</source>
        <translation>单击可隐藏或显示，双击可单独显示</translation>
    </message>
    <message>
        <source>%1 (right axis)</source>
        <translation>%1（右轴）</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>另有 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>已隐藏</translation>
    </message>
</context>
<context>
    <name>ibscope::TimeStrip</name>
    <message>
        <source>Time strip</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Left and Right step by one sweep, with Shift by ten. Page Up and Page Down jump between events. Home goes to the start and End back to live.</source>
        <translation>左右方向键每次移动一次扫描，按住 Shift 则移动十次。Page Up 和 Page Down 在事件间跳转。Home 转到开头，End 返回实时。</translation>
    </message>
    <message>
        <source>This file shows one instant</source>
        <translation>此文件只包含一个时刻</translation>
    </message>
    <message>
        <source>No history yet</source>
        <translation>尚无历史数据</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 个</translation>
    </message>
    <message>
        <source>Here only minimum, mean and maximum are kept.</source>
        <translation>此处只保留了最小值、平均值和最大值。</translation>
    </message>
    <message>
        <source>Drag to go back in time, or with Shift to set the range.</source>
        <translation>拖动可回溯时间，按住 Shift 拖动可设置范围。</translation>
    </message>
    <message>
        <source>%1, events filtered</source>
        <translation>%1，事件已筛选</translation>
    </message>
</context>
<context>
    <name>ibscope::VerdictHeadline</name>
    <message>
        <source>Working out the findings…</source>
        <translation>正在分析…</translation>
    </message>
    <message>
        <source>Waiting for the first sweep</source>
        <translation>正在等待首次扫描</translation>
    </message>
    <message>
        <source>Nothing checked yet</source>
        <translation>尚未检查</translation>
    </message>
    <message>
        <source>Not all could be read</source>
        <translation>未能全部读取</translation>
    </message>
    <message>
        <source>No fabric in sight</source>
        <translation>看不到网络</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n 个错误</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n 个警告</numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
    <message>
        <source>No problems in what was seen</source>
        <translation>已见范围内没有问题</translation>
    </message>
    <message>
        <source>No problems found</source>
        <translation>未发现问题</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>截至 %1</translation>
    </message>
    <message>
        <source>Since %1</source>
        <translation>自 %1 起</translation>
    </message>
    <message>
        <source>%1 of %2 ports answered</source>
        <translation>%1/%2 个端口已响应</translation>
    </message>
    <message>
        <source>Narrowed to %1</source>
        <translation>仅限 %1</translation>
    </message>
    <message>
        <source>Not watched in this time</source>
        <translation>这段时间未监视</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>自 %1 起</translation>
    </message>
    <message>
        <source>Job %1</source>
        <translation>作业 %1</translation>
    </message>
    <message>
        <source>%1 (%2 acknowledged)</source>
        <translation>%1（%2 条已确认）</translation>
    </message>
    <message>
        <source>Polling is stopped, so this is as of the last sweep.</source>
        <translation>轮询已停止，因此这是上次扫描时的状态。</translation>
    </message>
    <message>
        <source>Bit errors read on %1</source>
        <translation>已读取 %1 个端口的误码</translation>
    </message>
    <message>
        <source>No bit errors read</source>
        <translation>未读取误码</translation>
    </message>
</context>
</TS>
