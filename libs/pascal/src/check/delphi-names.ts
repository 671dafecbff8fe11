// Names that Windows and Delphi 7 have and our library may lack, in lower case. One that it has is never looked for here.

const words = (text: string): ReadonlySet<string> => new Set(text.trim().split(/\s+/));

/** Routines, variables and constants, a paragraph for each subject. */
export const GLOBALS: ReadonlySet<string> = words(`
  sndplaysound playsound mcisendstring mcisendcommand messagebeep waveoutsetvolume waveoutgetvolume timegettime
  timesetevent timekillevent midioutopen midioutclose midioutshortmsg

  shellexecute shellexecuteex shell_notifyicon shfileoperation shbrowseforfolder shgetpathfromidlist shgetfileinfo
  shgetspecialfolderlocation shgetspecialfolderpath shellabout extracticon dragacceptfiles dragqueryfile dragfinish
  winexec winhelp htmlhelp createprocess terminateprocess openprocess exitprocess exitwindows exitwindowsex
  createmutex openmutex releasemutex createevent setevent resetevent waitforsingleobject closehandle createthread
  beginthread getcurrentprocess getcurrentthread getcurrentthreadid setpriorityclass setthreadpriority
  initializecriticalsection entercriticalsection leavecriticalsection deletecriticalsection
  loadlibrary freelibrary getprocaddress getmodulehandle getmodulefilename hinstance hprevinst
  safeloadlibrary findresource loadresource lockresource unlockresource freeresource sizeofresource
  getlasterror syserrormessage raiselastoserror win32check outputdebugstring

  getcomputername getusername getwindowsdirectory getsystemdirectory gettemppath gettempfilename getversion
  getversionex getsysteminfo globalmemorystatus getdiskfreespace getdiskfreespaceex getdrivetype getlogicaldrives
  getvolumeinformation getlocaltime getsystemtime setlocaltime getlocaleinfo getfileattributes setfileattributes
  createfile readfile writefile createdirectory removedirectory movefileex globalalloc globalfree globallock
  globalunlock systemparametersinfo changedisplaysettings enumdisplaysettings win32platform selectdirectory
  filegetattr filesetattr fileage filegetdate filesetdate filedatetodatetime getfilesize
  win32majorversion win32minorversion

  showcursor setcursor setcursorpos clipcursor loadcursor loadcursorfromfile loadicon loadbitmap loadimage loadstring
  setcapture getcapture releasecapture mouse_event keybd_event getkeyboardstate setkeyboardstate mapvirtualkey
  loadkeyboardlayout activatekeyboardlayout getkeyboardlayout getkeyboardlayoutname registerhotkey unregisterhotkey
  setwindowshookex unhookwindowshookex callnexthookex createcaret showcaret hidecaret setcaretpos getcaretpos

  animatewindow flashwindow showwindow closewindow movewindow enablewindow updatewindow redrawwindow destroywindow
  createwindow createwindowex findwindow findwindowex enumwindows getwindow getdesktopwindow getforegroundwindow
  setforegroundwindow getactivewindow setactivewindow bringwindowtotop windowfrompoint iswindow iswindowvisible
  isiconic iszoomed getfocus setwindowpos getwindowlong setwindowlong getclasslong setclasslong getwindowrect
  getwindowtext setwindowtext setwindowrgn setlayeredwindowattributes lockwindowupdate invalidaterect validaterect
  showscrollbar getscrollpos setscrollpos getsystemmenu enablemenuitem deletemenu removemenu appendmenu insertmenu
  drawmenubar sendmessage postmessage peekmessage getmessage translatemessage dispatchmessage postquitmessage
  registerwindowmessage defwindowproc callwindowproc allocatehwnd deallocatehwnd settimer killtimer makelong
  makelparam makewparam makeintresource findvclwindow findcontrol getclassname getnextwindow
  makeobjectinstance freeobjectinstance

  getdc getwindowdc releasedc createcompatibledc createcompatiblebitmap deletedc savedc restoredc getdevicecaps
  getobject getstockobject selectobject deleteobject createfont createfontindirect addfontresource removefontresource
  createpen createsolidbrush createhatchbrush createpatternbrush setbkmode setbkcolor settextcolor settextalign setrop2
  setmapmode setviewportorgex setviewportextex setwindoworgex setwindowextex setgraphicsmode setworldtransform
  setstretchbltmode stretchblt patblt maskblt plgblt transparentblt gradientfill getdibits setdibits stretchdibits
  exttextout drawtextex gettextmetrics gettextextentpoint32 drawedge drawframecontrol drawicon drawiconex frame3d
  extfloodfill movetoex setpixelv invertrect getsyscolor beginpaint endpaint beginpath endpath pathtoregion
  createrectrgn createrectrgnindirect createroundrectrgn createellipticrgn createellipticrgnindirect createpolygonrgn
  combinergn offsetrgn ptinregion fillrgn framergn selectcliprgn graphicfilter graphicextension
  cmwhiteness cmblackness cmdstinvert cmmergecopy cmmergepaint cmsrcerase

  createoleobject getactiveoleobject createcomobject coinitialize couninitialize olecheck progidtoclsid emptyparam
  unassigned null vararraycreate vararrayof vararrayhighbound vararraylowbound varisempty varisnull varisarray
  varisclear vartostr vartype varastype varclear vartodatetime

  printer assignprn registercomponents registerclass registerclasses getenumname getenumvalue getpropinfo
  getpropvalue setpropvalue ispublishedprop createmessagedialog shortcuttotext texttoshortcut
  shortmonthnames shortdaynames findclass getclass objectbinarytotext objecttexttobinary allocmemcount newitem
  newsubmenu csdesigning csdestroying csloading csopaque
`);

