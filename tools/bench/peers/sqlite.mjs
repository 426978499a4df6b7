// The runtime's usual SQLite binding: Bun's own, or better-sqlite3 on Node.

async function openOnBun(path) {
  const { Database } = await import("bun:sqlite");
  Database.setCustomSQLite("libsqlite3.so.0"); // for builds without their own, as conda-forge's is
  const db = new Database(path, { readwrite: true });
  function query(sql) {
    const statement = db.prepare(sql);
    return (...values) => statement.values(...values)[0]?.[0];
  }
  return { db, query };
}

async function openOnNode(path) {
  const { default: Database } = await import("better-sqlite3");
  const db = new Database(path, { fileMustExist: true });
  function query(sql) {
    const statement = db.prepare(sql).pluck();
    return (...values) => statement.get(...values);
  }
  return { db, query };
}

// `query(sql)` makes a function that gives the result's first value, or undefined.
export const openDatabase = process.versions.bun ? openOnBun : openOnNode;
