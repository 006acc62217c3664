// The least that a drawing of AutoCAD 2000 holds besides its shapes. That is the first version in
// which a file can state its units. A DXF is lines in pairs, a code and a value, here written `code=value`.

export const MODEL_SPACE = '20';
const PAPER_SPACE = '21';
export const FIRST_HANDLE = 0x1000;

const pairs = (text: string): string => `${text.trim().replace(/=|\s+/g, '\n')}\n`;
const section = (name: string, body: string): string => `0=SECTION 2=${name} ${body} 0=ENDSEC`;

/** Each table with its handle, the class of its records, and the handle and fields of each. */
const TABLES: [string, string, string, Record<string, string>][] = [
  ['VPORT', '1', 'Viewport', {}],
  [
    'LTYPE',
    '2',
    'Linetype',
    {
      10: '2=ByBlock 70=0 72=65 73=0 40=0',
      11: '2=ByLayer 70=0 72=65 73=0 40=0',
      12: '2=Continuous 70=0 72=65 73=0 40=0',
    },
  ],
  ['LAYER', '3', 'Layer', { 13: '2=0 70=0 62=7 6=Continuous 390=33' }],
  ['STYLE', '4', 'TextStyle', { 14: '2=Standard 70=0 40=0 41=1 50=0 71=0 42=2.5 3=txt' }],
  ['VIEW', '5', 'View', {}],
  ['UCS', '6', 'UCS', {}],
  ['APPID', '7', 'RegApp', { 15: '2=ACAD 70=0' }],
  ['DIMSTYLE', '8', 'DimStyle', { 16: '2=Standard 70=0' }],
  [
    'BLOCK_RECORD',
    '9',
    'Block',
    { [MODEL_SPACE]: '2=*Model_Space', [PAPER_SPACE]: '2=*Paper_Space' },
  ],
];

function table([name, handle, kind, records]: (typeof TABLES)[number]): string {
  // Dimension styles alone have a class for their table, and another code for their handles.
  const [own, code] = name === 'DIMSTYLE' ? ['100=AcDbDimStyleTable', 105] : ['', 5];
  const rows = Object.entries(records).map(
    ([id, fields]) =>
      `0=${name} ${code}=${id} 330=${handle} 100=AcDbSymbolTableRecord 100=AcDb${kind}TableRecord ${fields}`,
  );
  return `0=TABLE 2=${name} 5=${handle} 330=0 100=AcDbSymbolTable 70=${rows.length} ${own} ${rows.join(' ')} 0=ENDTAB`;
}

function block(name: string, owner: string): string {
  const entity = `330=${owner} 100=AcDbEntity 8=0`;
  return `0=BLOCK 5=${owner}A ${entity} 100=AcDbBlockBegin 2=${name} 70=0 10=0 20=0 30=0 3=${name}
    0=ENDBLK 5=${owner}B ${entity} 100=AcDbBlockEnd`;
}

/** All that comes before the shapes of a drawing of this size, in millimetres. */
export function start(width: number, height: number): string {
  const header = `9=$ACADVER 1=AC1015 9=$HANDSEED 5=FFFFFFF 9=$INSUNITS 70=4 9=$MEASUREMENT 70=1
    9=$EXTMIN 10=0 20=0 30=0 9=$EXTMAX 10=${width} 20=${height} 30=0`;
  return pairs(`${section('HEADER', header)} ${section('CLASSES', '')}
    ${section('TABLES', TABLES.map(table).join(' '))}
    ${section('BLOCKS', `${block('*Model_Space', MODEL_SPACE)} ${block('*Paper_Space', PAPER_SPACE)}`)}
    0=SECTION 2=ENTITIES`);
}

const OBJECTS = `0=DICTIONARY 5=30 330=0 100=AcDbDictionary 281=1 3=ACAD_GROUP 350=31 3=ACAD_PLOTSTYLENAME 350=32
  0=DICTIONARY 5=31 330=30 100=AcDbDictionary 281=1
  0=ACDBDICTIONARYWDFLT 5=32 330=30 100=AcDbDictionary 281=1 3=Normal 350=33 100=AcDbDictionaryWithDefault 340=33
  0=ACDBPLACEHOLDER 5=33 330=32`;

export const END = /* @__PURE__ */ pairs(`0=ENDSEC ${section('OBJECTS', OBJECTS)} 0=EOF`);
