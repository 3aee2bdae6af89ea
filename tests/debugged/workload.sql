-- Exercises much of SQLite, for compare.py. Nothing here depends on an address or the time.
.testctrl prng_seed 1
pragma foreign_keys = on;
create table team(id integer primary key, name text unique collate nocase, city text default 'none');
create table player(id integer primary key, team references team on delete cascade, name text not null, score real,
  tags text, check (score >= 0));
create table log(what text, n int, primary key (what, n)) without rowid;
create trigger noted after update of score on player begin insert or ignore into log values (new.name, old.id); end;
with recursive n(i) as (select 1 union all select i + 1 from n where i < 12)
  insert into team(name, city) select 'team' || i, char(65 + i % 5) || 'ville' from n;
with recursive n(i) as (select 1 union all select i + 1 from n where i < 300)
  insert into player select i, i % 12 + 1, printf('p%03d%.*c', i * 37 % 301, i % 90, 'x'), i * 7 % 53 / 2.0,
    json_array(i, 'a', json_object('k', i % 3)) from n;
create index by_score on player(score desc, name) where score > 1;
create index by_team on player(team);
analyze;
create view best as select team, max(score) top, count(*) n, group_concat(id) ids from player group by team;
select t.name, b.top, b.n from team t left join best b on b.team = t.id where t.city like '%vil_e' order by 2 desc, 1;
select name, rank() over (partition by team order by score), sum(score) over (order by id rows 2 preceding)
  from player where id between 10 and 30 or name glob 'p00*' limit 8 offset 2;
select distinct city from team union select substr(name, 1, 2) from player except select 'p1' order by 1;
select id, json_extract(tags, '$[2].k'), case when score > 9 then upper(name) else hex(id) end from player
  where team in (select id from team where city = 'Bville') and exists (select 1 from best where top > score) limit 5;
begin;
update player set score = score + 1, name = replace(name, 'x', 'yy') where id % 4 = 0;
savepoint inner;
delete from team where id in (2, 3, 5);
rollback to inner;
insert into team(name) values ('TEAM1') on conflict(name) do update set city = 'again' returning id, city;
delete from team where id > 9;
commit;
alter table team add column rating int default 3;
alter table team rename column city to town;
select avg(score), total(id), round(min(score), 1), cast('12abc' as int), date('2020-02-28', '+2 days'),
  instr(trim('  ab '), 'b'), coalesce(null, quote(x'00ff')) from player group by team % 3 having count(*) > 1;
select value from json_each('[1, 2.5, "three"]');
.mode box
select count(*), max(what) from log natural join (select id n from player);
drop index by_team;
pragma integrity_check;
