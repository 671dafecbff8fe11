unit Keys;

{ The keys, under WPF's names and with Windows' virtual codes. Of two names for one key, the second is printed. }
{$lazy}

interface

type
  Key = (
    None = 0, Back = 8, Tab, Enter = 13, Return = 13, LeftShift = 16, LeftCtrl, LeftAlt, Pause, CapsLock, Capital = 20,
    Escape = 27, Space = 32, Prior, PageUp = 33, PageDown, Next = 34, &End, Home, Left, Up, Right, Down,
    Insert = 45, Delete,
    D0 = 48, D1, D2, D3, D4, D5, D6, D7, D8, D9,
    A = 65, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
    NumPad0 = 96, NumPad1, NumPad2, NumPad3, NumPad4, NumPad5, NumPad6, NumPad7, NumPad8, NumPad9,
    Multiply, Add, Separator, Subtract, Decimal, Divide,
    F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12,
    RightShift = 161, RightCtrl = 163, RightAlt = 165,
    OemSemicolon = 186, Oem1 = 186, OemPlus, OemComma, OemMinus, OemPeriod, OemQuestion, OemTilde, Oem3 = 192,
    OemOpenBrackets = 219, OemPipe, Oem5 = 220, OemCloseBrackets, Oem6 = 221, OemQuotes);

implementation

end.
