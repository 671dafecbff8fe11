// The 8×8 font's letters and signs. Each is eight rows from the top, in hexadecimal; a row's high bit is on the left.

const LATIN = `
  ! 1818181818001800  " 6666240000000000  # 6c6cfe6cfe6c6c00  $ 107ed07c16fc1000  % c2c60c183066c600
  & 386c3876dccc7600  ' 1818300000000000  ( 0c18303030180c00  ) 30180c0c0c183000  * 006c38fe386c0000
  + 0018187e18180000  , 0000000000181830  - 0000007e00000000  . 0000000000181800  / 02060c183060c000
  0 7cc6ced6e6c67c00  1 1838781818187e00  2 7cc6061c70c0fe00  3 7cc6063c06c67c00  4 1c3c6cccfe0c0c00
  5 fec0fc0606c67c00  6 3c60c0fcc6c67c00  7 fe060c1830303000  8 7cc6c67cc6c67c00  9 7cc6c67e060c7800
  : 0018180000181800  ; 0018180000181830  < 0c18306030180c00  = 00007e007e000000  > 6030180c18306000
  ? 7cc6061c18001800  @ 7cc6dededcc07c00  A 386cc6c6fec6c600  B fcc6c6fcc6c6fc00  C 7cc6c0c0c0c67c00
  D f8ccc6c6c6ccf800  E fec0c0f8c0c0fe00  F fec0c0f8c0c0c000  G 7cc6c0cec6c67e00  H c6c6c6fec6c6c600
  I 7e18181818187e00  J 1e060606c6c67c00  K c6ccd8f0d8ccc600  L c0c0c0c0c0c0fe00  M c6eefed6c6c6c600
  N c6e6f6decec6c600  O 7cc6c6c6c6c67c00  P fcc6c6fcc0c0c000  Q 7cc6c6c6d6cc7606  R fcc6c6fcd8ccc600
  S 7cc6c07c06c67c00  T 7e18181818181800  U c6c6c6c6c6c67c00  V c6c6c6c66c381000  W c6c6c6d6feeec600
  X c6c66c386cc6c600  Y 6666663c18181800  Z fe0c183060c0fe00  [ 3c30303030303c00  \\ 80c06030180c0600
  ] 3c0c0c0c0c0c3c00  ^ 183c660000000000  _ 00000000000000ff  \` 30180c0000000000  a 00007c067ec67e00
  b c0c0fcc6c6c6fc00  c 00007cc6c0c67c00  d 06067ec6c6c67e00  e 00007cc6fec07c00  f 1e307c3030303000
  g 00007ec6c67e067c  h c0c0fcc6c6c6c600  i 1800381818183c00  j 0c001c0c0c0ccc78  k c0c0ccd8f0d8cc00
  l 3818181818183c00  m 0000ecfed6d6c600  n 0000fcc6c6c6c600  o 00007cc6c6c67c00  p 0000fcc6c6fcc0c0
  q 00007ec6c67e0606  r 0000dce6c0c0c000  s 00007ec07c06fc00  t 30307c3030301e00  u 0000c6c6c6c67e00
  v 0000c6c66c381000  w 0000c6d6d6fe6c00  x 0000c66c386cc600  y 0000c6c6c67e067c  z 0000fe1c3870fe00
  { 0e18187018180e00  | 1818181818181800  } 7018180e18187000  ~ 0076dc0000000000`;

