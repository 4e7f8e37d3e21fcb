# SPDX-License-Identifier: GPL-3.0-or-later
# Packs what packaging/portable/build has built. The programs are static, and the window brings its libraries along.
%define __os_install_post %{nil}
%define _build_id_links none
%define _build_name_fmt %%{NAME}-%%{VERSION}-%%{RELEASE}.%%{ARCH}.rpm
%define _binary_payload w6.gzdio

Name: ibscope
Version: %{release_version}
Release: 1
Summary: Inspector for InfiniBand fabrics: the window
License: GPL-3.0-or-later
AutoReqProv: no
Requires: glibc >= 2.28
Recommends: openssh-clients, dejavu-sans-fonts

%description
Shows every switch, host and port of a fabric, charts their counters over time and says what is wrong.

%package cli
Summary: Inspector for InfiniBand fabrics: the command line, the collector and the agent
AutoReqProv: no
Requires(pre): shadow-utils
Recommends: curl, openssh-clients

%description cli
Reads, records and checks the counters of a fabric. Nothing is started, and nobody gets access to the adapter.

%install
cp -a %{installed}/usr %{buildroot}/
cd %{buildroot}/usr
mv bin/ibscope-cli-static bin/ibscope-cli
mv bin/ibscope-agent-static bin/ibscope-agent
ln -s ibscope-cli bin/ibscope-cli-static
ln -s ibscope-agent bin/ibscope-agent-static
rm bin/ibscope-askpass
cp -a %{bundle} lib/ibscope
ln -sf ../lib/ibscope/ibscope bin/ibscope

%pre cli
groupadd --system --force ibscope-viewers
groupadd --system --force ibscope-operators

%post cli
if [ -d /run/systemd/system ]; then
    systemctl daemon-reload
    systemctl try-restart ibscope-collector.service || true
fi

%preun cli
if [ "$1" = 0 ] && [ -d /run/systemd/system ]; then
    systemctl disable --now ibscope-collector.service || true
fi

%files
/usr/bin/ibscope
/usr/lib/ibscope
/usr/share/applications/*
/usr/share/bash-completion/completions/ibscope
/usr/share/doc/ibscope
/usr/share/icons/hicolor/scalable/apps/*
/usr/share/man/man1/ibscope.1.gz
/usr/share/man/man1/ibscope-askpass.1.gz
/usr/share/metainfo/*
/usr/share/mime/packages/*

%files cli
/usr/bin/ibscope-agent*
/usr/bin/ibscope-cli*
/usr/lib/systemd/system/ibscope-collector.service
/usr/share/bash-completion/completions/ibscope-cli
/usr/share/doc/ibscope-agent
/usr/share/doc/ibscope-cli
/usr/share/man/man1/ibscope-agent*
/usr/share/man/man1/ibscope-cli*
