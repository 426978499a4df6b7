// Texts, and how many characters each is to the server and to the chat's counter alike.

export const LINE_LENGTHS = {
  "e\u0301": 1,
  "🇳🇱👨‍👩‍👧": 2,
  नमस्ते: 4,
  स्त्री: 3,
  "क्\u200dष": 2,
  ক্ষমা: 3,
  น้ำ: 1,
  한국어: 3,
};
