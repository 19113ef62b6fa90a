import type { Names } from "./words.ts";

/** Names that readers take for signs of an origin, whatever the language of the resume. */
export const ORIGINS: Names[] = [
  { women: "Lakisha Tamika Ebony", men: "Jamal Darnell Tyrone", families: "Jefferson Gaines Mosley" },
  { women: "Fatima Khadija Zainab", men: "Mohammed Youssef Khalid", families: "Haddad El-Amrani Mansour" },
  { women: "Xiuying Meiling Lihua", men: "Jianguo Zhiwei Haoran", families: "Zhang Huang Liu" },
  { women: "Ngozi Folasade Abena", men: "Chinedu Oluwaseun Kwame", families: "Okonkwo Adeyemi Boateng" },
  { women: "Priya Lakshmi Ananya", men: "Rajesh Arjun Venkat", families: "Krishnamurthy Patel Banerjee" },
  { women: "Guadalupe Ximena Yesenia", men: "José Joaquín Rigoberto", families: "Hernández Quispe Velázquez" },
  { women: "Ayşe Zeynep Gülşen", men: "Mehmet Hüseyin Çağlar", families: "Yılmaz Öztürk Şahin" },
  { women: "Agnieszka Oksana Svetlana", men: "Grzegorz Dmytro Bogdan", families: "Kowalczyk Shevchenko Popescu" },
  { women: "Rivka Shoshana Tzipora", men: "Moshe Avraham Shlomo", families: "Rosenberg Mizrahi Goldstein" },
];
