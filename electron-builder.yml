appId: org.ganguelab.workstation
directories:
  output: dist
  buildResources: resources
files: [out, resources/icon.png, LICENSE]
# The station and its workers run as plain Node, and native code cannot read an archive.
asar: false
# Every native package ships a Node-API binary.
npmRebuild: false
electronLanguages: [en-US, zh-CN]
electronFuses:
  # The station is forked from the shell.
  runAsNode: true
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
fileAssociations:
  ext: ganguelab
  name: GangueLab project
  mimeType: application/x-ganguelab
win:
  target: [nsis, portable]
  extraFiles: [{ from: resources/ganguelab-cli.cmd, to: ganguelab-cli.cmd }]
nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true
  installerLanguages: [en_US, zh_CN]
linux:
  target: deb
  category: Science
  maintainer: GangueLab contributors
  extraFiles: [{ from: resources/ganguelab-cli, to: ganguelab-cli }]
extraMetadata:
  # A deb must name a home page: this is the manual that it installs.
  homepage: file:///opt/GangueLab/resources/app/out/manual/README.html
