import { phrase } from 'pc2005/base';

export const EVICTION = phrase(
  'Диск C: хранится только в этом браузере. Когда на устройстве кончается место, браузер может стереть его целиком и без вопроса, а Safari делает это и после недели без посещений. Постоянное хранилище защищает от нехватки места, но не от очистки данных сайта и не в приватном окне. Надёжна только копия: «Мой компьютер» → «Весь диск в zip».',
  "Drive C: is kept in this browser alone. When the device runs short of space, the browser may erase all of it without asking, and Safari does so after a week without a visit too. Persistent storage guards against a lack of space, but not against clearing the site's data, nor in a private window. Only a copy is safe: My Computer → Whole disk as zip.",
);
