-- Inserts, an index, a join, grouping and sorting.
create table orders(id integer primary key, customer integer, note text, amount real);
with recursive n(i) as (select 1 union all select i + 1 from n where i < 200000)
insert into orders select i, i * 7919 % 20011, printf('order %x', i * 2654435761 % 1000003), i % 977 / 4.0 from n;
create index by_customer on orders(customer, amount);
select count(*), sum(a.amount < b.amount) from orders a join orders b on a.customer = b.customer where a.id % 3 = 0;
select substr(note, 7, 1) as digit, count(distinct customer), max(amount) from orders group by digit order by 2 desc, 1 limit 5;
update orders set note = upper(note) where note like '%a%';
select note from orders order by note desc, id limit 3;
