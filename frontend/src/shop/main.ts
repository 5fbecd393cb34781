import '../shared/base.css';
import { createApp } from 'vue';
import { translations } from '../shared/language';
import { keepServerTime } from './clock/serverClock';
import { en } from './messages/en';
import { zhHans } from './messages/zhHans';
import { router } from './router';
import ShopApp from './ShopApp.vue';

keepServerTime();
createApp(ShopApp)
  .use(router)
  .use(translations({ en, 'zh-Hans': zhHans }))
  .mount('#app');
