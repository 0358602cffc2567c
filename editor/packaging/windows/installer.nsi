; Installs for one user, so it needs no administrator. build.sh defines VERSION, FILES, REMOVALS and OUTPUT.
Target amd64-unicode
Name "Flipsheet ${VERSION}"
OutFile "${OUTPUT}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Flipsheet"
!define EDITOR "$INSTDIR\bin\flipsheet-editor.exe"
InstallDir "$LOCALAPPDATA\Programs\Flipsheet"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!include MUI2.nsh
!define MUI_ICON flipsheet.ico
!define MUI_UNICON flipsheet.ico
!define MUI_FINISHPAGE_RUN "${EDITOR}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

!define FILE_TYPES_CHANGED "shell32::SHChangeNotify(i 0x8000000, i 0, p 0, p 0)"

!macro FileType ROOT CLASSES
    WriteRegStr ${ROOT} "${CLASSES}.flipsheet" "" Flipsheet.Project
    WriteRegStr ${ROOT} "${CLASSES}Flipsheet.Project" "" "Flipsheet project"
    WriteRegStr ${ROOT} "${CLASSES}Flipsheet.Project\DefaultIcon" "" "${EDITOR},0"
    WriteRegStr ${ROOT} "${CLASSES}Flipsheet.Project\shell\open\command" "" '"${EDITOR}" "%1"'
!macroend

Section
    SetOutPath "$INSTDIR"
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    SetOutPath "$DOCUMENTS"  ; Where the shortcut starts.
    CreateShortcut "$SMPROGRAMS\Flipsheet.lnk" "${EDITOR}"

    !insertmacro FileType HKCU "Software\Classes\"
    !insertmacro FileType HKCR ""  ; On Windows these are now the same keys. Wine keeps them apart.
    System::Call "${FILE_TYPES_CHANGED}"

    WriteRegStr HKCU "${ENTRY}" DisplayName Flipsheet
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "${EDITOR}"
    WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

; Removes only what was installed, so work that was saved in the folder stays.
Section Uninstall
    Delete "$INSTDIR\uninstall.exe"
    !include "${REMOVALS}"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Flipsheet.lnk"
    DeleteRegKey HKCR .flipsheet
    DeleteRegKey HKCR Flipsheet.Project
    DeleteRegKey HKCU "Software\Classes\.flipsheet"
    DeleteRegKey HKCU "Software\Classes\Flipsheet.Project"
    DeleteRegKey HKCU "${ENTRY}"
    System::Call "${FILE_TYPES_CHANGED}"
SectionEnd