export const TYPES: ReadonlySet<string> = words(`
  variant olevariant iunknown iinterface idispatch tguid hresult eoleerror eoleexception eolesyserror evarianterror
  eoserror ewin32error eprinter edatabaseerror emcideviceerror

  hbitmap hbrush hcursor hfont hgdiobj hglobal hhook hicon hinst hkl hmenu hmodule hpalette hpen hrgn
  tlogfont logfont tlogbrush tlogpen ttextmetric tpaintstruct txform tbitmapinfo tbitmapinfoheader tbitmapfileheader
  tmsg tagmsg tcreateparams twndmethod tminmaxinfo twindowplacement tkeyboardstate tsystemtime tfiletime
  tmemorystatus tosversioninfo tsysteminfo tdevmode tdevicemode tstartupinfo tprocessinformation tsecurityattributes
  twin32finddata tnotifyicondata tshfileopstruct tshfileinfo tshellexecuteinfo tbrowseinfo pitemidlist
  trtlcriticalsection tcopydatastruct tregkeyinfo ppropinfo ptypeinfo

  tthread tcriticalsection tresourcestream tmetafile tmetafilecanvas tcontrolcanvas tprinter thintwindow
  townerdrawstate tcustomdrawstate tcustomdrawstage tdragobject tdragdockobject ttextattributes tparaattributes
  toperation tprogressstage tjpegscale tjpegpixelformat tjpegperformance tmpmodes
  ttreeview tcustomtreeview ttreenode ttreenodes theadercontrol theadersection tcoolbar tcoolband tcontrolbar tanimate
  thotkey tpagescroller tcomboboxex tvaluelisteditor tcolorgrid ttabset tnotebook ttabbednotebook toutline
  tmediaplayer tmpbtntype twebbrowser tolecontainer tapplicationevents ttrayicon tprintdialog tprintersetupdialog
  tpagesetupdialog tfinddialog treplacedialog tfilelistbox tdirectorylistbox tdrivecombobox tfiltercombobox
  tclientsocket tserversocket tcustomwinsocket terrorevent tidhttp tidtcpclient tidtcpserver tidsmtp tidmessage
  texcelapplication texcelworkbook texcelworksheet twordapplication tworddocument
  tdataset tdatasource tdatabase ttable tquery tclientdataset tadoconnection tadotable tadoquery tadodataset
  tadocommand tfield tstringfield tintegerfield tfloatfield tblobfield tblobstream tbookmark tdbgrid tcolumn
`);

/** Windows' constants come in families, each with a prefix. The name within the family is captured. */
export const CONSTANT_FAMILY: RegExp = new RegExp(
  `^(?:${[
    ...words(`wm cm cn em lb cb bm lvm tvm pbm sb sc sw swp hwnd gw gwl gcl ws cs aw lwa mf mod mk sm spi spif snd mci
      rgn fw dt ta dfc dfcs bdr bf edge idc idi nim nif fo fof bif csidl shgfi see ewx pm wh klf keyeventf mouseeventf
      file generic drive error wait locale color cf mb`),
  ].join('|')})_(\\w+)$`,
);

/** The records of messages, such as `TWMMove`. */
export const MESSAGE_RECORD: RegExp = /^t(?:wm|cm)([a-z]{3,})$/;

/** Members that a form has, and so its methods name without `Self`. */
export const FORM_MEMBERS: ReadonlySet<string> = words(`
  perform print printscale scaleby scaled scalecontrols changescale ctl3d parentctl3d controlstyle controlstate
  componentstate parentbackground bidimode helpcontext helpfile constraints transparentcolor transparentcolorvalue
  horzscrollbar vertscrollbar autoscroll scrollby scrollinview borderwidth cascade tile tilemode arrangeicons
  clienthandle bringtofront brush icon createparams createwnd destroywnd recreatewnd handleneeded handleallocated
  wndproc windowproc defaulthandler mousecapture getformimage paintto disablealign enablealign manualdock manualfloat
  docksite dockclientcount dockclients dockmanager dockorientation screensnap snapbuffer insertcomponent
  removecomponent notification freenotification
`);

/** Those of Delphi's other components, and of its pictures. */
export const MEMBERS: ReadonlySet<string> = words(`
  helpcommand helpjump minimize restore normalizetopmosts restoretopmosts onmessage onhint onminimize onrestore
  hintshortpause cancelhint activatehint cursors monitors beveled bevelkind tabwidth tabheight tabposition hottrack
  ownerdraw margin itemheight itemrect autocomplete autohint columns autosize ondrawitem onmeasureitem imemode
  handle palette freeimage dormant handletype releasehandle monochrome maskhandle compress dibneeded jpegneeded
  grayscale pitch loadfromresourcename loadfromresourceid loadfromclipboardformat savetoclipboardformat brushcopy
  textflags paragraph defattributes findtext pagerect invalidatecell invalidaterow invalidatecol inplaceeditor
  onrowmoved oncolumnmoved ongeteditmask ongetedittext ontopleftchanged customsort alphasort smallimages largeimages
  stateimages undozoom zoompercent zoomrect allowzoom allowpanning chart3dpercent view3doptions foot printlandscape
  printportrait savetobitmapfile savetometafile copytoclipboardbitmap copytoclipboardmetafile
  dock floating capture checkboxes editcaption findnextpage onactiveformchange onactivecontrolchange monitorfromrect
  onprogress onapply incrementaldisplay progressiveencoding disableifnohandler writecomponent readcomponent
`);