const CYRILLIC = `
  Б fec0c0fcc6c6fc00  Г fec0c0c0c0c0c000  Д 3c6c6c6c6c6cfec6  Ж d6d67c387cd6d600  З 7cc6061c06c67c00
  И c6c6cedef6e6c600  Й 38c6cedef6e6c600  Л 3e6666666666c600  П fec6c6c6c6c6c600  У c6c6c67e06c67c00
  Ф 107cd6d6d67c1000  Ц ccccccccccccfe06  Ч c6c6c67e06060600  Ш d6d6d6d6d6d6fe00  Щ d6d6d6d6d6d6ff03
  Ъ e060607c66667c00  Ы c6c6c6f6dedef600  Ь c0c0c0fcc6c6fc00  Э 7cc6063e06c67c00  Ю ccd6d6f6d6d6cc00
  Я 7ec6c67e3666c600  Ё 6c00fec0f8c0fe00  Є 7cc6c0f8c0c67c00  Ї 66007e1818187e00  Ў 38c6c67e06c67c00
  б 067cc0fcc6c67c00  в 0000fcc6fcc6fc00  г 0000fcc0c0c0c000  д 00003c6c6c6cfec6  ж 0000d6d638d6d600
  з 00007cc61cc67c00  и 0000c6cedef6c600  й 3800c6cedef6c600  к 0000c6ccf8ccc600  л 00003e666666c600
  м 0000c6eefed6c600  н 0000c6c6fec6c600  п 0000fec6c6c6c600  т 00007e1818181800  ф 00107cd6d67c1010
  ц 0000ccccccccfe06  ч 0000c6c67e060600  ш 0000d6d6d6d6fe00  щ 0000d6d6d6d6ff03  ъ 0000e0607c667c00
  ы 0000c6c6f6def600  ь 0000c0c0fcc6fc00  э 00007c863e867c00  ю 0000ccd6f6d6cc00  я 00007ec67e66c600
  ё 6c007cc6fec07c00  є 00007cc2f8c27c00  ї 6600381818183c00  ў 3800c6c6c67e067c`;

const SIGNS = `
  ☺ 7c82aa82ba827c00  ☻ 7cfed6fec6fe7c00  ♥ 6cfefefe7c381000  ♦ 10387cfe7c381000  ♣ 3838d6fed6103800
  ♠ 10387cfefe103800  • 0000183c3c180000  ◘ ffffe7c3c3e7ffff  ○ 003c424242423c00  ◙ ffc3bdbdbdbdc3ff
  ♂ 1e060a78cccc7800  ♀ 3c66663c187e1800  ♪ 181c161078f87000  ♫ 3e223e2226eec000  ☼ 925438ee38549200
  ► c0f0fcfefcf0c000  ◄ 061e7efe7e1e0600  ↕ 183c7e187e3c1800  ‼ 6c6c6c6c6c006c00  ¶ 7ef6f67636363600
  § 3c603c663c063c00  ▬ 00000000fefefe00  ↨ 183c7e187e3c18ff  ↑ 183c7e1818181800  ↓ 181818187e3c1800
  → 00080cfe0c080000  ← 002060fe60200000  ∟ 0000c0c0c0c0fe00  ↔ 00286cfe6c280000  ▲ 101038387c7cfe00
  ▼ fe7c7c3838101000  ⌂ 0010386cc6c6fe00  ° 386c380000000000  ∙ 0000001818000000  · 0000001800000000
  √ 0e0c0c0ccc6c3800  № 8ccacaacb8989e00  ¤ 00c67c6c7cc60000  ■ 00007c7c7c7c0000  « 00366cd86c360000
  » 00d86c366cd80000  — 000000ff00000000  ░ 8822882288228822  ▒ aa55aa55aa55aa55  ▓ ee77ee77ee77ee77
  █ ffffffffffffffff  ▄ 00000000ffffffff  ▀ ffffffff00000000  ▌ f0f0f0f0f0f0f0f0  ▐ 0f0f0f0f0f0f0f0f`;

/** Pairs of a character and the one that it is drawn as. */
export const LOOKALIKES: readonly string[] =
  'АA ВB ЕE КK МM НH ОO РP СC ТT ХX ІI аa еe оo рp сc уy хx іi –-'.split(' ');

export function letterRows(): Map<string, Uint8Array> {
  const entries = [...`${LATIN}${CYRILLIC}${SIGNS}`.matchAll(/(\S) ([\da-f]{16})/g)];
  const rows = new Map<string, Uint8Array>(
    entries.map(([, character, digits]) => [
      character,
      Uint8Array.from(digits.match(/../g)!, (row) => parseInt(row, 16)),
    ]),
  );
  for (const [character, model] of LOOKALIKES) rows.set(character, rows.get(model)!);
  return rows;
}
